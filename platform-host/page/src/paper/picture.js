import { html } from "../base/html.js";
import { boundsOf, SIDE } from "./grid/cells.js";
import { GridPaper } from "./grid/grid-paper.js";
import { closeUpOf, FoldArrows } from "./sheet/illustration.js";
import { SheetPaper } from "./sheet/sheet-paper.js";

const MOST_LINES = 6;
/** A grid with more cells across than this is too fine to be shown whole. */
const MOST_CELLS = 10;

/**
 * A panel as a decoration, with nothing to press or to read out. A sheet is shown close up, or if it is `explained`
 * whole and with its last fold drawn in. With `whole`, nothing of any panel is cut off.
 * @param {{panel: import("../base/types.js").Panel, explained?: boolean, whole?: boolean}} props
 */
export function Picture({ panel, explained, whole }) {
  return html`<div class="picture of-${panel.type}" aria-hidden="true">${drawing()}</div>`;

  function drawing() {
    switch (panel.type) {
      case "list":
        return html`<ul class="written-lines">${panel.lines.slice(whole ? 0 : -MOST_LINES).map((line) => html`<li>${line}</li>`)}</ul>`;
      case "grid":
        return html`<${GridPaper} panel=${panel} bare=${!whole} crop=${whole ? undefined : busyPartOf(panel)} />`;
      case "sheet":
        return explained
          ? html`<${SheetPaper} panel=${panel}><${FoldArrows} panel=${panel} /><//>`
          : html`<${SheetPaper} panel=${panel} crop=${whole || !panel.creased ? undefined : closeUpOf(panel)} />`;
    }
  }
}

/**
 * The view box around a large grid's marks.
 * @param {import("../base/types.js").GridPanel} panel
 */
function busyPartOf({ grid, marks }) {
  if (grid.width <= MOST_CELLS || marks.length === 0) return undefined;
  const { left, right, top, bottom } = boundsOf(marks.flatMap((mark) => mark.cells));
  const across = Math.max(right - left + 2, bottom - top + 2, MOST_CELLS - 3);
  return [(left + right + 1 - across) / 2, (top + bottom + 1 - across) / 2, across, across]
    .map((cells) => cells * SIDE)
    .join(" ");
}
