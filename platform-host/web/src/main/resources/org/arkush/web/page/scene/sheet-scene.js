import { useEffect, useRef, useState } from "preact/hooks";
import { html } from "../base/html.js";
import { UPRIGHT_PHONE } from "../base/in-sight.js";
import { Instruction } from "../inputs/hint.js";
import { Orders } from "../inputs/orders.js";
import { PlainPrompts } from "../inputs/plain-prompts.js";
import { TokenArranger } from "../inputs/token-arranger.js";
import { SpokenMarks } from "../paper/sheet/spoken.js";
import { TallyView } from "../paper/tally.js";

/** @import { Pen, Prompt, SheetPanel } from "../base/types.js" */
/** @import { Turn } from "../paper/sheet/geometry.js" */

/**
 * A sheet with its prompts and its rosters.
 * @param {{panel: SheetPanel, folded?: SheetPanel, prompts: Prompt[], pen: Pen}} props `folded` is the sheet as a fold that is under way will leave it
 */
export function SheetScene({ panel, folded, prompts, pen }) {
  const turn = useTurn(panel, prompts);
  const [first] = prompts;
  return html`
    <section class="sheet-scene ${turn ? "turned" : ""}" aria-label=${panel.title} style=${{ "--long": panel.width, "--short": panel.height }}>
      ${
        first?.input.type === "tokens"
          ? html`<${Instruction} text=${first.instruction} />
              <${TokenArranger} key=${panel.marks.length} panel=${panel} prompt=${first} input=${first.input} pen=${pen} turn=${turn} />
              <div class="buttons"><${PlainPrompts} prompts=${prompts} pen=${pen} /></div>`
          : html`<${Orders} panel=${panel} folded=${folded} prompts=${prompts} pen=${pen} turn=${turn} />`
      }
      <${SpokenMarks} panel=${panel} />
      <div class="rosters">
        ${panel.rosters.map(
          (roster) => html`
            <div class="paper ink-${roster.ink}">
              <h2>${roster.title}</h2>
              ${roster.tallies.map((tally) => html`<${TallyView} tally=${tally} />`)}
            </div>`,
        )}
      </div>
    </section>`;
}

/**
 * On an upright phone, the half that was last drawn on from this screen lies at the bottom.
 * @type {(panel: SheetPanel, prompts: Prompt[]) => Turn}
 */
function useTurn(panel, prompts) {
  const [upright, setUpright] = useState(UPRIGHT_PHONE.matches);
  const near = useRef(panel.near);
  useEffect(() => {
    const follow = () => setUpright(UPRIGHT_PHONE.matches);
    UPRIGHT_PHONE.addEventListener("change", follow);
    return () => UPRIGHT_PHONE.removeEventListener("change", follow);
  }, []);
  for (const { input } of prompts) {
    if ("within" in input) near.current = input.within.left + input.within.right < panel.width ? "left" : "right";
  }
  return upright ? near.current : null;
}
