import { useContext, useRef, useState } from "preact/hooks";
import { ARROWS, keepDrag } from "../base/events.js";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { useUnsent } from "../base/unsent.js";
import { t } from "../base/words.js";
import { distance, keptWithin, moved, pointUnder } from "../paper/sheet/geometry.js";
import { SheetPaper } from "../paper/sheet/sheet-paper.js";
import { pathOf, strokesOf, tidied } from "../paper/sheet/strokes.js";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet.js";
import { Hint } from "./hint.js";
import { Instruction } from "./instruction.js";
import { InTray } from "./tray.js";

/** @import { FreehandInput, Pen, Point, Prompt, SheetPanel } from "../base/types.js" */
/** @import { Stroke } from "../paper/sheet/strokes.js" */

// Lengths are in millimetres.
/** How far from the line's end a finger may come down and still carry it on. */
const LEEWAY = 22;
/** How far outside its goal the line may be, and be drawn in. */
const PULL = 3;
const STRIDE = { usual: 6, fine: 2 };
const MOST_POINTS = 150;

/** @type {(points: Point[]) => Stroke} */
const strokeOf = (points) => points.map(({ x, y }) => [x, y]);

/**
 * One line from a disc to another, for a small child's finger: it may be lifted and carried on, and it is played as soon
 * as it arrives.
 * @param {{panel: SheetPanel, prompt: Prompt, input: FreehandInput, pen: Pen}} props
 */
export function LineDrawer({ panel, prompt, input, pen }) {
  const { from, to, within, width } = input;
  const [kept, keep] = useUnsent(prompt.verb, /** @type {Point[][]} */ ([]));
  const dry = kept.length > 0 && distance(kept[0][0], from.centre) === 0 ? kept : [];
  const [, repaint] = useState({});
  const hand = useRef({ wet: /** @type {Point[]} */ ([]), pointer: -1 }).current;
  const hint = useContext(Hint);
  const line = [...dry.flat(), ...hand.wet];
  const tip = line.at(-1) ?? from.centre;

  /** @type {(wet: Point[], pointer: number) => void} */
  const hold = (wet, pointer) => {
    Object.assign(hand, { wet, pointer });
    repaint({});
  };
  /** @param {Point[]} points */
  const dryUp = (points) => {
    const arrived = distance(points[points.length - 1], to.centre) <= to.diameter / 2 + PULL;
    const strokes = [...dry, arrived ? [...points, to.centre] : points];
    keep(strokes);
    hold([], -1);
    if (arrived) pen.play(`${prompt.verb} ${pathOf([tidied(strokeOf(strokes.flat()), within, MOST_POINTS)])}`);
  };
  const lift = () => hand.wet.length > 0 && dryUp(hand.wet);

  const pointer = {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      const at = keptWithin(pointUnder(event), within);
      if (event.button !== 0 || !event.isPrimary || pen.busy || distance(at, tip) > LEEWAY) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      hold([tip, at], event.pointerId);
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (event.pointerId !== hand.pointer) return;
      const at = keptWithin(pointUnder(event), within);
      hold([...hand.wet, at], hand.pointer);
      if (distance(at, to.centre) <= to.diameter / 2 + PULL) lift();
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
  const undo = () => keep(dry.slice(0, -1));
  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const way = ARROWS[event.key];
    if (event.key === "Backspace") undo();
    else if (!way || pen.busy) return;
    else
      dryUp([
        tip,
        keptWithin(moved(tip, { x: way[0], y: way[1] }, event.shiftKey ? STRIDE.fine : STRIDE.usual), within),
      ]);
    event.preventDefault();
  };

  return html`
    <${Instruction} text=${prompt.instruction} />
    <${ZoomableSheet} panel=${panel}>
      <${SheetPaper} panel=${panel}>
        <g class="drawing" aria-hidden="true">
          <circle class="goal" cx=${to.centre.x} cy=${to.centre.y} r=${to.diameter / 2 + PULL} />
          ${hint?.verb === prompt.verb && html`<path class="hinted-line" d=${pathOf(strokesOf(hint.details))} />`}
          <path class="ruled" stroke-width=${width} d=${pathOf([strokeOf([from.centre, ...line])])} />
          <circle class="tip" cx=${tip.x} cy=${tip.y} r=${line.length > 0 ? 3 : from.diameter / 2} />
          ${hand.pointer < 0 && !pen.busy && html`<g class="pointing"><${Icon} name="finger" x=${tip.x - 7} y=${tip.y + 2} size="20" /></g>`}
        </g>
        <rect class="surface" width=${panel.width} height=${panel.height} data-drags tabindex="0" role="application"
          aria-label="${prompt.instruction} ${t("line.keys")}" aria-busy=${pen.busy} ...${pointer} ontouchmove=${keepDrag} onKeyDown=${steer} />
      <//>
    <//>
    <p class="unseen" role="status">${hand.pointer < 0 && wayInWords(tip, to.centre)}</p>
    <${InTray}>
      <button type="button" disabled=${dry.length === 0 || pen.busy} onClick=${undo}><${Icon} name="undo" /><span>${t("match.rub-out")}</span></button>
    <//>`;
}

/**
 * In presses of the arrow keys.
 * @type {(from: Point, to: Point) => string}
 */
function wayInWords(from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y].map((length) => Math.round(length / STRIDE.usual));
  return t(
    "line.way",
    t(right < 0 ? "line.left" : "line.right", Math.abs(right)),
    t(down < 0 ? "line.up" : "line.down", Math.abs(down)),
  );
}
