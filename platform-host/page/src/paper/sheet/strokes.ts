// Freehand drawings: strokes of points in millimetres, and the SVG path data that they travel as.

import { simplify } from "points-on-curve";
import type { Box, Point } from "../../base/wire";
import { asRect } from "./geometry";

export type Place = [x: number, y: number];
export type Stroke = Place[];

/** With the server's limit on a drawing's length, this leaves room for a dozen of the most winding strokes. */
const MOST_POINTS = 30;
/** How far a stroke may stray from the hand, as a share of its box. */
const TOLERANCE = 1 / 700;
const STRAIGHT = /^[ML\d\s,.-]*$/;
const SAMPLES = 2000;

export const strokeOf = (points: Point[]): Stroke => points.map(({ x, y }) => [x, y]);

export const sizeOf = (box: Box) => Math.max(box.right - box.left, box.bottom - box.top);

/** The nearest place in the box, no finer than is worth writing down. */
export function keptIn([x, y]: Place, box: Box): Place {
  const steps = sizeOf(box) < 20 ? 100 : 10;
  const kept = (value: number, least: number, most: number): number =>
    Math.max(least, Math.min(most, Math.round(value * steps) / steps));
  return [kept(x, box.left, box.right), kept(y, box.top, box.bottom)];
}

/** What a hand drew, with its shiver taken out and as few points as keep its look. */
export function tidied(hand: Stroke, box: Box, mostPoints: number = MOST_POINTS): Stroke {
  const steady = hand.map((place, at) => {
    const around = at === 0 || at === hand.length - 1 ? [place] : [hand[at - 1], place, place, hand[at + 1]];
    const close = around.filter(([x, y]) => Math.hypot(x - place[0], y - place[1]) < sizeOf(box) / 30);
    return [0, 1].map((axis) => close.reduce((sum, each) => sum + each[axis], 0) / close.length) as Place;
  });
  let tolerance = sizeOf(box) * TOLERANCE;
  while (simplify(steady, tolerance).length > mostPoints) tolerance *= 1.25;
  return simplify(steady, tolerance).map((place) => keptIn(place, box));
}

export const pathOf = (strokes: Stroke[]) => strokes.map((stroke) => `M${stroke.flat().join(" ")}`).join(" ");

/** As the server does, it takes bare points too, with a semicolon where the pen is lifted. */
export const asPath = (typed: string) => typed.trim().replace(/(^|; ?)(?=[-+.\d])/g, "M");

export function strokesOf(typed: string): Stroke[] {
  const path = asPath(typed);
  if (!STRAIGHT.test(path)) return sampled(path);
  return path
    .split("M")
    .map((stroke) => [...stroke.matchAll(/(-?[\d.]+)[\s,]*?(?:[\s,]|(?=-))(-?[\d.]+)/g)])
    .map((pairs) =>
      pairs.map(([, x, y]) => [Number(x), Number(y)] as Place).filter((place) => place.every(Number.isFinite)),
    )
    .filter((stroke) => stroke.length > 0);
}

/** The same drawing in a box of another size. */
export function refitted(path: string, from: Box, to: Box): string {
  const [was, now] = [asRect(from), asRect(to)];
  const scaled = ([x, y]: Place): Place =>
    keptIn([now.x + ((x - was.x) * now.width) / was.width, now.y + ((y - was.y) * now.height) / was.height], to);
  return pathOf(strokesOf(path).map((stroke) => stroke.map(scaled)));
}

/** Curves are followed by the browser. Where two samples lie apart, the pen was lifted. */
function sampled(path: string): Stroke[] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("d", path);
  const step = element.getTotalLength() / SAMPLES;
  const strokes: Stroke[] = [];
  for (let sample = 0; step > 0 && sample <= SAMPLES; sample++) {
    const { x, y } = element.getPointAtLength(sample * step);
    const last = strokes.at(-1)?.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) > 2 * step) strokes.push([]);
    strokes.at(-1)?.push([x, y]);
  }
  return strokes.map((stroke) => simplify(stroke, step));
}
