import { useContext, useEffect, useState } from "preact/hooks";
import type { Fold, Half, SheetPanel } from "../../base/wire";
import { boxOfHalf } from "./geometry";
import { SheetRotation, sideOnScreen, viewBoxOf } from "./rotation";
import { SheetPaper } from "./sheet-paper";

/** The whole fold. The stylesheet's keyframes take their length from this. */
export const FOLD_MS = 1500;
/** The moment, while the sheet is shut, at which the result appears. */
const SHUT_MS = FOLD_MS * 0.42;

const HALVES: Half[] = ["left", "right"];

/** One half turns over onto the other, the ink prints or shows through, and the sheet opens on the result. */
export function FoldingSheet({ before, after, fold }: { before: SheetPanel; after: SheetPanel; fold: Fold }) {
  const [shut, setShut] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShut(true), SHUT_MS);
    return () => clearTimeout(timer);
  }, []);

  const rotation = useContext(SheetRotation);
  return (
    <div
      class={`folding ${fold.againstTheLight ? "to-the-light" : "pressed"}`}
      style={{ "--fold-time": `${FOLD_MS}ms` }}
      aria-hidden="true"
    >
      {HALVES.map((half) => (
        <div key={half} class={`half at-${sideOnScreen(half, rotation)} ${half === fold.flap ? "flap" : "bed"}`}>
          <SheetPaper
            panel={shut ? after : before}
            fresh={fold.ink}
            crop={viewBoxOf(boxOfHalf(half, after), rotation)}
          />
        </div>
      ))}
    </div>
  );
}
