import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Box, SheetPanel } from "../../base/wire";
import { Zoomable } from "../zoom/zoomable";
import { asRect, boxOfSheet } from "./geometry";
import { rotatedBox, SheetRotation } from "./rotation";

/** In pixels to a millimetre. */
const EASY_SCALE = 1.75;

type ZoomableSheetProps = {
  panel: SheetPanel;
  /** A part to keep in view, in the sheet's millimetres. */
  follow?: Box;
  children: ComponentChildren;
};

/** The room for a sheet, whether it lies open or is being folded. */
export function ZoomableSheet({ panel, follow, children }: ZoomableSheetProps) {
  const rotation = useContext(SheetRotation);
  const { x, y, width, height } = asRect(rotatedBox(boxOfSheet(panel), rotation));
  const inShares = ({ left, top, right, bottom }: Box): Box => ({
    left: (left - x) / width,
    top: (top - y) / height,
    right: (right - x) / width,
    bottom: (bottom - y) / height,
  });
  return (
    <section class={`papers sheet-scene ${panel.creased ? "folded-sheet" : "flat-sheet"}`} aria-label={panel.title}>
      <Zoomable
        ratio={width / height}
        easyWidth={EASY_SCALE * width}
        follow={follow && inShares(rotatedBox(follow, rotation))}
      >
        <div class="sheet-frame">{children}</div>
      </Zoomable>
    </section>
  );
}
