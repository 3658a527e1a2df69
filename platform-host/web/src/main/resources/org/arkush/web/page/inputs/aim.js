import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPress } from "../base/events.js";
import { useUnsent } from "../base/unsent.js";
import { directionOf, distance, moved, pointUnder, strideOf } from "../paper/sheet/geometry.js";
import { continued, markAt, marksOf, moveOf, NEAR, originOf, slipOf } from "./gesture.js";
import { Hint, useHint } from "./hint.js";

/** @import { Pen, Point, SheetPanel } from "../base/types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Gesture, Mark, Slip } from "./gesture.js" */

/**
 * The pen, for choosing points. A mark is drawn where the hand leaves the paper. Only a finger's mark with no subject
 * waits for a button, since it is a whole move and the finger hides it. Nothing here gives the mirror image away.
 * @param {SheetPanel} panel
 * @param {Choice} choice
 * @param {Pen} pen
 * @param {(slip: Slip | null) => void} onSlip
 */
export function useAim(panel, choice, pen, onSlip) {
  const { active } = choice;
  const [byFinger, setByFinger] = useState(() => matchMedia("(pointer: coarse)").matches);
  const confirms = byFinger && active !== undefined && !active.input.subject;
  const { placed, stopped, place } = usePlaced(panel, choice);
  const hinted = useHinted(choice);
  const hand = useRef(/** @type {{gesture: Gesture, chooses?: string} | null} */ (null));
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
    if (marks.length === 0 || pen.busy) return;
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

  /** @param {PointerEvent} event */
  const begin = (event) => {
    const from = pointUnder(event);
    const touched = /** @type {SVGElement} */ (event.target).dataset.subject;
    const gesture = { from, to: from, dragged: false, aim: active, nudged: confirms ? placed?.at : undefined };
    if (!touched) return { gesture };
    const isChosen = touched === choice.chosen?.id && choice.wished;
    const aim = isChosen && !active?.input.carries ? active : choice.aimOf(touched);
    return {
      gesture: { ...gesture, aim, step: choice.stepOf(touched) },
      chooses: isChosen || (hinted && distance(from, hinted.at) <= NEAR) ? undefined : touched,
    };
  };
  /** @param {NonNullable<typeof hand.current>} now */
  const show = ({ gesture, chooses }) =>
    setWet((chooses && !gesture.dragged) || slipOf(gesture, panel) ? [] : marksOf(gesture));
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
      if (hand.current) hand.current.gesture = continued(hand.current.gesture, pointUnder(event));
      if (hand.current || event.pointerType === "mouse") show(hand.current ?? begin(event));
    },
    onPointerUp() {
      if (!hand.current) return;
      const { gesture, chooses } = hand.current;
      lift();
      const tapped = !gesture.dragged;
      const slip = tapped && chooses ? null : slipOf(gesture, panel);
      onSlip(slip);
      if (slip) return;
      const marks = tapped && hinted && distance(gesture.to, hinted.at) <= NEAR ? [hinted] : marksOf(gesture);
      if (tapped && chooses) choice.choose(chooses);
      else if (confirms) place(marks[0].at);
      else draw(marks);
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
