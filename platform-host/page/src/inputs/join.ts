// Carries a line on after the finger was lifted, so that the join itself touches nothing. Lengths are in millimetres.

import type { FreehandInput, Point, Shape } from "../base/wire";
import { distance, towards } from "../paper/sheet/geometry";

/** How much of the line's end, and of the new stroke's start, may be dropped to join them. */
const OVERLAP = 30;
/** A finger this near the line is on it. */
const ON_THE_LINE = 3;

/** The line and the stroke as one. They are joined where they come nearest, so the result never doubles back. */
export function joined(line: Point[], stroke: Point[]): Point[] {
  const { back, on } = nearestEnds(line, stroke);
  return [...back.reverse(), ...on];
}

/** Whether the join would stay clear of the shapes on the sheet, and of the rest of the line. */
export function mayJoin(line: Point[], stroke: Point[], shapes: Shape[], input: FreehandInput): boolean {
  const { back, on, gap } = nearestEnds(line, stroke);
  const rest: Shape = { type: "line", points: shortened(back, 2 * ON_THE_LINE), width: input.width };
  return gap <= ON_THE_LINE || isClear(back[0], on[0], [...shapes, rest], input);
}

/** Whether a straight line would touch none of the shapes. Inside the two discs that it joins, a line is free. */
export function isClear(start: Point, end: Point, shapes: Shape[], { from, to, width }: FreehandInput): boolean {
  return Array.from({ length: Math.ceil(distance(start, end)) }, (_, along) => towards(end, start, along))
    .filter((at) => [from, to].every(({ centre, diameter }) => distance(at, centre) > diameter / 2 + width))
    .every((at) => shapes.every((shape) => distanceToShape(at, shape) > width));
}

/** The line backwards and the stroke forwards, each from where it comes nearest to the other. */
function nearestEnds(line: Point[], stroke: Point[]): { back: Point[]; on: Point[]; gap: number } {
  const [backs, ons] = [[...line].reverse(), stroke].map((points) =>
    Array.from({ length: OVERLAP + 1 }, (_, length) => shortened(points, length)),
  );
  return backs
    .flatMap((back) => ons.map((on) => ({ back, on, gap: distance(back[0], on[0]) })))
    .reduce((nearest, other) => (other.gap < nearest.gap ? other : nearest));
}

/** Without so much of its start. */
function shortened(points: Point[], length: number): Point[] {
  let left = length;
  for (let next = 1; next < points.length; next++) {
    const step = distance(points[next - 1], points[next]);
    if (step > left) return [towards(points[next - 1], points[next], left), ...points.slice(next)];
    left -= step;
  }
  return points.slice(-1);
}

/** To the edge of its ink. */
function distanceToShape(at: Point, shape: Shape): number {
  if (shape.type === "disc") return distance(at, shape.centre) - shape.diameter / 2;
  const points = shape.type === "line" ? shape.points : [...shape.corners, shape.corners[0]];
  const gaps = points.map((start, index) => distanceToSegment(at, start, points[index + 1] ?? start));
  return Math.min(...gaps) - (shape.type === "line" ? shape.width / 2 : 0);
}

function distanceToSegment(at: Point, start: Point, end: Point): number {
  const length = distance(start, end);
  if (length === 0) return distance(at, start);
  const along = ((at.x - start.x) * (end.x - start.x) + (at.y - start.y) * (end.y - start.y)) / length;
  return distance(at, towards(start, end, Math.max(0, Math.min(length, along))));
}
