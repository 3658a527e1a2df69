import { useRef, useState } from "preact/hooks";
import { Arranger } from "../grid/arranger.js";
import { CellPicker } from "../grid/cell-picker.js";
import { html } from "../html.js";
import { Legend } from "./legend.js";
import { TallyView } from "./tally.js";

/** @import { Panel, Pen, Prompt } from "../types.js" */

/**
 * Draws any game's panels, and asks for its prompts on them.
 * @param {{panels: Panel[], prompts: Prompt[], pen: Pen, shared: boolean}} props
 */
export function SceneView({ panels, prompts, pen, shared }) {
  const [wanted, setWanted] = useState("");
  const onPaper = prompts.filter((prompt) => "panel" in prompt.input);
  const active = onPaper.find((prompt) => prompt.verb === wanted) ?? onPaper[0];
  const target = active && "panel" in active.input ? active.input.panel : "";
  // On a phone the panel that one plays on comes first, and stays there while the other side moves.
  const lead = useRef("");
  if (target && !shared) lead.current = target;

  /** @type {Pen} */
  const onceThenUsual = {
    ...pen,
    play(move) {
      pen.play(move);
      setWanted("");
    },
  };
  return html`
    <div class="scene">
      <div class="prompts">
        <p class="instruction">${(active ?? prompts[0])?.instruction}</p>
        ${
          onPaper.length > 1 &&
          onPaper.map(
            (prompt) =>
              html`<button type="button" aria-pressed=${prompt === active} onClick=${() => setWanted(prompt.verb)}>${prompt.label}</button>`,
          )
        }
        ${prompts.flatMap(buttonsOf).map(({ move, label }) => html`<button type="button" disabled=${pen.busy} onClick=${() => pen.play(move)}>${label}</button>`)}
      </div>
      <div class="panels">
        ${panels.map(
          (panel) => html`
            <section key=${panel.id} data-panel=${panel.id}
              class="paper panel ${panel.id === target ? "in-play" : ""} ${panel.id === lead.current ? "lead" : ""}">
              <h2>${panel.title}</h2>
              <${PanelBody} panel=${panel} prompt=${panel.id === target ? active : undefined} pen=${onceThenUsual} />
            </section>`,
        )}
      </div>
      <${Legend} panels=${panels} />
    </div>`;
}

/** @param {{panel: Panel, prompt?: Prompt, pen: Pen}} props */
function PanelBody({ panel, prompt, pen }) {
  if (prompt?.input.type === "pieces") {
    return html`<${Arranger} panel=${panel} prompt=${prompt} input=${prompt.input} pen=${pen} />`;
  }
  return html`
    <${CellPicker} panel=${panel} prompt=${prompt} pen=${pen} />
    ${panel.tallies.map((tally) => html`<${TallyView} tally=${tally} />`)}`;
}

/**
 * The moves of a prompt that needs no paper.
 * @param {Prompt} prompt
 */
function buttonsOf({ verb, label, input }) {
  if (input.type === "choice")
    return input.items.map((item) => ({ move: `${verb} ${item.details}`, label: item.label }));
  return input.type === "none" ? [{ move: verb, label }] : [];
}
