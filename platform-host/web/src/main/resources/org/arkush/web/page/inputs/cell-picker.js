import { useContext, useRef, useState } from "preact/hooks";
import { ARROWS, isPress } from "../base/events.js";
import { html } from "../base/html.js";
import { Icon } from "../base/icon.js";
import { useUnsent } from "../base/unsent.js";
import { t } from "../base/words.js";
import { useLook } from "../look/look.js";
import { boundsOf, clamp, includes, nameOf, readPieces, SIDE } from "../paper/grid/cells.js";
import { ZoomableGrid } from "../paper/grid/zoomable-grid.js";
import { useHint } from "./hint.js";
import { Lesson } from "./lesson.js";
import { InTray } from "./tray.js";

/** @import { Cell, GridPanel, Pen, Prompt } from "../base/types.js" */

/** A finger cannot be sure of a cell that is narrower than this many pixels. */
const FINGERTIP = 24;

/**
 * A grid whose cells can be read one by one, and picked if a prompt asks for cells. One cell in plain sight is played
 * at once; anything more is gathered and then confirmed, and so is a cell too small for the finger that chose it.
 * @param {{panel: GridPanel, prompt?: Prompt, pen: Pen}} props
 */
export function CellPicker({ panel, prompt, pen }) {
  const { grid } = panel;
  const input = prompt?.input.type === "cells" ? prompt.input : undefined;
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([0, 0]));
  const [kept, setPicked] = useUnsent(prompt?.verb ?? "", /** @type {Cell[]} */ ([]));
  const picked = kept.filter((cell) => includes(input?.among ?? [], cell));
  const byFinger = useRef(false);
  const alwaysGathers = input !== undefined && (input.count > 1 || prompt?.secret);
  const gathers = alwaysGathers || (picked.length > 0 && !pen.busy);
  const learning = useContext(Lesson) !== "";
  const { forChildren } = useLook();
  const pointedAt =
    input && !gathers && !pen.busy && (learning || (forChildren && panel.marks.length === 0)) && middleOf(input.among);
  /** @param {string | null} details */
  const pickAsTold = (details) => details && setPicked(readPieces(grid, details).flat());
  useHint(input && prompt?.verb, pickAsTold);

  /** @param {Cell[]} cells */
  const play = async (cells) => {
    setPicked(cells);
    const accepted = await pen.play(`${prompt?.verb} ${cells.map((cell) => nameOf(grid, cell)).join(" ")}`);
    if (!accepted && !alwaysGathers) setPicked([]);
  };

  /** @type {(cell: Cell, unsure?: boolean) => void} */
  const pick = (cell, unsure) => {
    setCursor(cell);
    if (!input || pen.busy || !includes(input.among, cell)) return;
    if (!alwaysGathers && (!unsure || includes(picked, cell))) play([cell]);
    else if (includes(picked, cell)) setPicked(picked.filter((other) => !includes([cell], other)));
    else setPicked([...picked, cell].slice(-input.count));
  };
  const pickAtRandom = () => pen.suggest(prompt?.verb ?? "").then(pickAsTold);
  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const step = ARROWS[event.key];
    if (step) {
      const column = clamp(cursor[0] + step[0], 0, grid.letters.length - 1);
      const row = clamp(cursor[1] + step[1], 0, grid.height - 1);
      /** @type {SVGElement} */ (/** @type {Element} */ (event.currentTarget).children[row].children[column]).focus();
    } else if (isPress(event)) pick(cursor);
    else return;
    event.preventDefault();
  };

  /** @param {PointerEvent} event */
  const notePointer = (event) => {
    byFinger.current = event.pointerType === "touch";
  };

  const labels = labelsByCell(panel);
  const open = new Set(input?.among.map(String));
  /** @param {Cell} cell */
  const cellView = (cell) => html`
    <rect role="gridcell" x=${cell[0] * SIDE} y=${cell[1] * SIDE} width=${SIDE} height=${SIDE}
      class="cell ${open.has(String(cell)) ? "open" : ""}" data-cell=${nameOf(grid, cell)}
      tabindex=${includes([cursor], cell) ? 0 : -1} aria-selected=${gathers || picked.length > 0 ? includes(picked, cell) : undefined}
      aria-label=${[nameOf(grid, cell), ...(labels.get(String(cell)) ?? [])].join(", ")}
      onFocus=${() => setCursor(cell)} onClick=${(/** @type {MouseEvent} */ event) => pick(cell, byFinger.current && widthUnder(event) < FINGERTIP)} />`;

  return html`
    <${ZoomableGrid} panel=${panel} chosen=${picked.slice(-1)}>
      <g role="grid" aria-label=${panel.title} aria-busy=${pen.busy} onKeyDown=${steer} onPointerDown=${notePointer}>
        ${Array.from({ length: grid.height }, (_, row) => html`<g role="row">${[...grid.letters].map((_, column) => cellView([column, row]))}</g>`)}
      </g>
      ${pointedAt && html`<g class="pointing"><${Icon} name="finger" x=${(pointedAt[0] + 0.05) * SIDE} y=${(pointedAt[1] + 0.4) * SIDE} size=${SIDE} /></g>`}
    <//>
    ${
      gathers &&
      html`<${InTray}>
        ${alwaysGathers && html`<button type="button" onClick=${pickAtRandom}><${Icon} name="dice" /><span>${t("match.random")}</span></button>`}
        <button type="button" class="primary" disabled=${pen.busy || picked.length !== input?.count} onClick=${() => play(picked)}><${Icon} name="tick" /><span>${prompt?.label}</span></button>
      <//>`
    }`;
}

/** @param {MouseEvent} event */
function widthUnder(event) {
  return /** @type {Element} */ (event.currentTarget).getBoundingClientRect().width;
}

/**
 * The cell nearest to the middle of them all.
 * @param {Cell[]} cells
 */
function middleOf(cells) {
  const { left, right, top, bottom } = boundsOf(cells);
  /** @param {Cell} cell */
  const off = ([column, row]) => Math.hypot(column - (left + right) / 2, row - (top + bottom) / 2);
  return [...cells].sort((one, other) => off(one) - off(other))[0];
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
