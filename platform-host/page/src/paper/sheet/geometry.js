// Points and boxes on a sheet, in millimetres.
import { ARROWS, placeOf } from "../../base/events.js";

/** @import { Box, Dashes, Point, SheetPanel, Shape, SpotInput } from "../../base/types.js" */

/** The box of a bare point. */
export const NO_SIZE = { left: 0, top: 0, right: 0, bottom: 0 };

/** @type {(x: number, y: number) => Point} */
const point = (x, y) => ({ x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 });

/** @type {(at: Point, by: Point, times?: number) => Point} */
export const moved = (at, by, times = 1) => point(at.x + by.x * times, at.y + by.y * times);

/** @type {(one: Point, other: Point) => number} */
export const distance = (one, other) => Math.hypot(other.x - one.x, other.y - one.y);

/** @type {(from: Point, to: Point, length: number) => Point} */
export const towards = (from, to, length) => moved(from, moved(to, from, -1), length / distance(from, to));

/** @type {(box: Box, at: Point) => Box} */
export const boxAt = (box, at) => ({
  left: box.left + at.x,
  top: box.top + at.y,
  right: box.right + at.x,
  bottom: box.bottom + at.y,
});

/**
 * The box that holds some shapes, leaving the width of their lines aside.
 * @type {(shapes: Shape[]) => Box}
 */
export function boxAround(shapes) {
  const points = shapes.flatMap((shape) => {
    if (shape.type !== "disc") return shape.type === "line" ? shape.points : shape.corners;
    return [-0.5, 0.5].map((way) => moved(shape.centre, point(shape.diameter, shape.diameter), way));
  });
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** @type {(box: Box) => Point} */
export const centreOf = (box) => point((box.left + box.right) / 2, (box.top + box.bottom) / 2);

/** @type {(box: Box) => {x: number, y: number, width: number, height: number}} */
export const asRect = (box) => ({ x: box.left, y: box.top, width: box.right - box.left, height: box.bottom - box.top });

/**
 * Boxes that only just meet do touch.
 * @type {(one: Box, other: Box) => boolean}
 */
export const touches = (one, other) =>
  Math.max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom) < 0.005;

/**
 * The nearest point at which a box around it lies within the bounds.
 * @type {(at: Point, within: Box, box?: Box) => Point}
 */
export const keptWithin = (at, within, box = NO_SIZE) =>
  point(
    Math.max(within.left - box.left, Math.min(within.right - box.right, at.x)),
    Math.max(within.top - box.top, Math.min(within.bottom - box.bottom, at.y)),
  );

/** @type {(at: Point, input: SpotInput) => Point} */
export function nearestAllowed(at, { within, reach }) {
  // A hair short of the limit, so that rounding cannot carry the point past it.
  const limit = reach ? Math.max(0, reach.diameter / 2 - 0.01) : 0;
  return keptWithin(reach && distance(reach.centre, at) > limit ? towards(reach.centre, at, limit) : at, within);
}

/**
 * The dashes of a line through a point. They run on past the sheet, to be clipped where they are drawn.
 * @type {(dashes: Dashes, aim: Point, length: number) => Shape[]}
 */
export function dashesThrough({ from, start, dash, gap, longest }, aim, length) {
  const end = distance(from, aim) === 0 ? 0 : Math.min(longest, length);
  return Array.from({ length: Math.max(0, Math.ceil((end - start) / (dash + gap))) }, (_, index) => {
    const at = start + index * (dash + gap);
    return { type: "line", width: 0, points: [towards(from, aim, at), towards(from, aim, Math.min(at + dash, end))] };
  });
}

/** @type {(dashes: Dashes, aim: Point) => boolean} */
export function isOnADash({ from, start, dash, gap, longest }, aim) {
  const along = distance(from, aim);
  return along >= start && along <= longest && (along - start) % (dash + gap) <= dash;
}

/** @type {(at: Point, panel: SheetPanel) => "left" | "right"} */
export const halfOf = ({ x }, { width }) => (x <= width / 2 ? "left" : "right");

/**
 * The way that an arrow key points.
 * @type {(key: string) => Point | undefined}
 */
export function directionOf(key) {
  const way = ARROWS[key];
  return way && point(...way);
}

/**
 * A long stride crosses a half in a dozen presses, and is too short to step over a figure.
 * @param {KeyboardEvent} event
 */
export const strideOf = (event) => (event.shiftKey ? 2 : 12);

/**
 * Where on the sheet an event is. Its handler must be on an element with no transform of its own.
 * @param {MouseEvent} event
 */
export function pointUnder(event) {
  const { x, y } = placeOf(event);
  return point(x, y);
}
