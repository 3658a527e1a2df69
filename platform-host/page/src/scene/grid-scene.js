import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../base/html.js";
import { Arranger } from "../inputs/arranger.js";
import { CellPicker } from "../inputs/cell-picker.js";
import { EdgePicker } from "../inputs/edge-picker.js";
import { Instruction } from "../inputs/instruction.js";
import { PlainPrompts } from "../inputs/plain-prompts.js";
import { TrailPicker } from "../inputs/trail-picker.js";
import { InTray } from "../inputs/tray.js";
import { hasPins } from "../paper/grid/grid-paper.js";
import { TallyView } from "../paper/tally.js";

/** @import { GridPanel, ListPanel, Pen, Prompt } from "../base/types.js" */

/**
 * Grids and lists side by side, with their prompts.
 * @param {object} props
 * @param {(GridPanel | ListPanel)[]} props.panels
 * @param {Prompt[]} props.prompts
 * @param {Prompt} [props.active] the one that is asked on the paper
 * @param {(verb: string) => void} props.onWanted asks for another there, or with no verb for the usual one
 * @param {Pen} props.pen
 * @param {import("preact").ComponentChildren} props.children what lies beside the news
 */
export function GridScene({ panels, prompts, active, onWanted, pen, children }) {
  const onPaper = prompts.filter((prompt) => "panel" in prompt.input);
  const target = active && "panel" in active.input ? active.input.panel : "";
  /** @type {Pen} */
  const onceThenUsual = {
    ...pen,
    play(...moves) {
      onWanted("");
      return pen.play(...moves);
    },
  };

  return html`
    <div class="others">${children}</div>
    <${Instruction} text=${(active ?? prompts[0])?.instruction} />
    <${InTray}>
      ${
        onPaper.length > 1 &&
        onPaper.map(
          (prompt) =>
            html`<button type="button" key=${prompt.verb} aria-pressed=${prompt === active} onClick=${() => onWanted(prompt.verb)}>${prompt.label}</button>`,
        )
      }
      <${PlainPrompts} prompts=${prompts} pen=${pen} />
    <//>
    <div class="papers">
      ${panels.map(
        (panel) => html`
          <section key=${panel.id} data-panel=${panel.id} class="paper panel of-${panel.type} ${panel.id === target ? "in-play" : ""}">
            <h2>${panel.title}</h2>
            <${PanelBody} panel=${panel} prompt=${panel.id === target ? active : undefined} pen=${onceThenUsual} />
          </section>`,
      )}
    </div>`;
}

/** @param {{panel: GridPanel | ListPanel, prompt?: Prompt, pen: Pen}} props */
function PanelBody({ panel, prompt, pen }) {
  if (panel.type === "list") return html`<${WrittenLines} panel=${panel} />`;
  const tallies = html`<div class="tallies">${panel.tallies.map((tally) => html`<${TallyView} tally=${tally} />`)}</div>`;
  if (prompt?.input.type === "pieces") {
    return html`<${Arranger} panel=${panel} prompt=${prompt} input=${prompt.input} pen=${pen} />`;
  }
  if (prompt?.input.type === "trail") {
    return html`<${TrailPicker} panel=${panel} prompt=${prompt} input=${prompt.input} pen=${pen} />${tallies}`;
  }
  const edges = prompt?.input.type === "edges" ? prompt.input : undefined;
  // The same picker stays between turns, so that it keeps the keyboard's place.
  const Picker = edges || (!prompt && hasPins(panel)) ? EdgePicker : CellPicker;
  return html`<${Picker} panel=${panel} prompt=${prompt} input=${edges} pen=${pen} />${tallies}`;
}

/**
 * A list that is longer than its paper shows its end.
 * @param {{panel: ListPanel}} props
 */
function WrittenLines({ panel }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight));
  return html`<ul class="written-lines" ref=${list} tabindex="0" aria-label=${panel.title}>${panel.lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}
