import { useEffect, useState } from "preact/hooks";
import type { Fold, SheetPanel } from "../../base/wire";
import { SheetPaper } from "./sheet-paper";

/** The whole fold. The stylesheet's keyframes take their length from this. */
export const FOLD_MS = 1500;
/** The moment, while the sheet is shut, at which the result appears. */
const SHUT_MS = FOLD_MS * 0.42;

/** One half turns over onto the other, the ink prints or shows through, and the sheet opens on the result. */
export function FoldingSheet({ before, after, fold }: { before: SheetPanel; after: SheetPanel; fold: Fold }) {
  const [shut, setShut] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShut(true), SHUT_MS);
    return () => clearTimeout(timer);
  }, []);

  const { width, height } = after;
  const crops = { left: `0 0 ${width / 2} ${height}`, right: `${width / 2} 0 ${width / 2} ${height}` };
  return (
    <div
      class={`folding ${fold.againstTheLight ? "to-the-light" : "pressed"}`}
      style={{ "--fold-time": `${FOLD_MS}ms` }}
      aria-hidden="true"
    >
      {Object.entries(crops).map(([side, crop]) => (
        <div key={side} class={`half ${side} ${side === fold.flap ? "flap" : "bed"}`}>
          <SheetPaper panel={shut ? after : before} fresh={fold.ink} crop={crop} />
        </div>
      ))}
    </div>
  );
}
