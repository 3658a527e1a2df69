import { useRef } from "preact/hooks";
import { html } from "../base/html.js";
import { UPRIGHT, useMedia } from "../base/room.js";
import { Instruction } from "../inputs/instruction.js";
import { Orders } from "../inputs/orders.js";
import { PlainPrompts } from "../inputs/plain-prompts.js";
import { TokenArranger } from "../inputs/token-arranger.js";
import { InTray } from "../inputs/tray.js";
import { SpokenMarks } from "../paper/sheet/spoken.js";
import { TallyView } from "../paper/tally.js";

/** @import { Pen, Prompt, SheetPanel } from "../base/types.js" */
/** @import { Turn } from "../paper/sheet/geometry.js" */

/**
 * A sheet with its prompts and its rosters.
 * @param {{panel: SheetPanel, folded?: SheetPanel, prompts: Prompt[], pen: Pen, children: import("preact").ComponentChildren}} props `folded` is the sheet as a fold that is under way will leave it
 */
export function SheetScene({ panel, folded, prompts, pen, children }) {
  const turn = useTurn(panel, prompts);
  const [first] = prompts;
  return html`
    <div class="others">
      ${children}
      <div class="paper rosters" tabindex="0">
        ${panel.rosters.map(
          (roster) => html`
            <div class="ink-${roster.ink}">
              <h2>${roster.title}</h2>
              ${roster.tallies.map((tally) => html`<${TallyView} tally=${tally} />`)}
            </div>`,
        )}
      </div>
    </div>
      ${
        first?.input.type === "tokens"
          ? html`<${Instruction} text=${first.instruction} />
              <${TokenArranger} key=${panel.marks.length} panel=${panel} prompt=${first} input=${first.input} pen=${pen} turn=${turn} />
              <${InTray}><${PlainPrompts} prompts=${prompts} pen=${pen} /><//>`
          : html`<${Orders} panel=${panel} folded=${folded} prompts=${prompts} pen=${pen} turn=${turn} />`
      }
      <${SpokenMarks} panel=${panel} />`;
}

/**
 * On an upright phone, the half that was last drawn on from this screen lies at the bottom.
 * @type {(panel: SheetPanel, prompts: Prompt[]) => Turn}
 */
function useTurn(panel, prompts) {
  const upright = useMedia(UPRIGHT);
  const near = useRef(panel.near);
  for (const { input } of prompts) {
    if ("within" in input) near.current = input.within.left + input.within.right < panel.width ? "left" : "right";
  }
  return upright ? near.current : null;
}
