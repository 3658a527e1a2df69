import { html } from "../html.js";
import { sketch } from "../scene/sketch.js";
import { areaOf, boundsOf, outlineOf, SIDE } from "./cells.js";

/** @import { Cell, GridMark } from "../types.js" */

const HATCHING = "M0.5 4L4 0.5M0.5 7.5L7.5 0.5M2.5 9.5L9.5 2.5M6 9.5L9.5 6";

/** @param {{mark: GridMark}} props */
export function MarkView({ mark }) {
  return html`<g class="mark ink-${mark.ink}">${figureOf(mark)}</g>`;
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
