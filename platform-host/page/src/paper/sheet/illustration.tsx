// What makes a sheet readable as a small picture.
import type { Point, SheetMark, SheetPanel } from "../../base/wire";

const CLOSE_UP = { width: 168, height: 112 };
const STEP = 7;

const pointsOf = (mark: SheetMark): Point[] =>
  mark.shapes.flatMap((shape) =>
    shape.type === "disc" ? [shape.centre] : shape.type === "line" ? shape.points : shape.corners,
  );

/** The view box across the crease that holds the most ink. */
export function closeUpOf(panel: SheetPanel) {
  const { width, height } = CLOSE_UP;
  const left = (panel.width - width) / 2;
  const marks = panel.marks.filter((mark) => mark.ink !== "hint").map(pointsOf);
  const inkFrom = (top: number) =>
    marks
      .filter((points) => points.every(({ x, y }) => x > left && x < left + width && y > top && y < top + height))
      .flat().length;
  const tops = Array.from(
    { length: Math.max(0, Math.floor((panel.height - height) / STEP)) + 1 },
    (_, step) => step * STEP,
  );
  const top = tops.reduce((best, other) => (inkFrom(other) > inkFrom(best) ? other : best));
  return `${left} ${top} ${width} ${height}`;
}

/** An arrow from each of the viewer's own marks in the last fold to its mirror image. A match never shows these. */
export function FoldArrows({ panel }: { panel: SheetPanel }) {
  const starts = panel.lastFold?.ink.flatMap((mark) =>
    mark.ink === "own" && mark.shapes[0]?.type === "disc" ? [mark.shapes[0].centre] : [],
  );
  return starts?.map(({ x, y }) => {
    const across = panel.width - 2 * x;
    // The arc bows towards the middle of the sheet, so that it stays on it.
    const bow = (y > panel.height / 2 ? -1 : 1) * Math.min(50, 15 + Math.abs(across) / 4);
    const angle = (Math.atan2(-bow, across / 2) * 180) / Math.PI;
    return (
      <g class="fold-arrow">
        <circle cx={x} cy={y} r="7" />
        <path class="arc" d={`M${x} ${y}q${across / 2} ${bow} ${across} 0`} />
        <path d="M-12 -5L-3 0L-12 5" transform={`translate(${x + across} ${y}) rotate(${angle})`} />
      </g>
    );
  });
}
