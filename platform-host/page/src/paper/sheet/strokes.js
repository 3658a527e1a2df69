// Freehand drawings: strokes of points in millimetres, and the SVG path data that they travel as.
import { simplify } from "points-on-curve";
import { asRect } from "./geometry.js";

/** @import { Box } from "../../base/types.js" */
/** @typedef {[x: number, y: number]} Place */
/** @typedef {Place[]} Stroke */

/** With the server's limit on a drawing's length, this leaves room for a dozen of the most winding strokes. */
const MOST_POINTS = 30;
/** How far a stroke may stray from the hand, as a share of its box. */
const TOLERANCE = 1 / 700;
const STRAIGHT = /^[ML\d\s,.-]*$/;
const SAMPLES = 2000;

/** @param {Box} box */
export const sizeOf = (box) => Math.max(box.right - box.left, box.bottom - box.top);

/**
 * The nearest place in the box, no finer than is worth writing down.
 * @type {(place: Place, box: Box) => Place}
 */
export function keptIn([x, y], box) {
  const steps = sizeOf(box) < 20 ? 100 : 10;
  /** @type {(value: number, least: number, most: number) => number} */
  const kept = (value, least, most) => Math.max(least, Math.min(most, Math.round(value * steps) / steps));
  return [kept(x, box.left, box.right), kept(y, box.top, box.bottom)];
}

/**
 * What a hand drew, with its shiver taken out and as few points as keep its look.
 * @type {(hand: Stroke, box: Box, mostPoints?: number) => Stroke}
 */
export function tidied(hand, box, mostPoints = MOST_POINTS) {
  const steady = hand.map((place, at) => {
    const around = at === 0 || at === hand.length - 1 ? [place] : [hand[at - 1], place, place, hand[at + 1]];
    const close = around.filter(([x, y]) => Math.hypot(x - place[0], y - place[1]) < sizeOf(box) / 30);
    return /** @type {Place} */ ([0, 1].map((axis) => close.reduce((sum, each) => sum + each[axis], 0) / close.length));
  });
  let tolerance = sizeOf(box) * TOLERANCE;
  while (simplify(steady, tolerance).length > mostPoints) tolerance *= 1.25;
  return simplify(steady, tolerance).map((place) => keptIn(place, box));
}

/** @param {Stroke[]} strokes */
export const pathOf = (strokes) => strokes.map((stroke) => `M${stroke.flat().join(" ")}`).join(" ");

/**
 * As the server does, it takes bare points too, with a semicolon where the pen is lifted.
 * @param {string} typed
 */
export const asPath = (typed) => typed.trim().replace(/(^|; ?)(?=[-+.\d])/g, "M");

/** @type {(typed: string) => Stroke[]} */
export function strokesOf(typed) {
  const path = asPath(typed);
  if (!STRAIGHT.test(path)) return sampled(path);
  return path
    .split("M")
    .map((stroke) => [...stroke.matchAll(/(-?[\d.]+)[\s,]*?(?:[\s,]|(?=-))(-?[\d.]+)/g)])
    .map((pairs) =>
      pairs
        .map(([, x, y]) => /** @type {Place} */ ([Number(x), Number(y)]))
        .filter((place) => place.every(Number.isFinite)),
    )
    .filter((stroke) => stroke.length > 0);
}

/**
 * The same drawing in a box of another size.
 * @type {(path: string, from: Box, to: Box) => string}
 */
export function refitted(path, from, to) {
  const [was, now] = [asRect(from), asRect(to)];
  /** @type {(place: Place) => Place} */
  const scaled = ([x, y]) =>
    keptIn([now.x + ((x - was.x) * now.width) / was.width, now.y + ((y - was.y) * now.height) / was.height], to);
  return pathOf(strokesOf(path).map((stroke) => stroke.map(scaled)));
}

/**
 * Curves are followed by the browser. Where two samples lie apart, the pen was lifted.
 * @type {(path: string) => Stroke[]}
 */
function sampled(path) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("d", path);
  const step = element.getTotalLength() / SAMPLES;
  /** @type {Stroke[]} */
  const strokes = [];
  for (let sample = 0; step > 0 && sample <= SAMPLES; sample++) {
    const { x, y } = element.getPointAtLength(sample * step);
    const last = strokes.at(-1)?.at(-1);
    if (!last || Math.hypot(x - last[0], y - last[1]) > 2 * step) strokes.push([]);
    strokes.at(-1)?.push([x, y]);
  }
  return strokes.map((stroke) => simplify(stroke, step));
}
