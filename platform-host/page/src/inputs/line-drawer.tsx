import { useContext, useMemo, useRef, useState } from "preact/hooks";
import { HANDLES_DRAGS } from "../base/events";
import { Icon } from "../base/icon";
import type { Pen } from "../base/types";
import { useUnsent } from "../base/unsent";
import type { FreehandInput, Point, Prompt, SheetPanel } from "../base/wire";
import { t } from "../base/words";
import { distance, keptWithin, moved, pointUnder } from "../paper/sheet/geometry";
import { rotated, SheetRotation, useArrowDirection } from "../paper/sheet/rotation";
import { SheetPaper } from "../paper/sheet/sheet-paper";
import { pathOf, strokeOf, strokesOf, tidied } from "../paper/sheet/strokes";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet";
import { Hint } from "./hint";
import { Instruction } from "./instruction";
import { isClear, joined, mayJoin } from "./join";
import { InTray } from "./tray";

// Lengths are in millimetres.
/** How far from the line's end a finger may come down and still carry it on. */
const RESUME_WITHIN = 22;
/** How far outside its goal the line may be, and be drawn in. */
const SNAP_WITHIN = 3;
const STRIDE = { usual: 6, fine: 2 };
const MOST_POINTS = 150;

type LineDrawerProps = {
  panel: SheetPanel;
  prompt: Prompt;
  input: FreehandInput;
  pen: Pen;
};

/**
 * One line from a disc to another, for a small child's finger: it may be lifted and carried on, and it is played as soon
 * as it arrives.
 */
export function LineDrawer({ panel, prompt, input, pen }: LineDrawerProps) {
  const { from, to, within, width } = input;
  const [kept, keep] = useUnsent(prompt.verb, [] as Point[][]);
  // The first stroke is the start alone, which tells this line's strokes from an earlier one's.
  const strokes = kept.length > 0 && distance(kept[0][0], from.centre) === 0 ? kept : [[from.centre]];
  const lineSoFar = useMemo(() => strokes.reduce(joined), [JSON.stringify(strokes)]);
  const [missed, setMissed] = useState(false);
  const [, repaint] = useState({});
  const drag = useRef({ points: [] as Point[], pointer: -1 }).current;
  const hint = useContext(Hint);
  const rotation = useContext(SheetRotation);
  const directionOf = useArrowDirection();
  const shapes = panel.marks.flatMap((mark) => mark.shapes);
  const isJoined = () => drag.points.length > 0 && mayJoin(lineSoFar, drag.points, shapes, input);
  const line = isJoined() ? joined(lineSoFar, drag.points) : lineSoFar;
  const tip = line[line.length - 1];

  const hold = (points: Point[], pointer: number) => {
    Object.assign(drag, { points, pointer });
    repaint({});
  };
  const arrives = (at: Point) =>
    distance(at, to.centre) <= to.diameter / 2 + SNAP_WITHIN && isClear(at, to.centre, shapes, input);
  const finishStroke = (points: Point[]) => {
    const arrived = arrives(points[points.length - 1]);
    const stroke = arrived ? [...points, to.centre] : points;
    keep([...strokes, stroke]);
    if (arrived)
      pen.play(`${prompt.verb} ${pathOf([tidied(strokeOf(joined(lineSoFar, stroke)), within, MOST_POINTS)])}`);
  };
  const lift = () => {
    if (isJoined()) finishStroke(drag.points);
    else if (drag.points.length > 0) setMissed(true);
    hold([], -1);
  };

  const pointer = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0 || !event.isPrimary || pen.busy) return;
      const at = keptWithin(pointUnder(event), within);
      const isNear = distance(at, tip) <= RESUME_WITHIN;
      setMissed(!isNear);
      if (!isNear) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      hold([at], event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerId !== drag.pointer) return;
      const at = keptWithin(pointUnder(event), within);
      hold([...drag.points, at], drag.pointer);
      if (arrives(at)) lift();
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
  const undo = () => keep(strokes.slice(0, -1));
  const steer = (event: KeyboardEvent) => {
    const way = directionOf(event.key);
    if (event.key === "Backspace") undo();
    else if (!way || pen.busy) return;
    else finishStroke([tip, keptWithin(moved(tip, way, event.shiftKey ? STRIDE.fine : STRIDE.usual), within)]);
    event.preventDefault();
  };

  return (
    <>
      <Instruction text={prompt.instruction} slip={missed ? t("line.missed") : undefined} />
      <ZoomableSheet panel={panel}>
        <SheetPaper panel={panel}>
          <g class="drawing" aria-hidden="true">
            <circle class="goal" cx={to.centre.x} cy={to.centre.y} r={to.diameter / 2 + SNAP_WITHIN} />
            {hint?.verb === prompt.verb && <path class="hinted-line" d={pathOf(strokesOf(hint.details))} />}
            <path class="ruled" stroke-width={width} d={pathOf([strokeOf([from.centre, ...line])])} />
            <circle class="tip" cx={tip.x} cy={tip.y} r={line.length > 1 ? 3 : from.diameter / 2} />
            {drag.pointer < 0 && !pen.busy && (
              <g key={missed} class="pointing">
                <Icon name="finger" x={tip.x - 7} y={tip.y + 2} size={20} />
              </g>
            )}
          </g>
          <rect
            class="surface"
            width={panel.width}
            height={panel.height}
            data-drags
            tabindex={0}
            role="application"
            aria-label={`${prompt.instruction} ${t("line.keys")}`}
            aria-busy={pen.busy}
            {...pointer}
            {...HANDLES_DRAGS}
            onKeyDown={steer}
          />
        </SheetPaper>
      </ZoomableSheet>
      <p class="unseen" role="status">
        {drag.pointer < 0 && wayInWords(rotated(tip, rotation), rotated(to.centre, rotation))}
      </p>
      <InTray>
        <button type="button" disabled={strokes.length < 2 || pen.busy} onClick={undo}>
          <Icon name="undo" />
          <span>{t("match.rub-out")}</span>
        </button>
      </InTray>
    </>
  );
}

/** In presses of the arrow keys. */
function wayInWords(from: Point, to: Point): string {
  const [right, down] = [to.x - from.x, to.y - from.y].map((length) => Math.round(length / STRIDE.usual));
  return t(
    "line.way",
    t(right < 0 ? "line.left" : "line.right", Math.abs(right)),
    t(down < 0 ? "line.up" : "line.down", Math.abs(down)),
  );
}
