// The server sends a large drawing once, and a stamp for each place of it. The rest of the page knows only shapes.

/** @import { Point, Shape } from "./types.js" */
/** @typedef {{type: "stamp", drawing: string, at: Point, mirrored: boolean}} Stamp */
/** @typedef {{id: string, shapes: Shape[]}} Drawing */

/**
 * What a patch leaves alone is not drawn again. This is safe since an id always means the same drawing.
 * @type {WeakMap<object, object>}
 */
const expansions = new WeakMap();

/**
 * An answer or a screen with every stamp replaced by the shapes that it stands for.
 * @template T
 * @param {T} sent
 * @returns {T}
 */
export function withStampsDrawn(sent) {
  const drawings = new Map(drawingsIn(sent).map(({ id, shapes }) => [id, shapes]));
  return drawings.size === 0 ? sent : expanded(sent, drawings);
}

/** @type {(node: any) => Drawing[]} */
function drawingsIn(node) {
  if (Array.isArray(node)) return node.flatMap(drawingsIn);
  return node?.panels ? drawingsIn(node.panels) : (node?.drawings ?? []);
}

/** @type {(node: any, drawings: Map<string, Shape[]>) => any} */
function expanded(node, drawings) {
  if (typeof node !== "object" || node === null) return node;
  if (!expansions.has(node)) expansions.set(node, expandedAfresh(node, drawings));
  return expansions.get(node);
}

/** @type {(node: any, drawings: Map<string, Shape[]>) => object} */
function expandedAfresh(node, drawings) {
  if (node[0]?.type === "stamp") return (drawings.get(node[0].drawing) ?? []).map((shape) => stamped(shape, node[0]));
  if (Array.isArray(node)) return node.map((item) => expanded(item, drawings));
  return Object.fromEntries(Object.entries(node).map(([name, value]) => [name, expanded(value, drawings)]));
}

/** @type {(shape: Shape, stamp: Stamp) => Shape} */
function stamped(shape, { at, mirrored }) {
  /** @param {number} length */
  const rounded = (length) => Math.round(length * 100) / 100;
  /** @param {Point} point */
  const moved = ({ x, y }) => ({ x: rounded(at.x + (mirrored ? -x : x)), y: rounded(at.y + y) });
  switch (shape.type) {
    case "line":
      return { ...shape, points: shape.points.map(moved) };
    case "area":
      return { ...shape, corners: shape.corners.map(moved) };
    case "disc":
      return { ...shape, centre: moved(shape.centre) };
  }
}
