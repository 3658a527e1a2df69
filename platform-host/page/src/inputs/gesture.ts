// What a finger or a mouse means on a sheet, from touching it to leaving it.

import type { Point, Prompt, SheetPanel, SpotInput, Subject } from "../base/wire";
import { t } from "../base/words";
import { centreOf, distance, halfOf, keptWithin, moved, nearestAllowed } from "../paper/sheet/geometry";

export type SpotPrompt = Prompt & { input: SpotInput };
/** An answer that has not been sent. */
export type Mark = { prompt: SpotPrompt; at: Point };
/** Why a touch made no mark. */
export type Slip = { reason: string; onOtherHalf?: boolean };

/** A subject, with what it can do now and why it cannot do the rest. */
export type Unit = {
  subject: Subject;
  /** By the player. */
  chosen?: boolean;
  aim?: SpotPrompt;
  step?: SpotPrompt;
  whyNoAim?: string;
  whyNoStep?: string;
};

export type Gesture = {
  from: Point;
  to: Point;
  dragged: boolean;
  /** What a touch on the bare paper answers. */
  active?: SpotPrompt;
  units: Unit[];
  /** Where a dragged subject has stopped, now that the hand goes on to aim. */
  stoppedAt?: Point;
  /** A mark that follows the hand from afar, where it lay at first. */
  nudged?: Point;
};

export type Meaning = {
  /** In the order of their moves. */
  marks?: Mark[];
  chooses?: string;
  slip?: Slip;
  /** The mark that a tap would have made, had it not been on a subject. It is offered, and drawn only if asked for. */
  covered?: Mark;
};

// Lengths are in millimetres.
/** A hand that travels less has tapped. */
const TAP = 4;
/** A drag that begins this near a subject takes hold of it. A tap there still aims. */
const GRAB_WITHIN = 5;
/** A tap no further than this past a limit means the limit. */
export const NEAR = 10;
/** Pulled this far past the end of its step, a subject stops and aims. */
const AIM_AFTER = 25;

export function continued(gesture: Gesture, to: Point): Gesture {
  const next = { ...gesture, to, dragged: gesture.dragged || distance(gesture.from, to) > TAP };
  const { aim, step } = unitOf(next) ?? {};
  if (!step || !aim || next.stoppedAt) return next;
  const wanted = carried(next, step);
  const place = nearestAllowed(wanted, step.input);
  return distance(wanted, place) > AIM_AFTER ? { ...next, stoppedAt: place } : next;
}

/** What it would do if it ended now. One that begins on a subject concerns that subject and no other. */
export function meaningOf(gesture: Gesture, panel: SheetPanel): Meaning {
  const unit = unitOf(gesture);
  if (unit)
    return gesture.dragged ? dragging(unit, gesture, panel) : { ...tapping(unit), covered: coveredMark(gesture) };
  if (gesture.active) return aiming(gesture.active, gesture, panel);
  return refused((gesture.units.find(({ step }) => step) ?? gesture.units[0])?.whyNoAim);
}

function tapping({ subject, chosen, aim, step, whyNoAim }: Unit): Meaning {
  if (chosen) return refused(whyNoAim ?? t("aim.slip.chosen", subject.name));
  return { ...refused(whyNoAim), ...((aim || step) && { chooses: subject.id }) };
}

function coveredMark({ active, to }: Gesture): Mark | undefined {
  const mark = active && !active.input.carries ? markAt(active, to) : undefined;
  return mark && distance(mark.at, to) === 0 ? mark : undefined;
}

function dragging({ aim, step, whyNoStep }: Unit, gesture: Gesture, panel: SheetPanel): Meaning {
  const { from, to, stoppedAt } = gesture;
  // A subject of a kind that never moves is aimed by dragging.
  if (!step) return aim && !whyNoStep ? aiming(aim, gesture, panel) : refused(whyNoStep);
  // One that is put back has not moved.
  if (distance(from, to) <= TAP) return {};
  const stepped = markAt(step, stoppedAt ?? carried(gesture, step));
  if (!stoppedAt || !aim) return { marks: [stepped] };
  return { marks: [stepped, markAt(shifted(aim, moved(stoppedAt, originOf(step.input), -1)), to)] };
}

/** A drag from within reach shows where its mark stops, so it may end anywhere. */
function aiming(prompt: SpotPrompt, { from, to, dragged, nudged }: Gesture, panel: SheetPanel): Meaning {
  if (nudged && dragged) return { marks: [markAt(prompt, moved(nudged, moved(to, from, -1)))] };
  const ends = [from, to];
  if (ends.some((end) => distance(end, nearestAllowed(end, prompt.input)) <= NEAR)) {
    return { marks: [markAt(prompt, to)] };
  }
  const own = halfOf(centreOf(prompt.input.within), panel);
  const onOtherHalf = panel.creased && ends.every((end) => halfOf(end, panel) !== own);
  return { slip: { reason: t(onOtherHalf ? "aim.slip.other-half" : "aim.slip.too-far"), onOtherHalf } };
}

const refused = (reason?: string): Meaning => (reason ? { slip: { reason } } : {});

function unitOf({ from, dragged, units }: Gesture): Unit | undefined {
  const gap = ({ subject }: Unit) => distance(from, keptWithin(from, subject.box));
  return units
    .filter((unit) => gap(unit) <= (dragged ? GRAB_WITHIN : 0))
    .sort((one, other) => gap(one) - gap(other))[0];
}

export const markAt = (prompt: SpotPrompt, wanted: Point): Mark => ({
  prompt,
  at: nearestAllowed(wanted, prompt.input),
});

export const moveOf = ({ prompt, at }: Mark) =>
  [prompt.verb, prompt.input.subject?.id, at.x, at.y].filter((word) => word !== undefined).join(" ");

export const originOf = ({ reach, within }: SpotInput) => reach?.centre ?? centreOf(within);

const carried = ({ from, to }: Gesture, step: SpotPrompt): Point => moved(originOf(step.input), moved(to, from, -1));

/** The prompt as it will be once its subject has moved. */
function shifted(prompt: SpotPrompt, by: Point): SpotPrompt {
  const { reach, dashes } = prompt.input;
  const input = {
    ...prompt.input,
    reach: reach && { ...reach, centre: moved(reach.centre, by) },
    dashes: dashes && { ...dashes, from: moved(dashes.from, by) },
  };
  return { ...prompt, input };
}
