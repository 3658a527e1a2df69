import type { ComponentChildren } from "preact";
import type { Grid, GridMark, GridPanel } from "../../base/wire";
import { useLook } from "../../look/look";
import { clamp, columnsOf, drawnAt, extentOf, labelOf, SIDE } from "./cells";
import { Highlighted, identityOf, isFresh, MarkView } from "./mark";
import { NamedPlaces } from "./named-places";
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
  const { left, top, width, height } = extentOf(grid);
  const after = labelled && grid.places?.some(({ look }) => look === "point") ? 2 * RIM : RIM;
  const before = labelled && !grid.places ? labelMarginOf(grid) : after;
  return {
    x: left * SIDE - before,
    y: top * SIDE - before,
    width: width * SIDE + before + after,
    height: height * SIDE + before + after,
  };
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
  const { grid } = panel;
  const marks = marksAsDrawn(panel);
  const isRound = grid.places?.every(({ look }) => look !== "square");
  // A highlighter goes under the ink. A mark keeps its key, so that only new ones are seen being drawn.
  const { lines, others } = withLinesHighlighted(marks);
  const inOrder = others.sort(
    (one, other) => Number(other.figure.type === "highlight") - Number(one.figure.type === "highlight"),
  );
  const byKey = new Map(inOrder.map((mark) => [identityOf(mark), mark]));
  return (
    <svg class="grid" viewBox={crop ?? Object.values(frameOf(grid, labelled)).join(" ")}>
      <g aria-hidden="true">
        {!grid.places && <Squares panel={panel} />}
        {!grid.places && labelled && <Labels grid={grid} />}
        {[...marks.filter(isFresh), ...lines].map((mark) => (
          <Highlighted mark={mark} round={isRound} />
        ))}
        {grid.places && <NamedPlaces places={grid.places} marks={panel.marks} labelled={labelled} />}
        <g class="marks">
          {[...byKey].map(([key, mark]) => (
            <MarkView key={key} mark={mark} round={isRound} />
          ))}
        </g>
      </g>
      {children}
    </svg>
  );
}

/** A panel's marks, moved to where their named places lie. */
export function marksAsDrawn({ grid, marks }: GridPanel): GridMark[] {
  if (!grid.places) return marks;
  return marks.map(({ cells, figure, ...rest }) => ({
    ...rest,
    cells: cells.map((cell) => drawnAt(grid, cell)),
    figure:
      figure.type === "path"
        ? { ...figure, points: figure.points.map((point) => grid.places?.[point.x]?.centre ?? point) }
        : figure,
  }));
}

function Squares({ panel }: { panel: GridPanel }) {
  const { grid } = panel;
  // A lattice's points lie where the paper's lines cross, and need no frame.
  const shift = panel.lattice || hasPins(panel) ? SIDE / 2 : 0;
  return (
    <>
      <g transform={`translate(${shift} ${shift})`}>
        <path class="squares faint" d={squares(grid, PAPER_AROUND)} />
        {!hasPins(panel) && (
          <path
            class="squares"
            d={squares(shift ? { ...grid, width: grid.width - 1, height: grid.height - 1 } : grid, 0)}
          />
        )}
      </g>
      {shift === 0 && (
        <path class="stroke ink-neutral" d={sketch(`M0 0H${grid.width * SIDE}V${grid.height * SIDE}H0Z`)} />
      )}
    </>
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
