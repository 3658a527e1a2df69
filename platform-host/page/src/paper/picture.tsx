import type { VNode } from "preact";
import type { GridPanel, Panel } from "../base/wire";
import { boundsOf, SIDE } from "./grid/cells";
import { GridPaper } from "./grid/grid-paper";
import { closeUpOf, FoldArrows } from "./sheet/illustration";
import { SheetPaper } from "./sheet/sheet-paper";

const MOST_LINES = 6;
/** A grid with more cells across than this is too fine to be shown whole. */
const MOST_CELLS = 10;

/**
 * A panel as a decoration, with nothing to press or to read out. A sheet is shown close up, or if it is `explained`
 * whole and with its last fold drawn in. With `whole`, nothing of any panel is cut off.
 */
export function Picture({ panel, explained, whole }: { panel: Panel; explained?: boolean; whole?: boolean }) {
  return (
    <div class={`picture of-${panel.type}`} aria-hidden="true">
      {drawing()}
    </div>
  );

  function drawing(): VNode {
    switch (panel.type) {
      case "list":
        return (
          <ul class="written-lines">
            {panel.lines.slice(whole ? 0 : -MOST_LINES).map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        );
      case "grid":
        return <GridPaper panel={panel} bare={!whole} crop={whole ? undefined : busyPartOf(panel)} />;
      case "sheet":
        return explained ? (
          <SheetPaper panel={panel}>
            <FoldArrows panel={panel} />
          </SheetPaper>
        ) : (
          <SheetPaper panel={panel} crop={whole || !panel.creased ? undefined : closeUpOf(panel)} />
        );
    }
  }
}

/** The view box around a large grid's marks. */
function busyPartOf({ grid, marks }: GridPanel) {
  if (grid.places || grid.width <= MOST_CELLS || marks.length === 0) return undefined;
  const { left, right, top, bottom } = boundsOf(marks.flatMap((mark) => mark.cells));
  const across = Math.max(right - left + 2, bottom - top + 2, MOST_CELLS - 3);
  return [(left + right + 1 - across) / 2, (top + bottom + 1 - across) / 2, across, across]
    .map((cells) => cells * SIDE)
    .join(" ");
}
