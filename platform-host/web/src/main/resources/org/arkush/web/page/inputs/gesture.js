// What a finger or a mouse means on a sheet, from touching it to leaving it.
import { centreOf, distance, halfOf, moved, nearestAllowed } from "../paper/sheet/geometry.js";

/** @import { Point, Prompt, SheetPanel, SpotInput } from "../base/types.js" */
/** @typedef {Prompt & {input: SpotInput}} SpotPrompt */
/** @typedef {{prompt: SpotPrompt, at: Point}} Mark an answer that has not been sent */
/** @typedef {"other-half" | "too-far"} Slip why a touch made no mark */

/**
 * @typedef {object} Gesture
 * @property {Point} from
 * @property {Point} to
 * @property {boolean} dragged
 * @property {SpotPrompt} [aim] what it marks
 * @property {SpotPrompt} [step] what moves the subject that it began on
 * @property {Point} [planted] where that subject has stopped, now that the hand goes on to aim
 * @property {Point} [nudged] a mark that follows the hand from afar, where it lay at first
 */

// Lengths are in millimetres.
/** A hand that travels less has tapped. */
const TAP = 4;
/** A tap no further than this past a limit means the limit. */
export const NEAR = 10;
/** Pulled this far past the end of its step, a subject stops and aims. */
const PULL = 25;

/** @type {(gesture: Gesture, to: Point) => Gesture} */
export function continued(gesture, to) {
  const next = { ...gesture, to, dragged: gesture.dragged || distance(gesture.from, to) > TAP };
  if (!next.step || !next.aim || next.planted) return next;
  const wanted = carried(next, next.step);
  const place = nearestAllowed(wanted, next.step.input);
  return distance(wanted, place) > PULL ? { ...next, planted: place } : next;
}

/**
 * What it would draw if it ended now, in the order of the moves.
 * @type {(gesture: Gesture) => Mark[]}
 */
export function marksOf(gesture) {
  const { from, to, dragged, aim, step, planted, nudged } = gesture;
  if (step && dragged) {
    const stepped = markAt(step, planted ?? carried(gesture, step));
    return planted && aim ? [stepped, markAt(shifted(aim, moved(planted, originOf(step.input), -1)), to)] : [stepped];
  }
  return aim ? [markAt(aim, nudged && dragged ? moved(nudged, moved(to, from, -1)) : to)] : [];
}

/**
 * A drag shows where its mark stops, so only one that never comes onto the own half is a slip.
 * @type {(gesture: Gesture, panel: SheetPanel) => Slip | null}
 */
export function slipOf({ from, to, dragged, aim, step, nudged }, panel) {
  if (!aim || (dragged && (step || nudged)) || distance(to, nearestAllowed(to, aim.input)) <= NEAR) return null;
  const own = halfOf(centreOf(aim.input.within), panel);
  if (panel.creased && halfOf(from, panel) !== own && halfOf(to, panel) !== own) return "other-half";
  return dragged ? null : "too-far";
}

/** @type {(prompt: SpotPrompt, wanted: Point) => Mark} */
export const markAt = (prompt, wanted) => ({ prompt, at: nearestAllowed(wanted, prompt.input) });

/** @param {Mark} mark */
export const moveOf = ({ prompt, at }) =>
  [prompt.verb, prompt.input.subject?.id, at.x, at.y].filter((word) => word !== undefined).join(" ");

/** @param {SpotInput} input */
export const originOf = ({ reach, within }) => reach?.centre ?? centreOf(within);

/** @type {(gesture: Gesture, step: SpotPrompt) => Point} */
const carried = ({ from, to }, step) => moved(originOf(step.input), moved(to, from, -1));

/**
 * The prompt as it will be once its subject has moved.
 * @type {(prompt: SpotPrompt, by: Point) => SpotPrompt}
 */
function shifted(prompt, by) {
  const { reach, dashes } = prompt.input;
  const input = {
    ...prompt.input,
    reach: reach && { ...reach, centre: moved(reach.centre, by) },
    dashes: dashes && { ...dashes, from: moved(dashes.from, by) },
  };
  return { ...prompt, input };
}
