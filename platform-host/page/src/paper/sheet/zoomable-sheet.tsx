import type { ComponentChildren } from "preact";
import type { Box, SheetPanel } from "../../base/wire";
import { Zoomable } from "../zoom/zoomable";

// In pixels to a millimetre.
const EASY_SCALE = 1.75;
const SMALL_SCALE = 1.4;

type ZoomableSheetProps = {
  panel: SheetPanel;
  follow?: Box;
  alone?: boolean;
  children: ComponentChildren;
};

/**
 * The room for a sheet, whether it lies open or is being folded.
 * `follow` is in millimetres, and with `alone` nothing else matters, so a small sheet opens zoomed to it.
 */
export function ZoomableSheet({
  panel: { title, width, height, creased },
  follow,
  alone,
  children,
}: ZoomableSheetProps) {
  const part = follow && {
    left: follow.left / width,
    top: follow.top / height,
    right: follow.right / width,
    bottom: follow.bottom / height,
  };
  return (
    <section class={`papers sheet-scene ${creased ? "" : "flat-sheet"}`} aria-label={title}>
      <Zoomable
        ratio={width / height}
        easyWidth={EASY_SCALE * width}
        leastWidth={alone ? SMALL_SCALE * width : 0}
        follow={part}
      >
        <div class="sheet-frame">{children}</div>
      </Zoomable>
    </section>
  );
}
