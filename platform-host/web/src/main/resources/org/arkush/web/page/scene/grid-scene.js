import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { bringIntoSight } from "../base/in-sight.js";
import { Arranger } from "../inputs/arranger.js";
import { CellPicker } from "../inputs/cell-picker.js";
import { EdgePicker } from "../inputs/edge-picker.js";
import { Instruction } from "../inputs/hint.js";
import { PlainPrompts } from "../inputs/plain-prompts.js";
import { hasPins } from "../paper/grid/grid-paper.js";
import { Legend } from "../paper/grid/legend.js";
import { TallyView } from "../paper/tally.js";

/** @import { GridPanel, ListPanel, Pen, Prompt } from "../base/types.js" */

/**
 * Grids and lists side by side, with their prompts and one legend.
 * @param {{panels: (GridPanel | ListPanel)[], prompts: Prompt[], pen: Pen, shared: boolean}} props
 */
export function GridScene({ panels, prompts, pen, shared }) {
  const [wanted, setWanted] = useState("");
  const onPaper = prompts.filter((prompt) => "panel" in prompt.input);
  const active = onPaper.find((prompt) => prompt.verb === wanted) ?? onPaper[0];
  const target = active && "panel" in active.input ? active.input.panel : "";
  // On a phone the panel that one plays on comes first, and stays there while the other side moves.
  const lead = useRef("");
  if (target && !shared) lead.current = target;
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => bringIntoSight(desk.current?.querySelector(".lead"), "nearest"), [lead.current]);

  /** @type {Pen} */
  const onceThenUsual = {
    ...pen,
    play(...moves) {
      setWanted("");
      return pen.play(...moves);
    },
  };
  return html`
    <div class="prompts">
      <${Instruction} text=${(active ?? prompts[0])?.instruction} />
      ${
        onPaper.length > 1 &&
        onPaper.map(
          (prompt) =>
            html`<button type="button" aria-pressed=${prompt === active} onClick=${() => setWanted(prompt.verb)}>${prompt.label}</button>`,
        )
      }
      <${PlainPrompts} prompts=${prompts} pen=${pen} />
    </div>
    <div class="panels" ref=${desk}>
      ${panels.map(
        (panel) => html`
          <section key=${panel.id} data-panel=${panel.id}
            class="paper panel ${panel.id === target ? "in-play" : ""} ${panel.id === lead.current ? "lead" : ""}">
            <h2>${panel.title}</h2>
            <${PanelBody} panel=${panel} prompt=${panel.id === target ? active : undefined} pen=${onceThenUsual} />
          </section>`,
      )}
    </div>
    <${Legend} panels=${panels.filter((panel) => panel.type === "grid")} />`;
}

/** @param {{panel: GridPanel | ListPanel, prompt?: Prompt, pen: Pen}} props */
function PanelBody({ panel, prompt, pen }) {
  if (panel.type === "list")
    return html`<ul class="written-lines">${panel.lines.map((line) => html`<li>${line}</li>`)}</ul>`;
  const edges = prompt?.input.type === "edges" ? prompt.input : undefined;
  // The same picker stays between turns, so that it keeps the keyboard's place.
  const Picker = edges || (!prompt && hasPins(panel)) ? EdgePicker : CellPicker;
  if (prompt?.input.type === "pieces") {
    return html`<${Arranger} panel=${panel} prompt=${prompt} input=${prompt.input} pen=${pen} />`;
  }
  return html`
    <${Picker} panel=${panel} prompt=${prompt} input=${edges} pen=${pen} />
    ${panel.tallies.map((tally) => html`<${TallyView} tally=${tally} />`)}`;
}
