import type { VNode } from "preact";
import type { Cell, GridMark } from "../../base/wire";
import { useLook } from "../../look/look";
import { areaOf, boundsOf, longestRunOf, middleOf, outlineOf, SIDE } from "./cells";
import { sketch } from "./sketch";

const HATCHING = "M0.5 4L4 0.5M0.5 7.5L7.5 0.5M2.5 9.5L9.5 2.5M6 9.5L9.5 6";
const DISC = "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0";

export const identityOf = (mark: GridMark) => JSON.stringify([mark.cells, mark.figure, mark.ink]);

/** The match screen flags the marks that its news tells of. */
export const isFresh = (mark: GridMark) => "fresh" in mark;

export const lineThrough = (cells: Cell[]) => `M${cells.map((cell) => middleOf(cell).join(" ")).join("L")}`;

const fromEndToEnd = (cells: Cell[]) => lineThrough([cells[0], cells[cells.length - 1]]);

/** With `round`, a highlighter fills a disc in each cell. */
type MarkProps = { mark: GridMark; round?: boolean };

const highlightOf = (cells: Cell[], round?: boolean) =>
  round ? cells.map((cell) => `M${middleOf(cell).join(" ")}${DISC}`).join("") : areaOf(cells);

/** A highlighter's stroke under a line or a sign. */
export function Highlighted({ mark: { figure, cells }, round }: MarkProps) {
  return figure.type === "link" ? (
    <path class="fresh line" d={fromEndToEnd(cells)} />
  ) : (
    <path class="fresh" d={highlightOf(cells, round)} />
  );
}

export function MarkView({ mark, round }: MarkProps) {
  const { pictures } = useLook();
  const drawing = Object.hasOwn(pictures, mark.label) ? pictureOf(mark, pictures[mark.label]) : figureOf(mark, round);
  return <g class={`mark ink-${mark.ink}`}>{drawing}</g>;
}

/** A figure in one cell, for use away from the paper. */
export function Sample({ mark }: { mark: Omit<GridMark, "cells"> }) {
  return (
    <svg viewBox="-1 -1 12 12" aria-hidden="true">
      <MarkView mark={{ ...mark, cells: [[0, 0]] }} />
    </svg>
  );
}

/**
 * A variant's picture in place of a figure. An outline is one thing, so it gets one picture, stretched along its longest
 * straight part. If it is bent, the outline is drawn too. Any other figure gets a picture in each cell.
 */
function pictureOf({ figure, cells }: GridMark, path: string) {
  const picture = <path class="pictured" d={path} />;
  if (figure.type !== "outline") return inEach(cells, () => <g class="popping">{picture}</g>);
  const run = longestRunOf(cells);
  const { left, top, bottom } = boundsOf(run);
  const lying =
    top === bottom
      ? `translate(${left * SIDE} ${top * SIDE})`
      : `translate(${left * SIDE} ${(bottom + 1) * SIDE}) rotate(-90)`;
  return (
    <>
      <path class="wash" d={areaOf(cells)} />
      {run.length < cells.length && <path class="stroke" pathLength="1" d={sketch(outlineOf(cells))} />}
      <g transform={`${lying} scale(${run.length} 1)`}>{picture}</g>
    </>
  );
}

function figureOf({ figure, cells }: GridMark, round?: boolean): VNode | VNode[] {
  switch (figure.type) {
    case "doodle":
      return inEach(cells, (place) => (
        <>
          {figure.filled && <path class="solid" d={figure.path} />}
          <path class="stroke" pathLength="1" d={sketch(figure.path, place)} />
        </>
      ));
    case "outline":
      return (
        <>
          <path class="wash" d={areaOf(cells)} />
          {figure.hatched &&
            inEach(cells, (place) => <path class="stroke fine" pathLength="1" d={sketch(HATCHING, place)} />)}
          <path class="stroke" pathLength="1" d={sketch(outlineOf(cells))} />
        </>
      );
    case "frame": {
      const { left, top } = boundsOf(cells);
      return (
        <>
          <path class="dashed" d={outlineOf(cells)} />
          <circle class="badge" cx={left * SIDE + 2} cy={top * SIDE + 2} r="3" />
          <text class="caption" x={left * SIDE + 2} y={top * SIDE + 2}>
            {figure.caption}
          </text>
        </>
      );
    }
    case "writing":
      return inEach(cells, () => (
        <text class={`written ${figure.symbol.length > 1 ? "long" : ""}`} x={SIDE / 2} y={SIDE / 2}>
          {figure.symbol}
        </text>
      ));
    case "pin":
      return inEach(cells, () => <circle class="solid" cx={SIDE / 2} cy={SIDE / 2} r="0.8" />);
    case "link":
      return <path class="stroke" pathLength="1" d={sketch(fromEndToEnd(cells))} />;
    case "path": {
      const line = lineThrough(figure.points.map(({ x, y }) => [x, y]));
      return (
        <>
          {figure.pen === "filling" && <path class="wash" d={line} />}
          <path class={`stroke ${figure.pen}`} pathLength="1" d={figure.pen === "exact" ? line : sketch(line)} />
        </>
      );
    }
    case "patch": {
      const { left, right, top, bottom } = boundsOf(cells);
      return (
        <>
          <rect
            class="wash"
            x={(left + 0.5) * SIDE}
            y={(top + 0.5) * SIDE}
            width={(right - left) * SIDE}
            height={(bottom - top) * SIDE}
          />
          <text class="caption" x={((left + right + 1) * SIDE) / 2} y={((top + bottom + 1) * SIDE) / 2}>
            {figure.caption}
          </text>
        </>
      );
    }
    case "highlight":
      return <path class="highlight" d={highlightOf(cells, round)} />;
  }
}

function inEach(cells: Cell[], draw: (place: string) => VNode) {
  return cells.map(([x, y]) => <g transform={`translate(${x * SIDE} ${y * SIDE})`}>{draw(`${x},${y}`)}</g>);
}
