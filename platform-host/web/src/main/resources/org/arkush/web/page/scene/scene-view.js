import { html } from "../base/html.js";
import { Hint, useHint } from "../inputs/hint.js";
import { GridScene } from "./grid-scene.js";
import { useKeptFocus } from "./kept-focus.js";
import { SheetScene } from "./sheet-scene.js";

/** @import { Panel, Pen, Prompt } from "../base/types.js" */

/**
 * Draws any game's panels, and asks for its prompts on them. A prompt that needs no paper goes with the first sheet, or
 * else with the grids.
 * @param {{panels: Panel[], folded?: Panel[], prompts: Prompt[], pen: Pen, shared: boolean}} props
 */
export function SceneView({ panels, folded, prompts, pen: plainPen, shared }) {
  const [hint, pen] = useHint(prompts, plainPen);
  const scene = useKeptFocus();
  const sheets = panels.filter((panel) => panel.type === "sheet");
  const grids = panels.filter((panel) => panel.type !== "sheet");
  /** @param {Prompt} prompt */
  const homeOf = ({ input }) => ("panel" in input ? sheets.find((sheet) => sheet.id === input.panel) : sheets[0]);
  return html`
    <${Hint.Provider} value=${hint}><div class="scene" ref=${scene}>
      ${sheets.map(
        (sheet) => html`
          <${SheetScene} key=${sheet.id} panel=${sheet} folded=${folded?.find((panel) => panel.id === sheet.id)}
            prompts=${prompts.filter((prompt) => homeOf(prompt) === sheet)} pen=${pen} />`,
      )}
      ${(grids.length > 0 || sheets.length === 0) && html`<${GridScene} panels=${grids} prompts=${prompts.filter((prompt) => !homeOf(prompt))} pen=${pen} shared=${shared} />`}
    </div><//>`;
}
