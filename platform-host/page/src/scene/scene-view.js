import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { ROOMY, useMedia } from "../base/room.js";
import { Hint } from "../inputs/hint.js";
import { useKeptFocus } from "../inputs/kept-focus.js";
import { Lesson, useLesson } from "../inputs/lesson.js";
import { GridScene } from "./grid-scene.js";
import { useLead } from "./lead.js";
import { SheetScene } from "./sheet-scene.js";
import { Overview, Thumbnails } from "./thumbnails.js";

/** @import { Panel, Pen, Prompt } from "../base/types.js" */

/**
 * Draws any game's panels, and asks for its prompts on them. One panel leads; the others are thumbnails unless there is
 * room for them too.
 * @param {{panels: Panel[], folded?: Panel[], prompts: Prompt[], pen: Pen}} props
 */
export function SceneView({ panels, folded, prompts, pen: plainPen }) {
  const [lesson, pen] = useLesson(prompts, plainPen);
  const roomy = useMedia(ROOMY);
  const [wanted, setWanted] = useState("");
  const hint = useContext(Hint);
  useLayoutEffect(() => setWanted(hint?.verb ?? ""), [hint]);
  useKeptFocus();

  const onPaper = prompts.filter((prompt) => panelOf(prompt));
  const active = onPaper.find((prompt) => prompt.verb === wanted) ?? onPaper[0];
  const [lead, setLead] = useLead(panels, panelOf(active));
  const grids = panels.filter((panel) => panel.type !== "sheet");
  const sideBySide = roomy || panels.every((panel) => panel.type === "list");
  const large = lead && (lead.type === "sheet" || !sideBySide) ? [lead] : grids;
  const thumbnails = html`<${Thumbnails} panels=${panels.filter((panel) => !large.includes(panel))} target=${panelOf(active)} onChoose=${setLead} />${!roomy && html`<${Overview} panel=${lead} />`}`;

  return html`
    <${Lesson.Provider} value=${lesson}><div class="scene">
      ${
        lead?.type === "sheet"
          ? html`<${SheetScene} key=${lead.id} panel=${lead} folded=${folded?.find((panel) => panel.id === lead.id)}
              prompts=${prompts.filter((prompt) => (panelOf(prompt) || lead.id) === lead.id)} pen=${pen}>${thumbnails}<//>`
          : html`<${GridScene} panels=${large} prompts=${prompts} active=${active} onWanted=${setWanted} pen=${pen}>${thumbnails}<//>`
      }
    </div><//>`;
}

/** @param {Prompt} [prompt] */
const panelOf = (prompt) => (prompt && "panel" in prompt.input ? prompt.input.panel : "");
