import { useMemo } from "preact/hooks";
import { placeOf } from "../../base/events";
import { createSlot } from "../../base/slot";
import type { Box, GridPanel, Point } from "../../base/wire";
import { extentOf, SIDE } from "./cells";
import { frameOf, GridPaper } from "./grid-paper";

/** Where a scene shows the overviews of its zoomed grids. */
export const OverviewSlot = createSlot();

type OverviewProps = {
  panel: GridPanel;
  /** The zoomed paper's extent, which `visible` and `onGoTo` speak of in shares. */
  frame: ReturnType<typeof frameOf>;
  visible: Box;
  onGoTo: (centre: Point) => void;
};

/** The whole of a zoomed grid, with a frame round the visible part. A tap or a drag moves the view there. */
export function Overview({ panel, frame, visible, onGoTo }: OverviewProps) {
  // Panning moves only the frame.
  const paper = useMemo(() => <GridPaper panel={panel} bare />, [panel]);
  const { left, top, width, height } = extentOf(panel.grid);
  const goTo = (event: PointerEvent) => {
    if (event.buttons === 0) return;
    const { x, y } = placeOf(event);
    onGoTo({ x: (x - frame.x) / frame.width, y: (y - frame.y) / frame.height });
  };
  return (
    <div class="overview paper" aria-hidden="true">
      {paper}
      <svg viewBox={Object.values(frameOf(panel.grid, false)).join(" ")} onPointerDown={goTo} onPointerMove={goTo}>
        <rect class="overview-page" x={left * SIDE} y={top * SIDE} width={width * SIDE} height={height * SIDE} />
        <rect
          class="visible-part"
          x={frame.x + visible.left * frame.width}
          y={frame.y + visible.top * frame.height}
          width={(visible.right - visible.left) * frame.width}
          height={(visible.bottom - visible.top) * frame.height}
        />
      </svg>
    </div>
  );
}
