import { html } from "../../base/html.js";
import { useLook } from "../../look/look.js";
import { Zoomable } from "../zoom/zoomable.js";
import { boundsOf, SIDE } from "./cells.js";
import { frameOf, GridPaper } from "./grid-paper.js";

/** @import { Cell, GridPanel } from "../../base/types.js" */

/** The widths of a cell, in pixels, that suit a finger, and under which no mark can be made out. */
const EASY = 36;
const LEAST = 14;

/**
 * A grid that fills its room. When zoomed in, it follows the cells being chosen, or else the latest marks.
 * @param {{panel: GridPanel, chosen?: Cell[], children?: import("preact").ComponentChildren}} props
 */
export function ZoomableGrid({ panel, chosen = [], children }) {
  const { x, y, width, height } = frameOf(panel.grid, !useLook().forChildren);
  const latest =
    panel.marks.findLast((mark) => mark.figure.type === "highlight") ?? panel.marks.findLast((mark) => mark.fresh);
  const cells = chosen.length > 0 ? chosen : latest?.cells;
  const part = cells && boundsOf(cells);
  const follow = part && {
    left: (part.left * SIDE - x) / width,
    top: (part.top * SIDE - y) / height,
    right: ((part.right + 1) * SIDE - x) / width,
    bottom: ((part.bottom + 1) * SIDE - y) / height,
  };
  return html`
    <${Zoomable} ratio=${width / height} easyWidth=${(EASY * width) / SIDE} leastWidth=${(LEAST * width) / SIDE} follow=${follow}>
      <${GridPaper} panel=${panel}>${children}<//>
    <//>`;
}
