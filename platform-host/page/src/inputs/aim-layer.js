import { isPress, keepDrag } from "../base/events.js";
import { html } from "../base/html.js";
import { t } from "../base/words.js";
import { asRect, dashesThrough } from "../paper/sheet/geometry.js";
import { Shapes } from "../paper/sheet/sheet-paper.js";
import { NEAR } from "./gesture.js";

/** @import { SheetPanel, Subject } from "../base/types.js" */
/** @import { Aim } from "./aim.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Mark } from "./gesture.js" */

/** Four hairs that point at a mark from beyond the finger on it. */
const SIGHTS = "M0-9v-20M0 9v20M-9 0h-20M9 0h20";

/**
 * What lies over a sheet while orders are given on it: who can act, how far they reach, and the pen.
 * @param {object} props
 * @param {SheetPanel} props.panel
 * @param {Choice} props.choice
 * @param {Aim} props.aim
 * @param {boolean} props.busy
 * @param {import("preact").Ref<SVGElement>} props.surface
 * @param {(subject: string) => void} props.onChosenByKey
 */
export function AimLayer({ panel, choice, aim, busy, surface, onChosenByKey }) {
  const { active, subjects, chosen } = choice;
  const { within, reach } = (aim.marks.at(-1)?.prompt ?? active)?.input ?? {};
  const whole = { width: panel.width, height: panel.height };

  /** @param {Mark} mark */
  const inked = ({ prompt: { input }, at }) => html`
    ${input.dashes && html`<g clip-path="url(#within)"><${Shapes} shapes=${dashesThrough(input.dashes, at, panel.width + panel.height)} /></g>`}
    <g class="nib"><${Shapes} shapes=${input.pen} at=${at} /></g>
    ${aim.hidden && !input.carries && html`<path class="sights" d=${SIGHTS} transform="translate(${at.x} ${at.y})" />`}`;
  /** @param {Subject} subject */
  const handle = (subject) => html`
    <rect key=${subject.id} class="handle" rx="6" ...${asRect(subject.box)} data-drags
      role="button" tabindex="0" aria-label=${subject.name} aria-pressed=${subject === chosen}
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => isPress(event) && onChosenByKey(subject.id)}
      onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && onChosenByKey(subject.id)} />`;

  return html`
    <g class="aim" ...${aim.pointer} ontouchmove=${keepDrag}>
      ${within && html`<clipPath id="within"><rect ...${asRect(within)} /></clipPath>`}
      ${reach && html`<circle class="reach" clip-path="url(#within)" cx=${reach.centre.x} cy=${reach.centre.y} r=${reach.diameter / 2} />`}
      ${aim.hinted && html`<g class="hinted-mark"><circle class="ring" cx=${aim.hinted.at.x} cy=${aim.hinted.at.y} r=${NEAR} />${inked(aim.hinted)}</g>`}
      <g>${aim.marks.map(inked)}</g>
      ${
        active
          ? html`
          <rect class="surface" ref=${surface} ...${whole} tabindex="0" role="application"
            aria-label="${active.instruction} ${t("aim.pen")}" aria-busy=${busy} onKeyDown=${aim.onKeyDown} />
          <rect class="bounds" ...${asRect(active.input.within)} data-drags />`
          : html`<rect class="bounds" ...${whole} />`
      }
      <g>${subjects.map(handle)}</g>
    </g>`;
}
