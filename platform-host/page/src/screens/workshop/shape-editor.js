import { useState } from "preact/hooks";
import { ARROWS } from "../../base/events.js";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { clamp } from "../../paper/grid/cells.js";
import { onASquare } from "../../paper/grid/marked-pieces.js";

const SIDE = { least: 5, most: 13 };
/** What a square is called, and what a tap makes of it. */
const SIGNS = new Map([
  [".", { name: "empty", next: "X" }],
  ["X", { name: "filled", next: "H" }],
  ["H", { name: "marked", next: "." }],
]);

/**
 * Squared paper on which a shape is tapped out.
 * @param {{label: string, shape: string, onChange: (shape: string) => void}} props
 */
export function ShapeEditor({ label, shape, onChange }) {
  const rows = onASquare(shape, SIDE.least);
  const [cursor, setCursor] = useState(0);
  /** @param {string[][]} signs */
  const write = (signs) => onChange(signs.map((row) => row.join("")).join("/"));
  /** @param {KeyboardEvent} event */
  const steer = (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const [column, row] = [cursor % rows.length, Math.floor(cursor / rows.length)].map((at, axis) =>
      clamp(at + step[axis], 0, rows.length - 1),
    );
    /** @type {HTMLElement} */ (
      /** @type {Element} */ (event.currentTarget).children[row * rows.length + column]
    ).focus();
  };
  /** @type {(sign: string, column: number, row: number) => unknown} */
  const square = (sign, column, row) => {
    const { name, next } = SIGNS.get(sign) ?? { name: "empty", next: "X" };
    const place = row * rows.length + column;
    return html`<button type="button" class="flat ${name}" tabindex=${place === Math.min(cursor, rows.length ** 2 - 1) ? 0 : -1}
      aria-label=${t(`shape.${name}`, row + 1, column + 1)} onFocus=${() => setCursor(place)}
      onClick=${() => write(rows.with(row, rows[row].with(column, next)))} />`;
  };
  return html`
    <div class="shape-editor">
      <div class="shape" role="group" aria-label=${label} style=${{ "--side": rows.length }} onKeyDown=${steer}>
        ${rows.flatMap((signs, row) => signs.map((sign, column) => square(sign, column, row)))}
      </div>
      <p class="aside">${t("shape.how")}</p>
      <button type="button" disabled=${rows.length >= SIDE.most} onClick=${() => write(onASquare(shape, rows.length + 2))}>${t("shape.more-room")}</button>
    </div>`;
}
