// The server sends a large drawing once, and a stamp for each place of it. The rest of the page knows only shapes.
import type { Drawing, Point, Shape, StampShape } from "./wire";

/** What a patch leaves alone is not drawn again. This is safe since an id always means the same drawing. */
const expansions = new WeakMap<object, object>();

/** An answer or a screen with every stamp replaced by the shapes that it stands for. */
export function withStampsDrawn<T>(sent: T): T {
  const drawings = new Map(drawingsIn(sent).map(({ id, shapes }) => [id, shapes]));
  return drawings.size === 0 ? sent : (expanded(sent, drawings) as T);
}

const isObject = (node: unknown): node is Record<string, unknown> => typeof node === "object" && node !== null;

const isStamp = (node: unknown): node is StampShape => isObject(node) && node.type === "stamp";

function drawingsIn(node: unknown): Drawing[] {
  if (Array.isArray(node)) return node.flatMap(drawingsIn);
  if (!isObject(node)) return [];
  return node.panels ? drawingsIn(node.panels) : ((node.drawings ?? []) as Drawing[]);
}

function expanded(node: unknown, drawings: Map<string, Shape[]>): unknown {
  if (!isObject(node)) return node;
  if (!expansions.has(node)) expansions.set(node, expandedAfresh(node, drawings));
  return expansions.get(node);
}

function expandedAfresh(node: Record<string, unknown>, drawings: Map<string, Shape[]>): object {
  if (!Array.isArray(node)) {
    return Object.fromEntries(Object.entries(node).map(([name, value]) => [name, expanded(value, drawings)]));
  }
  const [first] = node;
  return isStamp(first)
    ? (drawings.get(first.drawing) ?? []).map((shape) => stamped(shape, first))
    : node.map((item) => expanded(item, drawings));
}

function stamped(shape: Shape, { at, mirrored }: StampShape): Shape {
  const rounded = (length: number) => Math.round(length * 100) / 100;
  const moved = ({ x, y }: Point) => ({ x: rounded(at.x + (mirrored ? -x : x)), y: rounded(at.y + y) });
  switch (shape.type) {
    case "line":
      return { ...shape, points: shape.points.map(moved) };
    case "area":
      return { ...shape, corners: shape.corners.map(moved) };
    case "disc":
      return { ...shape, centre: moved(shape.centre) };
  }
}
