// What a finger or a mouse means on a sheet, from touching it to leaving it.
import { t } from "../base/words.js";
import { centreOf, distance, halfOf, keptWithin, moved, nearestAllowed } from "../paper/sheet/geometry.js";

/** @import { Point, Prompt, SheetPanel, SpotInput, Subject } from "../base/types.js" */
/** @typedef {Prompt & {input: SpotInput}} SpotPrompt */
/** @typedef {{prompt: SpotPrompt, at: Point}} Mark an answer that has not been sent */
/** @typedef {{reason: string, onOtherHalf?: boolean}} Slip why a touch made no mark */

/**
 * A subject, with what it can do now and why it cannot do the rest.
 * @typedef {object} Unit
 * @property {Subject} subject
 * @property {boolean} [chosen] by the player
 * @property {SpotPrompt} [aim]
 * @property {SpotPrompt} [step]
 * @property {string} [whyNoAim]
 * @property {string} [whyNoStep]
 */

/**
 * @typedef {object} Gesture
 * @property {Point} from
 * @property {Point} to
 * @property {boolean} dragged
 * @property {SpotPrompt} [active] what a touch on the bare paper answers
 * @property {Unit[]} units
 * @property {Point} [planted] where a dragged subject has stopped, now that the hand goes on to aim
 * @property {Point} [nudged] a mark that follows the hand from afar, where it lay at first
 */

/** @typedef {{marks?: Mark[], chooses?: string, slip?: Slip}} Meaning the marks are in the order of their moves */

// Lengths are in millimetres.
/** A hand that travels less has tapped. */
const TAP = 4;
/** A drag that begins this near a subject takes hold of it. A tap there still aims. */
const GRIP = 5;
/** A tap no further than this past a limit means the limit. */
export const NEAR = 10;
/** Pulled this far past the end of its step, a subject stops and aims. */
const PULL = 25;

/** @type {(gesture: Gesture, to: Point) => Gesture} */
export function continued(gesture, to) {
  const next = { ...gesture, to, dragged: gesture.dragged || distance(gesture.from, to) > TAP };
  const { aim, step } = unitOf(next) ?? {};
  if (!step || !aim || next.planted) return next;
  const wanted = carried(next, step);
  const place = nearestAllowed(wanted, step.input);
  return distance(wanted, place) > PULL ? { ...next, planted: place } : next;
}

/**
 * What it would do if it ended now. One that begins on a subject concerns that subject and no other.
 * @type {(gesture: Gesture, panel: SheetPanel) => Meaning}
 */
export function meaningOf(gesture, panel) {
  const unit = unitOf(gesture);
  if (unit) return gesture.dragged ? dragging(unit, gesture, panel) : tapping(unit);
  if (gesture.active) return aiming(gesture.active, gesture, panel);
  return refused((gesture.units.find(({ step }) => step) ?? gesture.units[0])?.whyNoAim);
}

/** @type {(unit: Unit) => Meaning} */
function tapping({ subject, chosen, aim, step, whyNoAim }) {
  if (chosen) return refused(whyNoAim ?? t("aim.slip.chosen", subject.name));
  return { ...refused(whyNoAim), ...((aim || step) && { chooses: subject.id }) };
}

/** @type {(unit: Unit, gesture: Gesture, panel: SheetPanel) => Meaning} */
function dragging({ aim, step, whyNoStep }, gesture, panel) {
  const { from, to, planted } = gesture;
  // A subject of a kind that never moves is aimed by dragging.
  if (!step) return aim && !whyNoStep ? aiming(aim, gesture, panel) : refused(whyNoStep);
  // One that is put back has not moved.
  if (distance(from, to) <= TAP) return {};
  const stepped = markAt(step, planted ?? carried(gesture, step));
  if (!planted || !aim) return { marks: [stepped] };
  return { marks: [stepped, markAt(shifted(aim, moved(planted, originOf(step.input), -1)), to)] };
}

/**
 * A drag from within reach shows where its mark stops, so it may end anywhere.
 * @type {(prompt: SpotPrompt, gesture: Gesture, panel: SheetPanel) => Meaning}
 */
function aiming(prompt, { from, to, dragged, nudged }, panel) {
  if (nudged && dragged) return { marks: [markAt(prompt, moved(nudged, moved(to, from, -1)))] };
  const ends = [from, to];
  if (ends.some((end) => distance(end, nearestAllowed(end, prompt.input)) <= NEAR)) {
    return { marks: [markAt(prompt, to)] };
  }
  const own = halfOf(centreOf(prompt.input.within), panel);
  const onOtherHalf = panel.creased && ends.every((end) => halfOf(end, panel) !== own);
  return { slip: { reason: t(onOtherHalf ? "aim.slip.other-half" : "aim.slip.too-far"), onOtherHalf } };
}

/** @type {(reason?: string) => Meaning} */
const refused = (reason) => (reason ? { slip: { reason } } : {});

/** @type {(gesture: Gesture) => Unit | undefined} */
function unitOf({ from, dragged, units }) {
  /** @param {Unit} unit */
  const gap = ({ subject }) => distance(from, keptWithin(from, subject.box));
  return units.filter((unit) => gap(unit) <= (dragged ? GRIP : 0)).sort((one, other) => gap(one) - gap(other))[0];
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
