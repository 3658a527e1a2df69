import { useContext, useState } from "preact/hooks";
import { ARROWS, isPress } from "../base/events.js";
import { html } from "../base/html.js";
import { t } from "../base/words.js";
import { includes, nameOf, readPieces, SIDE } from "../paper/grid/cells.js";
import { ZoomableGrid } from "../paper/grid/zoomable-grid.js";
import { Hint } from "./hint.js";

/** @import { Cell, EdgesInput, GridPanel, Pen, Prompt } from "../base/types.js" */

/** @type {(edge: Cell[]) => Cell} */
const middleOf = ([from, to]) => [((from[0] + to[0] + 1) / 2) * SIDE, ((from[1] + to[1] + 1) / 2) * SIDE];

/**
 * A grid on which one of the open edges between two cells can be picked. Each is a diamond, so that together they leave
 * a finger nowhere to miss.
 * @param {{panel: GridPanel, prompt?: Prompt, input?: EdgesInput, pen: Pen}} props
 */
export function EdgePicker({ panel, prompt, input, pen }) {
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([0, 0]));
  const edges = input?.among ?? [];
  const middles = edges.map(middleOf);
  /** @type {(from: Cell, among: Cell[]) => Cell | undefined} */
  const nearest = (from, among) =>
    [...among].sort(
      (one, other) =>
        Math.hypot(one[0] - from[0], one[1] - from[1]) - Math.hypot(other[0] - from[0], other[1] - from[1]),
    )[0];
  const here = nearest(cursor, middles) ?? cursor;
  const current = middles.indexOf(here);
  /** @param {Cell[]} edge */
  const nameOfEdge = (edge) => edge.map((cell) => nameOf(panel.grid, cell)).join(":");
  /** @param {number} index */
  const draw = (index) => {
    if (pen.busy) return;
    setCursor(middles[index]);
    pen.play(`${prompt?.verb} ${nameOfEdge(edges[index])}`);
  };

  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const way = ARROWS[event.key];
    if (way) {
      const ahead = middles.filter(([x, y]) => (x - here[0]) * way[0] + (y - here[1]) * way[1] > 0);
      // Measured from a little way ahead and to one side, so that no two edges tie and every one can be reached.
      setCursor(nearest([here[0] + way[0] + way[1], here[1] + way[1] - way[0]], ahead) ?? here);
    } else if (isPress(event)) draw(current);
    else return;
    event.preventDefault();
  };

  const hint = useContext(Hint);
  const hinted = hint && hint.verb === prompt?.verb ? readPieces(panel.grid, hint.details).flat() : [];
  /** @type {(edge: Cell[], index: number) => boolean} */
  const standsOut = (edge, index) => (pen.busy ? index === current : edge.every((cell) => includes(hinted, cell)));
  const half = SIDE / 2;
  return html`
    <${ZoomableGrid} panel=${panel} chosen=${hinted}>
      <g class="edges" role="listbox" tabindex="0" aria-label=${panel.title} aria-busy=${pen.busy || edges.length === 0}
        aria-activedescendant=${edges.length > 0 ? `edge-${current}` : undefined} onKeyDown=${edges.length > 0 ? steer : undefined}>
        ${edges.map(
          (edge, index) => html`
            <g key=${String(edge)} id="edge-${index}" class="edge ${standsOut(edge, index) ? "chosen" : ""}" role="option" aria-selected=${index === current}
              aria-label=${t("match.edge", nameOfEdge(edge))} onClick=${() => draw(index)}>
              <path class="cell" d="M${middles[index][0] - half} ${middles[index][1]}l${half} ${-half}l${half} ${half}l${-half} ${half}z" />
              <path class="stroke" d="M${edge.map(([x, y]) => `${x * SIDE + half} ${y * SIDE + half}`).join("L")}" />
            </g>`,
        )}
      </g>
    <//>
    <ul class="unseen" aria-label=${t("match.marks")}>
      ${panel.marks.filter((mark) => mark.figure.type !== "pin").map((mark) => html`<li>${mark.label}: ${nameOfEdge(mark.cells)}</li>`)}
    </ul>`;
}
