import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPress } from "../base/events";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { Point, SheetPanel } from "../base/wire";
import { distance, moved, pointUnder, strideOf } from "../paper/sheet/geometry";
import { useArrowDirection } from "../paper/sheet/rotation";
import type { Choice } from "./choice";
import { useDoubleTap } from "./double-tap";
import {
  continued,
  type Gesture,
  type Mark,
  type Meaning,
  markAt,
  meaningOf,
  moveOf,
  NEAR,
  originOf,
  type Slip,
} from "./gesture";
import { Hint, useHint } from "./hint";

/**
 * The pen, for choosing points. A mark is drawn where the hand leaves the paper. Only a finger's mark with no subject
 * waits for a button, since it is a whole move and the finger hides it. Nothing here gives the mirror image away.
 */
export function useAim(panel: SheetPanel, choice: Choice, pen: Pen, onSlip: (slip: Slip | null) => void) {
  const { active, units } = choice;
  const [byFinger, setByFinger] = useState(() => matchMedia("(pointer: coarse)").matches);
  const confirms = byFinger && active !== undefined && !active.input.subject;
  const { placed, stopped, place } = usePlaced(panel, choice);
  const hinted = useHinted(choice);
  const directionOf = useArrowDirection();
  const underWay = useRef<Gesture | null>(null);
  const isDoubleTap = useDoubleTap(NEAR);
  const [preview, setPreview] = useState<Mark[]>([]);
  const [sent, setSent] = useState<Mark[]>([]);
  const [covered, setCovered] = useState<Mark>();
  useLayoutEffect(() => setCovered(undefined), [pen.busy, panel.lastFold?.number]);
  const lift = () => {
    underWay.current = null;
    setPreview([]);
  };
  useLayoutEffect(() => setPreview([]), [active?.verb, active?.input.subject?.id]);
  useLayoutEffect(() => void (pen.busy || setSent([])), [pen.busy]);

  const draw = (marks: Mark[]) => {
    if (pen.busy) return;
    setSent(marks);
    choice.choose(marks[0].prompt.input.subject?.id);
    pen.play(...marks.map(moveOf));
  };
  const nudge = (key: string, stride: number): boolean => {
    const way = directionOf(key);
    if (way && active) place(moved(placed?.at ?? hinted?.at ?? originOf(active.input), way, stride));
    return way !== undefined;
  };

  const begin = (event: PointerEvent): Gesture => {
    const from = pointUnder(event);
    return { from, to: from, dragged: false, active, units, nudged: confirms ? placed?.at : undefined };
  };
  const read = (gesture: Gesture): Meaning =>
    hinted && !gesture.dragged && distance(gesture.to, hinted.at) <= NEAR
      ? { marks: [hinted] }
      : meaningOf(gesture, panel);
  const show = (gesture: Gesture) => setPreview(read(gesture).marks ?? []);
  const pointer = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setByFinger(event.pointerType !== "mouse");
      underWay.current = begin(event);
      show(underWay.current);
    },
    onPointerMove(event: PointerEvent) {
      if (underWay.current) underWay.current = continued(underWay.current, pointUnder(event));
      if (underWay.current || event.pointerType === "mouse") show(underWay.current ?? begin(event));
    },
    onPointerUp() {
      const gesture = underWay.current;
      if (!gesture) return;
      lift();
      const { marks, chooses, slip, covered } = read(gesture);
      setCovered(covered);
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

  const onKeyDown = (event: KeyboardEvent) => {
    if (!active) return;
    if (event.key === "Escape") place(null);
    else if (isPress(event)) {
      if (placed) draw([placed]);
      else place(hinted?.at ?? originOf(active.input));
    } else if (!nudge(event.key, strideOf(event))) return;
    setPreview([]);
    event.preventDefault();
  };

  const marks = [pen.busy ? sent : [], preview, placed ? [placed] : []].find((some) => some.length > 0) ?? [];
  const hidden = byFinger && preview.length > 0;
  return { marks, hidden, placed, stopped, hinted, covered, confirms, draw, nudge, pointer, onKeyDown };
}

export type Aim = ReturnType<typeof useAim>;

/** The mark that waits to be confirmed. It is gone once drawn, so that no mark can be counted off from the last one. */
function usePlaced(
  { lastFold }: SheetPanel,
  { active }: Choice,
): { placed?: Mark; stopped: boolean; place: (wanted: Point | null) => void } {
  const [kept, keep] = useUnsent(active?.verb ?? "", null as { whose: string; wanted: Point } | null);
  const whose = `${lastFold?.number} ${active?.input.subject?.id}`;
  const placed = active && kept?.whose === whose ? markAt(active, kept.wanted) : undefined;
  return {
    placed,
    stopped: Boolean(placed && kept && distance(placed.at, kept.wanted) > 0),
    place: (wanted) => keep(wanted && { whose, wanted }),
  };
}

/** Chooses the hint's subject and prompt, and gives its mark. */
function useHinted({ active, choose }: Choice): Mark | undefined {
  const hint = useContext(Hint);
  const [, subject, x, y] = hint?.details.match(/^(?:(\S+) )?([\d.]+) ([\d.]+)$/) ?? [];
  useHint(x && hint?.verb, () => choose(subject, hint?.verb));
  const fits = x && active && active.verb === hint?.verb && active.input.subject?.id === subject;
  return fits ? { prompt: active, at: { x: Number(x), y: Number(y) } } : undefined;
}
