import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { t } from "../base/words.js";
import { FoldingSheet } from "../paper/sheet/folding-sheet.js";
import { boxAt, NO_SIZE } from "../paper/sheet/geometry.js";
import { penInWords } from "../paper/sheet/in-words.js";
import { SheetPaper } from "../paper/sheet/sheet-paper.js";
import { SpokenPen } from "../paper/sheet/spoken.js";
import { ZoomableSheet } from "../paper/sheet/zoomable-sheet.js";
import { useAim } from "./aim.js";
import { AimLayer } from "./aim-layer.js";
import { useChoice } from "./choice.js";
import { moveOf } from "./gesture.js";
import { Hint } from "./hint.js";
import { Instruction } from "./instruction.js";
import { PlainPrompts } from "./plain-prompts.js";
import { InTray } from "./tray.js";

/** @import { Pen, Prompt, SheetPanel } from "../base/types.js" */
/** @import { Slip } from "./gesture.js" */

const NUDGES = [
  ["ArrowLeft", "left", "←"],
  ["ArrowUp", "up", "↑"],
  ["ArrowDown", "down", "↓"],
  ["ArrowRight", "right", "→"],
];

/**
 * A turn on a sheet. The first move that needs no answer is taken to end it, and its button keeps the corner.
 * @param {{panel: SheetPanel, folded?: SheetPanel, prompts: Prompt[], pen: Pen, slip: Slip | null, onSlip: (slip: Slip | null) => void}} props
 */
export function Orders({ panel, folded, prompts, pen, slip, onSlip }) {
  const choice = useChoice(prompts, panel.lastFold?.number ?? 0);
  const aim = useAim(panel, choice, pen, onSlip);
  const hint = useContext(Hint);
  const surface = useRef(/** @type {SVGElement | null} */ (null));
  const [keyChoices, setKeyChoices] = useState(0);
  const { active, chosen, offered, subjects, units } = choice;
  const { placed, hinted } = aim;

  /** @type {(subject?: string, verb?: string) => void} */
  const choose = (subject, verb) => {
    onSlip(null);
    choice.choose(subject, verb);
  };
  /** @type {typeof choose} */
  const chooseByKey = (subject, verb) => {
    choose(subject, verb);
    setKeyChoices((count) => count + 1);
  };
  // The focus moves with the render. A frame later, it could be taken from under the next key.
  useLayoutEffect(() => {
    if (keyChoices > 0) surface.current?.focus({ preventScroll: true });
  }, [keyChoices]);
  /** @param {Prompt} prompt */
  const verbButton = (prompt) => html`
    <button type="button" key=${prompt.verb} class="verb" aria-pressed=${prompt === active}
      onClick=${(/** @type {MouseEvent} */ event) => (event.detail === 0 ? chooseByKey : choose)(chosen?.id, prompt.verb)}>${prompt.label}</button>`;

  const ending = aim.confirms ? undefined : prompts.find(({ input }) => input.type === "none");
  // A mark that is on the paper counts, confirmed or not.
  const end = () => ending && pen.play(...(placed && chosen ? [moveOf(placed)] : []), ending.verb);
  const pointed = placed ?? hinted;
  const idle = subjects.length > 0 ? t("aim.choose") : prompts[0]?.instruction;
  return html`
    <${Instruction} text=${folded ? t("fold.skip") : (active?.instruction ?? idle)} slip=${slip?.reason} />
    <${ZoomableSheet} panel=${panel} follow=${pointed ? boxAt(NO_SIZE, pointed.at) : chosen?.box}>
      ${
        folded?.lastFold
          ? html`<${FoldingSheet} key=${folded.lastFold.number} before=${panel} after=${folded} fold=${folded.lastFold} />`
          : html`<${SheetPaper} panel=${panel}>
              ${(active || units.length > 0) && html`<${AimLayer} panel=${panel} choice=${choice} aim=${aim} busy=${pen.busy} surface=${surface} onChosenByKey=${chooseByKey} />`}
            <//>`
      }
    <//>
    <${SpokenPen} sentences=${placed ? [...penInWords(placed.at, placed.prompt.input, panel), ...(aim.stopped ? [t("pen.stopped")] : [])] : []} />
    <${InTray}><div class="orders">
      ${ending && html`<button type="button" key=${ending.verb} class="primary ${hint?.verb === ending.verb ? "hinted" : ""}" disabled=${pen.busy} onClick=${end}>${ending.label}</button>`}
      ${aim.confirms && html`<${Confirming} aim=${aim} label=${active?.label} busy=${pen.busy} />`}
      <div class="verbs">${(chosen || offered.length > 1) && offered.map(verbButton)}</div>
      <${PlainPrompts} prompts=${prompts.filter((prompt) => prompt !== ending)} pen=${pen} />
    </div><//>`;
}

/** @param {{aim: import("./aim.js").Aim, label: string, busy: boolean}} props */
function Confirming({ aim: { placed, nudge, draw }, label, busy }) {
  return html`
    ${NUDGES.map(
      ([arrow, name, sign]) =>
        html`<button type="button" aria-label=${t(`aim.nudge.${name}`)} disabled=${!placed} onClick=${() => nudge(arrow, 1)}>${sign}</button>`,
    )}
    <button type="button" class="primary" disabled=${!placed || busy} onClick=${() => placed && draw([placed])}>${label}</button>`;
}
