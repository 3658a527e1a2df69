import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ARROWS, isPress } from "../base/events";
import type { Cell, GridPanel } from "../base/wire";
import { t } from "../base/words";
import { centreOf, clamp, columnsOf, includes, nameOf, SIDE } from "../paper/grid/cells";
import { PlaceTargets } from "./place-targets";

type CellGridProps = {
  panel: GridPanel;
  open: Cell[];
  selected?: Cell[];
  /** Where the keys' cursor goes whenever this changes. */
  start?: Cell;
  busy: boolean;
  /** With the cell's width in pixels, if a finger pressed it. */
  onPick: (cell: Cell, width?: number) => void;
};

/** Lies over a grid's paper, so that its cells can be read one by one and pressed. */
export function CellGrid(props: CellGridProps) {
  return props.panel.grid.places ? <NamedCells {...props} /> : <RowsOfCells {...props} />;
}

function NamedCells({ panel, open, selected = [], busy, onPick }: CellGridProps) {
  const { grid } = panel;
  const labels = labelsByCell(panel);
  const targets = columnsOf(grid).map((index) => {
    const cell: Cell = [index, 0];
    const [name, isOpen] = [nameOf(grid, cell), includes(open, cell)];
    const said = [name, ...(labels.get(String(cell)) ?? []), ...(isOpen ? [t("match.open-cell")] : [])].join(", ");
    return { name, centre: centreOf(grid, cell), said, open: isOpen, selected: includes(selected, cell) };
  });
  return (
    <PlaceTargets
      label={panel.title}
      targets={targets}
      reach={SIDE}
      busy={busy}
      onPick={(index, width) => onPick([index, 0], width)}
    />
  );
}

function RowsOfCells({ panel, open, selected, start, busy, onPick }: CellGridProps) {
  const { grid } = panel;
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const rows = useRef<SVGGElement>(null);
  const byFinger = useRef(false);

  const focus = ([column, row]: Cell) =>
    (rows.current?.children[row].children[column] as SVGElement | undefined)?.focus();
  useLayoutEffect(() => {
    if (!start) return;
    setCursor(start);
    if (rows.current?.querySelector(":focus-visible")) focus(start);
  }, [String(start)]);

  const steer = (event: KeyboardEvent) => {
    const step = ARROWS[event.key];
    if (step) focus([clamp(cursor[0] + step[0], 0, grid.width - 1), clamp(cursor[1] + step[1], 0, grid.height - 1)]);
    else if (isPress(event)) onPick(cursor);
    else return;
    event.preventDefault();
  };
  const notePointer = (event: PointerEvent) => {
    byFinger.current = event.pointerType === "touch";
  };
  const press = (cell: Cell, event: MouseEvent) => {
    const { width } = (event.currentTarget as Element).getBoundingClientRect();
    setCursor(cell);
    onPick(cell, byFinger.current ? width : undefined);
  };

  const labels = labelsByCell(panel);
  const isOpen = new Set(open.map(String));
  // Where even a blank cell may be barred, nothing else on the paper says which are open.
  const tellsWhich = open.length > 0 && new Set([...isOpen, ...labels.keys()]).size < grid.width * grid.height;
  const cellView = (cell: Cell) => (
    <rect
      role="gridcell"
      x={cell[0] * SIDE}
      y={cell[1] * SIDE}
      width={SIDE}
      height={SIDE}
      class={`cell ${isOpen.has(String(cell)) ? "open" : ""}`}
      data-cell={nameOf(grid, cell)}
      tabindex={includes([cursor], cell) ? 0 : -1}
      aria-selected={selected && includes(selected, cell)}
      aria-label={[
        nameOf(grid, cell),
        ...(labels.get(String(cell)) ?? []),
        ...(tellsWhich && isOpen.has(String(cell)) ? [t("match.open-cell")] : []),
      ].join(", ")}
      onFocus={() => setCursor(cell)}
      onClick={(event: MouseEvent) => press(cell, event)}
    />
  );

  return (
    <g
      role="grid"
      class={tellsWhich && !start ? "tinted-open" : undefined}
      ref={rows}
      aria-label={panel.title}
      aria-busy={busy}
      onKeyDown={steer}
      onPointerDown={notePointer}
    >
      {Array.from({ length: grid.height }, (_, row) => (
        <g role="row">{columnsOf(grid).map((column) => cellView([column, row]))}</g>
      ))}
    </g>
  );
}

/** What is on each cell, in words. At each end of a line, they name the other end. */
function labelsByCell(panel: GridPanel) {
  const labels = new Map<string, Set<string>>();
  for (const { cells, figure, label } of panel.marks) {
    const said = figure.type === "writing" && /[\p{L}\d]/u.test(figure.symbol) ? `${figure.symbol}, ${label}` : label;
    const ends = figure.type === "link" ? [cells[0], cells[cells.length - 1]] : [];
    for (const cell of cells) {
      const other = ends.includes(cell) && ends.find((end) => end !== cell);
      const words = other ? t("match.line-to", said, nameOf(panel.grid, other)) : said;
      labels.set(String(cell), (labels.get(String(cell)) ?? new Set()).add(words));
    }
  }
  return labels;
}
