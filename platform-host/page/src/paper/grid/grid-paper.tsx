import type { ComponentChildren } from "preact";
import type { Grid, GridPanel } from "../../base/wire";
import { useLook } from "../../look/look";
import { clamp, columnsOf, labelOf, SIDE } from "./cells";
import { Highlighted, identityOf, isFresh, MarkView } from "./mark";
import { sketch } from "./sketch";

/** How many squares the paper runs on past the grid, to be cut off by whatever holds it. */
const PAPER_AROUND = 14;
/** The room beside a grid where there are no labels. */
const RIM = 3;

export const hasPins = (panel: GridPanel) => panel.marks.some((mark) => mark.figure.type === "pin");

/** The room for labels. A small grid has large cells, and its labels need less than a whole one. */
const labelMarginOf = ({ width, height }: Grid) => clamp(Math.max(width, height), 4, SIDE);

/** A grid's extent with the room around it. */
export function frameOf(grid: Grid, labelled: boolean): { x: number; y: number; width: number; height: number } {
  const margin = labelled ? labelMarginOf(grid) : RIM;
  return { x: -margin, y: -margin, width: grid.width * SIDE + margin + RIM, height: grid.height * SIDE + margin + RIM };
}

type GridPaperProps = {
  panel: GridPanel;
  bare?: boolean;
  crop?: string;
  children?: ComponentChildren;
};

/**
 * Squared paper with a panel's frame, labels and marks. Its children lie on top, in the same units.
 * `bare` leaves the labels out.
 */
export function GridPaper({ panel, bare, crop, children }: GridPaperProps) {
  const labelled = !useLook().forChildren && !bare;
  const { grid, marks } = panel;
  // A lattice's points lie where the paper's lines cross, and need no frame.
  const shift = panel.lattice || hasPins(panel) ? SIDE / 2 : 0;
  const width = grid.width * SIDE;
  const height = grid.height * SIDE;
  // A highlighter goes under the ink. A mark keeps its key, so that only new ones are seen being drawn.
  const { lines, others } = withLinesHighlighted(marks);
  const inOrder = others.sort(
    (one, other) => Number(other.figure.type === "highlight") - Number(one.figure.type === "highlight"),
  );
  const byKey = new Map(inOrder.map((mark) => [identityOf(mark), mark]));
  return (
    <svg class="grid" viewBox={crop ?? Object.values(frameOf(grid, labelled)).join(" ")}>
      <g aria-hidden="true">
        <g transform={`translate(${shift} ${shift})`}>
          <path class="squares faint" d={squares(grid, PAPER_AROUND)} />
          {!hasPins(panel) && (
            <path
              class="squares"
              d={squares(shift ? { ...grid, width: grid.width - 1, height: grid.height - 1 } : grid, 0)}
            />
          )}
        </g>
        {shift === 0 && <path class="stroke ink-neutral" d={sketch(`M0 0H${width}V${height}H0Z`)} />}
        {labelled && <Labels grid={grid} />}
        {[...marks.filter(isFresh), ...lines].map((mark) => (
          <Highlighted mark={mark} />
        ))}
        <g class="marks">
          {[...byKey].map(([key, mark]) => (
            <MarkView key={key} mark={mark} />
          ))}
        </g>
      </g>
      {children}
    </svg>
  );
}

function Labels({ grid }: { grid: Grid }) {
  const margin = labelMarginOf(grid);
  const style = { fontSize: `${0.62 * margin}px` };
  return (
    <>
      {columnsOf(grid).map((column) => (
        <text class="label" style={style} x={(column + 0.5) * SIDE} y={-margin / 2}>
          {labelOf(grid, column)}
        </text>
      ))}
      {Array.from({ length: grid.height }, (_, row) => (
        <text class="label" style={style} x={-margin / 2} y={(row + 0.5) * SIDE}>
          {row + 1}
        </text>
      ))}
    </>
  );
}

/** A highlighter follows the line between two cells, if there is one, and does not fill them. */
function withLinesHighlighted(marks: GridPanel["marks"]) {
  const links = new Map(marks.filter(({ figure }) => figure.type === "link").map((link) => [`${link.cells}`, link]));
  const lineUnder = ({ figure, cells }: GridPanel["marks"][number]) =>
    (figure.type === "highlight" && links.get(`${cells}`)) || undefined;
  return { lines: marks.flatMap((mark) => lineUnder(mark) ?? []), others: marks.filter((mark) => !lineUnder(mark)) };
}

/** The paper's lines over a grid and so many squares around it. */
function squares({ width, height }: Grid, around: number): string {
  const linesOver = (cells: number) =>
    Array.from({ length: cells + 2 * around + 1 }, (_, line) => (line - around) * SIDE);
  const [xs, ys] = [linesOver(width), linesOver(height)];
  return [...xs.map((x) => `M${x} ${ys[0]}V${ys.at(-1)}`), ...ys.map((y) => `M${xs[0]} ${y}H${xs.at(-1)}`)].join("");
}
