import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isPress } from "../base/events.js";
import { html } from "../base/html.js";
import { t } from "../base/words.js";
import {
  asRect,
  centreOf,
  dashesThrough,
  directionOf,
  distance,
  moved,
  nearestAllowed,
  pointUnder,
  strideOf,
} from "../paper/sheet/geometry.js";
import { penInWords } from "../paper/sheet/in-words.js";
import { Shapes } from "../paper/sheet/sheet-paper.js";

/** @import { Pen, Point, Prompt, SheetPanel, SpotInput } from "../base/types.js" */
/** @import { Turn } from "../paper/sheet/geometry.js" */

/** A finger that travels less than this many millimetres has tapped, and not dragged. */
const TAP = 2.5;
const NUDGES = [
  ["ArrowLeft", "left", "←"],
  ["ArrowUp", "up", "↑"],
  ["ArrowDown", "down", "↓"],
  ["ArrowRight", "right", "→"],
];

/**
 * The pen, for choosing a point. A mouse draws with a click. A finger would hide the mark, so it only places it; a drag
 * anywhere then nudges it, and a button confirms. Nothing here shows a coordinate or the mirror image.
 * @param {SheetPanel} panel
 * @param {Prompt | undefined} prompt
 * @param {Pen} pen
 * @param {Turn} turn
 */
export function useAim(panel, prompt, pen, turn) {
  const input = prompt?.input.type === "spot" ? prompt.input : undefined;
  const [at, setAt] = useState(/** @type {Point | null} */ (null));
  const [byFinger, setByFinger] = useState(() => matchMedia("(pointer: coarse)").matches);
  const press = useRef(/** @type {{finger: Point, mark: Point, dragged: boolean} | null} */ (null));
  const surface = useRef(/** @type {SVGElement | null} */ (null));
  const [stopped, setStopped] = useState(false);
  // The pen is lifted between marks, so that no mark can be counted off from the last one.
  useLayoutEffect(() => setAt(null), [prompt?.verb, input?.subject?.id, pen.busy]);
  const focus = () => surface.current?.focus({ preventScroll: true });
  if (!prompt || !input) return { layer: null, buttons: null, whereabouts: [], focus };

  /** @param {Point} place */
  const draw = (place) =>
    pen.play([prompt.verb, input.subject?.id, place.x, place.y].filter((word) => word !== undefined).join(" "));
  /** @param {Point} place */
  const hover = (place) => {
    const allowed = nearestAllowed(place, input);
    setAt(allowed);
    setStopped(distance(place, allowed) > 0);
  };
  /** @type {(key: string, stride: number) => boolean} */
  const nudge = (key, stride) => {
    const way = directionOf(key, turn);
    if (way) hover(moved(at ?? restingPlace(input), way, stride));
    return way !== undefined;
  };

  /** @param {PointerEvent} event */
  const down = (event) => {
    const finger = pointUnder(event);
    setByFinger(event.pointerType !== "mouse");
    press.current = event.button === 0 ? { finger, mark: at ?? finger, dragged: false } : null;
    if (!at) hover(finger);
  };
  /** @param {PointerEvent} event */
  const move = (event) => {
    const finger = pointUnder(event);
    if (event.pointerType === "mouse") hover(finger);
    else if (press.current) {
      press.current.dragged ||= distance(press.current.finger, finger) > TAP;
      if (press.current.dragged) hover(moved(press.current.mark, moved(finger, press.current.finger, -1)));
    }
  };
  /** @param {PointerEvent} event */
  const up = (event) => {
    const place = pointUnder(event);
    const allowed = nearestAllowed(place, input);
    // A click just past the limit means the limit. One far past it goes to the referee, who says why it will not do.
    if (press.current && event.pointerType === "mouse") draw(distance(place, allowed) < 4 * TAP ? allowed : place);
    else if (press.current?.dragged === false) hover(place);
    press.current = null;
  };
  /** @param {KeyboardEvent} event */
  const key = (event) => {
    if (isPress(event)) {
      if (at) draw(at);
      else hover(restingPlace(input));
    } else if (!nudge(event.key, strideOf(event))) return;
    event.preventDefault();
  };

  const { within, reach, dashes } = input;
  const layer = html`
    <g class="aim" data-drags>
      <clipPath id="own-half"><rect ...${asRect(within)} /></clipPath>
      <g clip-path="url(#own-half)">
        ${reach && html`<circle class="reach" cx=${reach.centre.x} cy=${reach.centre.y} r=${reach.diameter / 2} />`}
        ${at && dashes && html`<${Shapes} shapes=${dashesThrough(dashes, at, panel.width + panel.height)} />`}
      </g>
      ${at && html`<g class="nib"><${Shapes} shapes=${input.pen} at=${at} /></g>`}
      <rect class="surface" ref=${surface} width=${panel.width} height=${panel.height} tabindex="0" role="application"
        aria-label="${prompt.instruction} ${t("aim.pen")}" aria-busy=${pen.busy}
        onPointerDown=${down} onPointerMove=${move} onPointerUp=${up} onKeyDown=${key} />
    </g>`;
  const buttons =
    byFinger &&
    html`<div class="buttons nudges">
      ${NUDGES.map(
        ([arrow, name, sign]) =>
          html`<button type="button" aria-label=${t(`aim.nudge.${name}`)} disabled=${!at} onClick=${() => nudge(arrow, 1)}>${sign}</button>`,
      )}
      <button type="button" class="primary" disabled=${!at || pen.busy} onClick=${() => at && draw(at)}>${t("aim.confirm")}</button>
    </div>`;
  const whereabouts = at ? [...penInWords(at, input, panel), ...(stopped ? [t("pen.stopped")] : [])] : [];
  return { layer, buttons, whereabouts, focus };
}

/** @param {SpotInput} input */
function restingPlace({ reach, within }) {
  return reach?.centre ?? centreOf(within);
}
