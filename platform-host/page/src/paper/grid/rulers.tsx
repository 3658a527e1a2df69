import type { Box, Grid } from "../../base/wire";
import { columnsOf, labelOf, SIDE } from "./cells";
import { frameOf } from "./grid-paper";

const percent = (share: number) => `${share * 100}%`;

/** A zoomed grid's letters and numbers, kept at the edges of its `visible` part. */
export function Rulers({ grid, visible }: { grid: Grid; visible: Box }) {
  const frame = frameOf(grid, true);
  const middleOf = (index: number) => (index + 0.5) * SIDE;
  return (
    <div aria-hidden="true">
      <div class="grid-ruler of-rows" style={{ left: percent(visible.left) }}>
        {Array.from({ length: grid.height }, (_, row) => (
          <span style={{ top: percent((middleOf(row) - frame.y) / frame.height) }}>{row + 1}</span>
        ))}
      </div>
      <div class="grid-ruler of-columns" style={{ top: percent(visible.top) }}>
        {columnsOf(grid).map((column) => (
          <span style={{ left: percent((middleOf(column) - frame.x) / frame.width) }}>{labelOf(grid, column)}</span>
        ))}
      </div>
      <div class="grid-ruler" style={{ left: percent(visible.left), top: percent(visible.top) }} />
    </div>
  );
}
