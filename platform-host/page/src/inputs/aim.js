import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPress } from "../base/events.js";
import { useUnsent } from "../base/unsent.js";
import { directionOf, distance, moved, pointUnder, strideOf } from "../paper/sheet/geometry.js";
import { useDoubleTap } from "./double-tap.js";
import { continued, markAt, meaningOf, moveOf, NEAR, originOf } from "./gesture.js";
import { Hint, useHint } from "./hint.js";

/** @import { Pen, Point, SheetPanel } from "../base/types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Gesture, Mark, Meaning, Slip } from "./gesture.js" */

/**
 * The pen, for choosing points. A mark is drawn where the hand leaves the paper. Only a finger's mark with no subject
 * waits for a button, since it is a whole move and the finger hides it. Nothing here gives the mirror image away.
 * @param {SheetPanel} panel
 * @param {Choice} choice
 * @param {Pen} pen
 * @param {(slip: Slip | null) => void} onSlip
 */
export function useAim(panel, choice, pen, onSlip) {
  const { active, units } = choice;
  const [byFinger, setByFinger] = useState(() => matchMedia("(pointer: coarse)").matches);
  const confirms = byFinger && active !== undefined && !active.input.subject;
  const { placed, stopped, place } = usePlaced(panel, choice);
  const hinted = useHinted(choice);
  const hand = useRef(/** @type {Gesture | null} */ (null));
  const isDoubleTap = useDoubleTap(NEAR);
  const [wet, setWet] = useState(/** @type {Mark[]} */ ([]));
  const [sent, setSent] = useState(/** @type {Mark[]} */ ([]));
  const lift = () => {
    hand.current = null;
    setWet([]);
  };
  useLayoutEffect(() => setWet([]), [active?.verb, active?.input.subject?.id]);
  useLayoutEffect(() => void (pen.busy || setSent([])), [pen.busy]);

  /** @param {Mark[]} marks */
  const draw = (marks) => {
    if (pen.busy) return;
    setSent(marks);
    choice.choose(marks[0].prompt.input.subject?.id);
    pen.play(...marks.map(moveOf));
  };
  /** @type {(key: string, stride: number) => boolean} */
  const nudge = (key, stride) => {
    const way = directionOf(key);
    if (way && active) place(moved(placed?.at ?? hinted?.at ?? originOf(active.input), way, stride));
    return way !== undefined;
  };

  /** @type {(event: PointerEvent) => Gesture} */
  const begin = (event) => {
    const from = pointUnder(event);
    return { from, to: from, dragged: false, active, units, nudged: confirms ? placed?.at : undefined };
  };
  /** @type {(gesture: Gesture) => Meaning} */
  const read = (gesture) =>
    hinted && !gesture.dragged && distance(gesture.to, hinted.at) <= NEAR
      ? { marks: [hinted] }
      : meaningOf(gesture, panel);
  /** @param {Gesture} gesture */
  const show = (gesture) => setWet(read(gesture).marks ?? []);
  const pointer = {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (event.button !== 0) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      setByFinger(event.pointerType !== "mouse");
      hand.current = begin(event);
      show(hand.current);
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (hand.current) hand.current = continued(hand.current, pointUnder(event));
      if (hand.current || event.pointerType === "mouse") show(hand.current ?? begin(event));
    },
    onPointerUp() {
      const gesture = hand.current;
      if (!gesture) return;
      lift();
      const { marks, chooses, slip } = read(gesture);
      onSlip(slip ?? null);
      if (chooses) choice.choose(chooses);
      if (!marks) return;
      if (confirms) place(marks[0].at);
      else if (gesture.dragged || !isDoubleTap(gesture.to)) draw(marks);
    },
    onPointerCancel: lift,
    onLostPointerCapture: lift,
    onPointerLeave: lift,
  };

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (!active) return;
    if (event.key === "Escape") place(null);
    else if (isPress(event)) {
      if (placed) draw([placed]);
      else place(hinted?.at ?? originOf(active.input));
    } else if (!nudge(event.key, strideOf(event))) return;
    setWet([]);
    event.preventDefault();
  };

  const marks = [pen.busy ? sent : [], wet, placed ? [placed] : []].find((some) => some.length > 0) ?? [];
  const hidden = byFinger && wet.length > 0;
  return { marks, hidden, placed, stopped, hinted, confirms, draw, nudge, pointer, onKeyDown };
}

/** @typedef {ReturnType<typeof useAim>} Aim */

/**
 * The mark that waits to be confirmed. It is gone once drawn, so that no mark can be counted off from the last one.
 * @type {(panel: SheetPanel, choice: Choice) => {placed?: Mark, stopped: boolean, place: (wanted: Point | null) => void}}
 */
function usePlaced({ lastFold }, { active }) {
  const [kept, keep] = useUnsent(active?.verb ?? "", /** @type {{whose: string, wanted: Point} | null} */ (null));
  const whose = `${lastFold?.number} ${active?.input.subject?.id}`;
  const placed = active && kept?.whose === whose ? markAt(active, kept.wanted) : undefined;
  return {
    placed,
    stopped: Boolean(placed && kept && distance(placed.at, kept.wanted) > 0),
    place: (wanted) => keep(wanted && { whose, wanted }),
  };
}

/**
 * Chooses the hint's subject and prompt, and gives its mark.
 * @type {(choice: Choice) => Mark | undefined}
 */
function useHinted({ active, choose }) {
  const hint = useContext(Hint);
  const [, subject, x, y] = hint?.details.match(/^(?:(\S+) )?([\d.]+) ([\d.]+)$/) ?? [];
  useHint(x && hint?.verb, () => choose(subject, hint?.verb));
  const fits = x && active && active.verb === hint?.verb && active.input.subject?.id === subject;
  return fits ? { prompt: active, at: { x: Number(x), y: Number(y) } } : undefined;
}
