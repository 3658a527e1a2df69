import { useState } from "preact/hooks";
import { ARROWS } from "../../base/events";
import { t } from "../../base/words";
import { clamp } from "../../paper/grid/cells";
import { onASquare } from "../../paper/grid/marked-pieces";

const SIDE = { least: 5, most: 13 };
/** What a square is called, and what a tap makes of it. */
const SIGNS = new Map([
  [".", { name: "empty", next: "X" }],
  ["X", { name: "filled", next: "H" }],
  ["H", { name: "marked", next: "." }],
]);

type ShapeEditorProps = {
  label: string;
  shape: string;
  onChange: (shape: string) => void;
};

/** Squared paper on which a shape is tapped out. */
export function ShapeEditor({ label, shape, onChange }: ShapeEditorProps) {
  const rows = onASquare(shape, SIDE.least);
  const [cursor, setCursor] = useState(0);
  const write = (signs: string[][]) => onChange(signs.map((row) => row.join("")).join("/"));
  const steer = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const [column, row] = [cursor % rows.length, Math.floor(cursor / rows.length)].map((at, axis) =>
      clamp(at + step[axis], 0, rows.length - 1),
    );
    ((event.currentTarget as Element).children[row * rows.length + column] as HTMLElement).focus();
  };
  const square = (sign: string, column: number, row: number) => {
    const { name, next } = SIGNS.get(sign) ?? { name: "empty", next: "X" };
    const place = row * rows.length + column;
    return (
      <button
        type="button"
        class={`flat ${name}`}
        tabIndex={place === Math.min(cursor, rows.length ** 2 - 1) ? 0 : -1}
        aria-label={t(`shape.${name}`, row + 1, column + 1)}
        onFocus={() => setCursor(place)}
        onClick={() => write(rows.with(row, rows[row].with(column, next)))}
      />
    );
  };
  return (
    <div class="shape-editor">
      <div class="shape" role="group" aria-label={label} style={{ "--side": rows.length }} onKeyDown={steer}>
        {rows.flatMap((signs, row) => signs.map((sign, column) => square(sign, column, row)))}
      </div>
      <p class="aside">{t("shape.how")}</p>
      <button
        type="button"
        disabled={rows.length >= SIDE.most}
        onClick={() => write(onASquare(shape, rows.length + 2))}
      >
        {t("shape.more-room")}
      </button>
    </div>
  );
}
