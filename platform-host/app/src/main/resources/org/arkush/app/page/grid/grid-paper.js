import { html } from "../html.js";
import { sketch } from "../scene/sketch.js";
import { SIDE } from "./cells.js";
import { MarkView } from "./mark.js";

/** @import { GridPanel } from "../types.js" */

/** @param {GridPanel} panel */
export const hasPins = (panel) => panel.marks.some((mark) => mark.figure.type === "pin");

/**
 * Squared paper with a panel's frame, labels and marks. Its children lie on top, in the same units.
 * @param {{panel: GridPanel, children?: import("preact").ComponentChildren}} props
 */
export function GridPaper({ panel, children }) {
  const { grid, marks } = panel;
  // Pins stand where the paper's lines cross, and need no frame.
  const shift = hasPins(panel) ? SIDE / 2 : 0;
  const width = grid.letters.length * SIDE;
  const height = grid.height * SIDE;
  const rows = Array.from({ length: grid.height }, (_, row) => row);
  const upright = Array.from(
    { length: grid.letters.length + 1 },
    (_, line) => `M${line * SIDE} ${-SIDE}V${height + 3}`,
  );
  const level = [...rows, grid.height].map((line) => `M${-SIDE} ${line * SIDE}H${width + 3}`);
  // A highlighter goes under the ink. A mark keeps its key, so that only new ones are seen being drawn.
  const inOrder = [...marks].sort(
    (one, other) => Number(other.figure.type === "highlight") - Number(one.figure.type === "highlight"),
  );
  const byKey = new Map(inOrder.map((mark) => [JSON.stringify([mark.cells, mark.figure, mark.ink]), mark]));
  return html`
    <svg class="grid" viewBox="${-SIDE} ${-SIDE} ${width + SIDE + 3} ${height + SIDE + 3}">
      <g aria-hidden="true">
        <path class="squares" d=${upright.join("") + level.join("")} transform="translate(${shift} ${shift})" />
        ${shift === 0 && html`<path class="stroke ink-neutral" d=${sketch(`M0 0H${width}V${height}H0Z`)} />`}
        ${[...grid.letters].map((letter, column) => html`<text class="label" x=${(column + 0.5) * SIDE} y=${-SIDE / 2}>${letter}</text>`)}
        ${rows.map((row) => html`<text class="label" x=${-SIDE / 2} y=${(row + 0.5) * SIDE}>${row + 1}</text>`)}
        <g class="marks">${[...byKey].map(([key, mark]) => html`<${MarkView} key=${key} mark=${mark} />`)}</g>
      </g>
      ${children}
    </svg>`;
}
