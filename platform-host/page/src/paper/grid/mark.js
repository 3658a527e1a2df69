import { html } from "../../base/html.js";
import { useLook } from "../../look/look.js";
import { areaOf, boundsOf, middleOf, outlineOf, SIDE } from "./cells.js";
import { sketch } from "./sketch.js";

/** @import { Cell, GridMark } from "../../base/types.js" */

const HATCHING = "M0.5 4L4 0.5M0.5 7.5L7.5 0.5M2.5 9.5L9.5 2.5M6 9.5L9.5 6";

/** @param {GridMark} mark */
export const identityOf = (mark) => JSON.stringify([mark.cells, mark.figure, mark.ink]);

/** @param {Cell[]} cells */
export const lineThrough = (cells) => `M${cells.map((cell) => middleOf(cell).join(" ")).join("L")}`;

/** @param {Cell[]} cells */
const fromEndToEnd = (cells) => lineThrough([cells[0], cells[cells.length - 1]]);

/**
 * A highlighter's stroke under a line or a sign.
 * @param {{mark: GridMark}} props
 */
export function Highlighted({ mark: { figure, cells } }) {
  return figure.type === "link"
    ? html`<path class="fresh line" d=${fromEndToEnd(cells)} />`
    : html`<path class="fresh" d=${areaOf(cells)} />`;
}

/** @param {{mark: GridMark}} props */
export function MarkView({ mark }) {
  const { pictures } = useLook();
  const drawing = Object.hasOwn(pictures, mark.label) ? pictureOf(mark, pictures[mark.label]) : figureOf(mark);
  return html`<g class="mark ink-${mark.ink}">${drawing}</g>`;
}

/**
 * A variant's picture in place of a figure: stretched along a straight outline, and otherwise one in each cell.
 * @type {(mark: GridMark, path: string) => unknown}
 */
function pictureOf({ figure, cells }, path) {
  const picture = html`<path class="pictured" d=${path} />`;
  if (figure.type !== "outline") return inEach(cells, () => html`<g class="popping">${picture}</g>`);
  const { left, right, top, bottom } = boundsOf(cells);
  const lying =
    top === bottom
      ? `translate(${left * SIDE} ${top * SIDE})`
      : `translate(${left * SIDE} ${(bottom + 1) * SIDE}) rotate(-90)`;
  return html`
    <path class="wash" d=${areaOf(cells)} />
    ${left === right || top === bottom ? html`<g transform="${lying} scale(${cells.length} 1)">${picture}</g>` : inEach(cells, () => picture)}`;
}

/** @param {GridMark} mark */
function figureOf({ figure, cells }) {
  switch (figure.type) {
    case "doodle":
      return inEach(
        cells,
        (place) => html`
        ${figure.filled && html`<path class="solid" d=${figure.path} />`}
        <path class="stroke" pathLength="1" d=${sketch(figure.path, place)} />`,
      );
    case "outline":
      return html`
        <path class="wash" d=${areaOf(cells)} />
        ${figure.hatched && inEach(cells, (place) => html`<path class="stroke fine" pathLength="1" d=${sketch(HATCHING, place)} />`)}
        <path class="stroke" pathLength="1" d=${sketch(outlineOf(cells))} />`;
    case "frame": {
      const { left, top } = boundsOf(cells);
      return html`
        <path class="dashed" d=${outlineOf(cells)} />
        <circle class="badge" cx=${left * SIDE + 2} cy=${top * SIDE + 2} r="3" />
        <text class="caption" x=${left * SIDE + 2} y=${top * SIDE + 2}>${figure.caption}</text>`;
    }
    case "writing":
      return inEach(cells, () => html`<text class="written" x=${SIDE / 2} y=${SIDE / 2}>${figure.symbol}</text>`);
    case "pin":
      return inEach(cells, () => html`<circle class="solid" cx=${SIDE / 2} cy=${SIDE / 2} r="0.8" />`);
    case "link":
      return html`<path class="stroke" pathLength="1" d=${sketch(fromEndToEnd(cells))} />`;
    case "path": {
      const line = lineThrough(figure.points.map(({ x, y }) => [x, y]));
      return html`
        ${figure.pen === "filling" && html`<path class="wash" d=${line} />`}
        <path class="stroke ${figure.pen}" pathLength="1" d=${figure.pen === "exact" ? line : sketch(line)} />`;
    }
    case "patch": {
      const { left, right, top, bottom } = boundsOf(cells);
      return html`
        <rect class="wash" x=${(left + 0.5) * SIDE} y=${(top + 0.5) * SIDE} width=${(right - left) * SIDE} height=${(bottom - top) * SIDE} />
        <text class="caption" x=${((left + right + 1) * SIDE) / 2} y=${((top + bottom + 1) * SIDE) / 2}>${figure.caption}</text>`;
    }
    case "highlight":
      return html`<path class="highlight" d=${areaOf(cells)} />`;
  }
}

/**
 * @param {Cell[]} cells
 * @param {(place: string) => unknown} draw
 */
function inEach(cells, draw) {
  return cells.map(([x, y]) => html`<g transform="translate(${x * SIDE} ${y * SIDE})">${draw(`${x},${y}`)}</g>`);
}
