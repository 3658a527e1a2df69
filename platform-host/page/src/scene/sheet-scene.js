import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { Instruction } from "../inputs/instruction.js";
import { Lesson } from "../inputs/lesson.js";
import { LineDrawer } from "../inputs/line-drawer.js";
import { Orders } from "../inputs/orders.js";
import { PlainPrompts } from "../inputs/plain-prompts.js";
import { TokenArranger } from "../inputs/token-arranger.js";
import { InTray } from "../inputs/tray.js";
import { centreOf, halfOf } from "../paper/sheet/geometry.js";
import { Mirror } from "../paper/sheet/mirror.js";
import { SpokenMarks } from "../paper/sheet/spoken.js";
import { TallyView } from "../paper/tally.js";

/** @import { Pen, Prompt, SheetPanel } from "../base/types.js" */
/** @import { Slip } from "../inputs/gesture.js" */

/**
 * A sheet with its prompts and its rosters.
 * @param {{panel: SheetPanel, folded?: SheetPanel, prompts: Prompt[], pen: Pen, children: import("preact").ComponentChildren}} props `folded` is the sheet as a fold that is under way will leave it
 */
export function SheetScene({ panel, folded, prompts, pen, children }) {
  const lesson = useContext(Lesson);
  const [slip, setSlip] = useState(/** @type {Slip | null} */ (null));
  useLayoutEffect(() => setSlip(null), [pen.busy]);
  const [first] = prompts;
  const showsMirror = panel.creased && first?.input.type === "spot" && (lesson || slip?.onOtherHalf);
  return html`
    <div class="others">
      ${children}
      ${
        showsMirror && "within" in first.input
          ? html`<${Mirror} key=${slip?.reason} own=${halfOf(centreOf(first.input.within), panel)} />`
          : panel.rosters.length > 0 && html`<${Rosters} panel=${panel} />`
      }
    </div>
    ${
      first?.input.type === "tokens"
        ? html`<${Instruction} text=${first.instruction} />
            <${TokenArranger} key=${panel.marks.length} panel=${panel} prompt=${first} input=${first.input} pen=${pen} />
            <${InTray}><${PlainPrompts} prompts=${prompts} pen=${pen} /><//>`
        : first?.input.type === "freehand"
          ? html`<${LineDrawer} key=${JSON.stringify(first.input)} panel=${panel} prompt=${first} input=${first.input} pen=${pen} />
              <${InTray}><${PlainPrompts} prompts=${prompts} pen=${pen} /><//>`
          : html`<${Orders} panel=${panel} folded=${folded} prompts=${prompts} pen=${pen} slip=${slip} onSlip=${setSlip} />`
    }
    <${SpokenMarks} panel=${panel} />`;
}

/** @param {{panel: SheetPanel}} props */
function Rosters({ panel }) {
  return html`
    <div class="paper rosters" tabindex="0">
      ${panel.rosters.map(
        (roster) => html`
          <div class="ink-${roster.ink}">
            <h2>${roster.title}</h2>
            ${roster.tallies.map((tally) => html`<${TallyView} tally=${tally} />`)}
          </div>`,
      )}
    </div>`;
}
