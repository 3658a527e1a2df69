import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, isPress } from "../base/events.js";
import { html } from "../base/html.js";
import { t } from "../base/words.js";
import { clamp, columnsOf, includes, nameOf, SIDE } from "../paper/grid/cells.js";

/** @import { Cell, GridPanel } from "../base/types.js" */

/**
 * Lies over a grid's paper, so that its cells can be read one by one and pressed.
 * @param {object} props
 * @param {GridPanel} props.panel
 * @param {Cell[]} props.open
 * @param {Cell[]} [props.selected]
 * @param {Cell} [props.start] where the keys' cursor goes whenever this changes
 * @param {boolean} props.busy
 * @param {(cell: Cell, width?: number) => void} props.onPick with the cell's width in pixels, if a finger pressed it
 */
export function CellGrid({ panel, open, selected, start, busy, onPick }) {
  const { grid } = panel;
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([0, 0]));
  const rows = useRef(/** @type {SVGElement | null} */ (null));
  const byFinger = useRef(false);

  /** @param {Cell} cell */
  const focus = ([column, row]) =>
    /** @type {SVGElement | undefined} */ (rows.current?.children[row].children[column])?.focus();
  useLayoutEffect(() => {
    if (!start) return;
    setCursor(start);
    if (rows.current?.querySelector(":focus-visible")) focus(start);
  }, [String(start)]);

  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const step = ARROWS[event.key];
    if (step) focus([clamp(cursor[0] + step[0], 0, grid.width - 1), clamp(cursor[1] + step[1], 0, grid.height - 1)]);
    else if (isPress(event)) onPick(cursor);
    else return;
    event.preventDefault();
  };
  /** @param {PointerEvent} event */
  const notePointer = (event) => {
    byFinger.current = event.pointerType === "touch";
  };
  /** @type {(cell: Cell, event: MouseEvent) => void} */
  const press = (cell, event) => {
    const { width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    setCursor(cell);
    onPick(cell, byFinger.current ? width : undefined);
  };

  const labels = labelsByCell(panel);
  const isOpen = new Set(open.map(String));
  // Where even a blank cell may be barred, nothing else on the paper says which are open.
  const tellsWhich = open.length > 0 && new Set([...isOpen, ...labels.keys()]).size < grid.width * grid.height;
  /** @param {Cell} cell */
  const cellView = (cell) => html`
    <rect role="gridcell" x=${cell[0] * SIDE} y=${cell[1] * SIDE} width=${SIDE} height=${SIDE}
      class="cell ${isOpen.has(String(cell)) ? "open" : ""}" data-cell=${nameOf(grid, cell)}
      tabindex=${includes([cursor], cell) ? 0 : -1}
      aria-selected=${selected && includes(selected, cell)}
      aria-label=${[nameOf(grid, cell), ...(labels.get(String(cell)) ?? []), ...(tellsWhich && isOpen.has(String(cell)) ? [t("match.open-cell")] : [])].join(", ")}
      onFocus=${() => setCursor(cell)} onClick=${(/** @type {MouseEvent} */ event) => press(cell, event)} />`;

  return html`
    <g role="grid" class=${tellsWhich && !start ? "tinted-open" : undefined} ref=${rows} aria-label=${panel.title} aria-busy=${busy}
      onKeyDown=${steer} onPointerDown=${notePointer}>
      ${Array.from({ length: grid.height }, (_, row) => html`<g role="row">${columnsOf(grid).map((column) => cellView([column, row]))}</g>`)}
    </g>`;
}

/** @param {GridPanel} panel */
function labelsByCell(panel) {
  /** @type {Map<string, Set<string>>} */
  const labels = new Map();
  for (const { cells, figure, label } of panel.marks) {
    const said = figure.type === "writing" && /\p{L}/u.test(figure.symbol) ? `${figure.symbol}, ${label}` : label;
    for (const cell of cells) labels.set(String(cell), (labels.get(String(cell)) ?? new Set()).add(said));
  }
  return labels;
}
