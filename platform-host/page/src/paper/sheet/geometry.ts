// Points and boxes on a sheet, in millimetres.

import { placeOf } from "../../base/events";
import type { Box, Dashes, Half, Point, Shape, SheetPanel, SpotInput } from "../../base/wire";

/** The box of a bare point. */
export const NO_SIZE = { left: 0, top: 0, right: 0, bottom: 0 };

const point = (x: number, y: number): Point => ({ x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 });

export const moved = (at: Point, by: Point, times: number = 1): Point =>
  point(at.x + by.x * times, at.y + by.y * times);

export const distance = (one: Point, other: Point): number => Math.hypot(other.x - one.x, other.y - one.y);

export const towards = (from: Point, to: Point, length: number): Point =>
  moved(from, moved(to, from, -1), length / distance(from, to));

export const boxAt = (box: Box, at: Point): Box => ({
  left: box.left + at.x,
  top: box.top + at.y,
  right: box.right + at.x,
  bottom: box.bottom + at.y,
});

/** The box that holds some shapes, leaving the width of their lines aside. */
export function boxAround(shapes: Shape[]): Box {
  const points = shapes.flatMap((shape) => {
    if (shape.type !== "disc") return shape.type === "line" ? shape.points : shape.corners;
    return [-0.5, 0.5].map((way) => moved(shape.centre, point(shape.diameter, shape.diameter), way));
  });
  return boxAroundPoints(points);
}

export function boxAroundPoints(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Whether a drawing begins with the outline that was put round its strokes. Each corner of that lies on a stroke. */
export function beginsWithOutline([first, ...strokes]: Shape[]): boolean {
  const points = strokes.flatMap((shape) => (shape.type === "line" ? shape.points : []));
  return first?.type === "area" && first.corners.every((corner) => points.some((at) => distance(at, corner) === 0));
}

export const centreOf = (box: Box): Point => point((box.left + box.right) / 2, (box.top + box.bottom) / 2);

export const asRect = (box: Box): { x: number; y: number; width: number; height: number } => ({
  x: box.left,
  y: box.top,
  width: box.right - box.left,
  height: box.bottom - box.top,
});

/** Boxes that only just meet do touch. */
export const touches = (one: Box, other: Box): boolean =>
  Math.max(one.left - other.right, other.left - one.right, one.top - other.bottom, other.top - one.bottom) < 0.005;

/** The area that two boxes share. */
export const overlapOf = (one: Box, other: Box): number =>
  Math.max(0, Math.min(one.right, other.right) - Math.max(one.left, other.left)) *
  Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));

/** The nearest point at which a box around it lies within the bounds. */
export const keptWithin = (at: Point, within: Box, box: Box = NO_SIZE): Point =>
  point(
    Math.max(within.left - box.left, Math.min(within.right - box.right, at.x)),
    Math.max(within.top - box.top, Math.min(within.bottom - box.bottom, at.y)),
  );

export function nearestAllowed(at: Point, { within, reach }: SpotInput): Point {
  // A hair short of the limit, so that rounding cannot carry the point past it.
  const limit = reach ? Math.max(0, reach.diameter / 2 - 0.01) : 0;
  return keptWithin(reach && distance(reach.centre, at) > limit ? towards(reach.centre, at, limit) : at, within);
}

/** The dashes of a line through a point. They run on past the sheet, to be clipped where they are drawn. */
export function dashesThrough({ from, start, dash, gap, longest }: Dashes, aim: Point, length: number): Shape[] {
  const end = distance(from, aim) === 0 ? 0 : Math.min(longest, length);
  return Array.from({ length: Math.max(0, Math.ceil((end - start) / (dash + gap))) }, (_, index) => {
    const at = start + index * (dash + gap);
    return { type: "line", width: 0, points: [towards(from, aim, at), towards(from, aim, Math.min(at + dash, end))] };
  });
}

export function isOnADash({ from, start, dash, gap, longest }: Dashes, aim: Point): boolean {
  const along = distance(from, aim);
  return along >= start && along <= longest && (along - start) % (dash + gap) <= dash;
}

export const halfOf = ({ x }: Point, { width }: SheetPanel): Half => (x <= width / 2 ? "left" : "right");

export const boxOfSheet = ({ width, height }: SheetPanel): Box => ({ left: 0, top: 0, right: width, bottom: height });

export const boxOfHalf = (half: Half, panel: SheetPanel): Box => ({
  ...boxOfSheet(panel),
  [half === "left" ? "right" : "left"]: panel.width / 2,
});

/** A long stride crosses a half in a dozen presses, and is too short to step over a figure. */
export const strideOf = (event: KeyboardEvent) => (event.shiftKey ? 2 : 12);

/** Where on the sheet an event is. Its handler must be on an element with no transform of its own. */
export function pointUnder(event: MouseEvent) {
  const { x, y } = placeOf(event);
  return point(x, y);
}
