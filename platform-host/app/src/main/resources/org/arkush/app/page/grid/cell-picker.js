import { useLayoutEffect, useState } from "preact/hooks";
import { html } from "../html.js";
import { t } from "../words.js";
import { ARROWS, clamp, includes, nameOf, readPieces, SIDE } from "./cells.js";
import { GridPaper } from "./grid-paper.js";

/** @import { Cell, GridPanel, Pen, Prompt } from "../types.js" */

/**
 * A grid whose cells can be read one by one, and picked if a prompt asks for cells. One cell in plain sight is played
 * at once; anything more is gathered and then confirmed.
 * @param {{panel: GridPanel, prompt?: Prompt, pen: Pen}} props
 */
export function CellPicker({ panel, prompt, pen }) {
  const { grid } = panel;
  const input = prompt?.input.type === "cells" ? prompt.input : undefined;
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([0, 0]));
  const [picked, setPicked] = useState(/** @type {Cell[]} */ ([]));
  const gathers = input !== undefined && (input.count > 1 || prompt?.secret);
  useLayoutEffect(() => setPicked([]), [prompt?.verb]);

  /** @param {Cell[]} cells */
  const play = (cells) => pen.play(`${prompt?.verb} ${cells.map((cell) => nameOf(grid, cell)).join(" ")}`);
  /** @param {Cell} cell */
  const pick = (cell) => {
    setCursor(cell);
    if (!input || !includes(input.among, cell)) return;
    if (!gathers) play([cell]);
    else if (includes(picked, cell)) setPicked(picked.filter((other) => !includes([cell], other)));
    else setPicked([...picked, cell].slice(-input.count));
  };
  const pickAtRandom = async () => {
    const details = await pen.suggest(prompt?.verb ?? "");
    if (details) setPicked(readPieces(grid, details).flat());
  };
  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const step = ARROWS[event.key];
    if (step) {
      const column = clamp(cursor[0] + step[0], 0, grid.letters.length - 1);
      const row = clamp(cursor[1] + step[1], 0, grid.height - 1);
      /** @type {SVGElement} */ (/** @type {Element} */ (event.currentTarget).children[row].children[column]).focus();
    } else if (event.key === "Enter" || event.key === " ") pick(cursor);
    else return;
    event.preventDefault();
  };

  const labels = labelsByCell(panel);
  const open = new Set(input?.among.map(String));
  /** @param {Cell} cell */
  const cellView = (cell) => html`
    <rect role="gridcell" x=${cell[0] * SIDE} y=${cell[1] * SIDE} width=${SIDE} height=${SIDE}
      class="cell ${open.has(String(cell)) ? "open" : ""}" data-cell=${nameOf(grid, cell)}
      tabindex=${includes([cursor], cell) ? 0 : -1} aria-selected=${gathers ? includes(picked, cell) : undefined}
      aria-label=${[nameOf(grid, cell), ...(labels.get(String(cell)) ?? [])].join(", ")}
      onFocus=${() => setCursor(cell)} onClick=${() => pick(cell)} />`;

  return html`
    <${GridPaper} panel=${panel}>
      <g role="grid" aria-label=${panel.title} aria-busy=${pen.busy} onKeyDown=${steer}>
        ${Array.from({ length: grid.height }, (_, row) => html`<g role="row">${[...grid.letters].map((_, column) => cellView([column, row]))}</g>`)}
      </g>
    <//>
    ${
      gathers &&
      html`<div class="buttons">
        <button type="button" onClick=${pickAtRandom}>${t("match.random")}</button>
        <button type="button" class="primary" disabled=${pen.busy || picked.length !== input.count} onClick=${() => play(picked)}>${prompt?.label}</button>
      </div>`
    }`;
}

/** @param {GridPanel} panel */
function labelsByCell(panel) {
  /** @type {Map<string, string[]>} */
  const labels = new Map();
  for (const mark of panel.marks) {
    for (const cell of mark.cells) labels.set(String(cell), [...(labels.get(String(cell)) ?? []), mark.label]);
  }
  return labels;
}
