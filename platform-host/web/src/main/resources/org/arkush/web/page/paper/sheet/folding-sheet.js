import { useEffect, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { layOut } from "./geometry.js";
import { SheetPaper } from "./sheet-paper.js";

/** @import { Fold, SheetPanel } from "../../base/types.js" */
/** @import { Turn } from "./geometry.js" */

/** The whole fold. The stylesheet's keyframes take their length from this. */
export const FOLD_MS = 2400;
/** The moment, while the sheet is shut, at which the result appears. */
const SHUT_MS = FOLD_MS * 0.42;

/**
 * One half turns over onto the other, the ink prints or shows through, and the sheet opens on the result.
 * @param {{before: SheetPanel, after: SheetPanel, fold: Fold, turn: Turn}} props
 */
export function FoldingSheet({ before, after, fold, turn }) {
  const [shut, setShut] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShut(true), SHUT_MS);
    return () => clearTimeout(timer);
  }, []);

  const { width, height } = layOut(after, turn);
  const crops = turn
    ? { top: `0 0 ${width} ${height / 2}`, bottom: `0 ${height / 2} ${width} ${height / 2}` }
    : { left: `0 0 ${width / 2} ${height}`, right: `${width / 2} 0 ${width / 2} ${height}` };
  const flap = turn ? (fold.flap === turn ? "bottom" : "top") : fold.flap;
  return html`
    <div class="folding ${fold.againstTheLight ? "to-the-light" : "pressed"}" style=${{ "--fold-time": `${FOLD_MS}ms` }} aria-hidden="true">
      ${Object.entries(crops).map(
        ([side, crop]) => html`
          <div key=${side} class="half ${side} ${side === flap ? "flap" : "bed"}">
            <${SheetPaper} panel=${shut ? after : before} turn=${turn} fresh=${fold.ink} crop=${crop} />
          </div>`,
      )}
    </div>`;
}
