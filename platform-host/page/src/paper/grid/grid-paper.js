import { html } from "../../base/html.js";
import { useLook } from "../../look/look.js";
import { columnsOf, labelOf, SIDE } from "./cells.js";
import { Highlighted, identityOf, MarkView } from "./mark.js";
import { sketch } from "./sketch.js";

/** @import { GridPanel } from "../../base/types.js" */

/** How many squares the paper runs on past the grid, to be cut off by whatever holds it. */
const PAPER_AROUND = 14;
/** The room beside a grid where there are no labels. */
export const RIM = 3;

/** @param {GridPanel} panel */
export const hasPins = (panel) => panel.marks.some((mark) => mark.figure.type === "pin");

/**
 * A grid's extent with the room around it.
 * @type {(grid: import("../../base/types.js").Grid, labelled: boolean) => {x: number, y: number, width: number, height: number}}
 */
export function frameOf({ width, height }, labelled) {
  const margin = labelled ? SIDE : RIM;
  return { x: -margin, y: -margin, width: width * SIDE + margin + RIM, height: height * SIDE + margin + RIM };
}

/**
 * Squared paper with a panel's frame, labels and marks. Its children lie on top, in the same units.
 * @param {{panel: GridPanel, bare?: boolean, crop?: string, children?: import("preact").ComponentChildren}} props `bare` leaves the labels out
 */
export function GridPaper({ panel, bare, crop, children }) {
  const labelled = !useLook().forChildren && !bare;
  const { grid, marks } = panel;
  // A lattice's points lie where the paper's lines cross, and need no frame.
  const shift = panel.lattice || hasPins(panel) ? SIDE / 2 : 0;
  const width = grid.width * SIDE;
  const height = grid.height * SIDE;
  const rows = Array.from({ length: grid.height }, (_, row) => row);
  // A highlighter goes under the ink. A mark keeps its key, so that only new ones are seen being drawn.
  const { lines, others } = withLinesHighlighted(marks);
  const inOrder = others.sort(
    (one, other) => Number(other.figure.type === "highlight") - Number(one.figure.type === "highlight"),
  );
  const byKey = new Map(inOrder.map((mark) => [identityOf(mark), mark]));
  return html`
    <svg class="grid" viewBox=${crop ?? Object.values(frameOf(grid, labelled)).join(" ")}>
      <g aria-hidden="true">
        <g transform="translate(${shift} ${shift})">
          <path class="squares faint" d=${squares(grid, PAPER_AROUND)} />
          ${!hasPins(panel) && html`<path class="squares" d=${squares(shift ? { ...grid, width: grid.width - 1, height: grid.height - 1 } : grid, 0)} />`}
        </g>
        ${shift === 0 && html`<path class="stroke ink-neutral" d=${sketch(`M0 0H${width}V${height}H0Z`)} />`}
        ${labelled && columnsOf(grid).map((column) => html`<text class="label" x=${(column + 0.5) * SIDE} y=${-SIDE / 2}>${labelOf(grid, column)}</text>`)}
        ${labelled && rows.map((row) => html`<text class="label" x=${-SIDE / 2} y=${(row + 0.5) * SIDE}>${row + 1}</text>`)}
        ${[...marks.filter((mark) => mark.fresh), ...lines].map((mark) => html`<${Highlighted} mark=${mark} />`)}
        <g class="marks">${[...byKey].map(([key, mark]) => html`<${MarkView} key=${key} mark=${mark} />`)}</g>
      </g>
      ${children}
    </svg>`;
}

/**
 * A highlighter follows the line between two cells, if there is one, and does not fill them.
 * @param {GridPanel["marks"]} marks
 */
function withLinesHighlighted(marks) {
  const links = new Map(marks.filter(({ figure }) => figure.type === "link").map((link) => [`${link.cells}`, link]));
  /** @param {GridPanel["marks"][number]} mark */
  const lineUnder = ({ figure, cells }) => (figure.type === "highlight" && links.get(`${cells}`)) || undefined;
  return { lines: marks.flatMap((mark) => lineUnder(mark) ?? []), others: marks.filter((mark) => !lineUnder(mark)) };
}

/**
 * The paper's lines over a grid and so many squares around it.
 * @type {(grid: import("../../base/types.js").Grid, around: number) => string}
 */
function squares({ width, height }, around) {
  /** @param {number} cells */
  const linesOver = (cells) => Array.from({ length: cells + 2 * around + 1 }, (_, line) => (line - around) * SIDE);
  const [xs, ys] = [linesOver(width), linesOver(height)];
  return [...xs.map((x) => `M${x} ${ys[0]}V${ys.at(-1)}`), ...ys.map((y) => `M${xs[0]} ${y}H${xs.at(-1)}`)].join("");
}
