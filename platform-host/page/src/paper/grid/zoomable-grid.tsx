import type { ComponentChildren } from "preact";
import { useMedia } from "../../base/media";
import type { Box, Cell, GridPanel, Point } from "../../base/wire";
import { useLook } from "../../look/look";
import { Zoomable } from "../zoom/zoomable";
import { boundsOf, drawnAt, SIDE } from "./cells";
import { frameOf, GridPaper, hasPins } from "./grid-paper";
import { isFresh } from "./mark";
import { Overview, OverviewSlot } from "./overview";
import { Rulers } from "./rulers";

/** The widths of a cell, in pixels, that suit a finger, and under which no mark can be made out. */
const EASY = 36;
const LEAST = 14;
/** A finger cannot be sure of a cell that is narrower than this. On a lattice, more must be in sight than EASY leaves. */
export const FINGERTIP = 24;
/** The same for the end of a line, since a touch that falls wide of one still takes it. */
export const FINGERTIP_AT_AN_END = 19;

type ZoomableGridProps = {
  panel: GridPanel;
  chosen?: Cell[];
  close?: boolean;
  children?: ComponentChildren;
};

/**
 * A grid that fills its room. When zoomed in, it follows the cells being chosen, or else the latest marks.
 * With `close` it zooms by itself to a finger's size.
 */
export function ZoomableGrid({ panel, chosen = [], close, children }: ZoomableGridProps) {
  const labelled = !useLook().forChildren;
  const upright = useMedia("(orientation: portrait)");
  const frame = frameOf(panel.grid, labelled);
  const { x, y, width, height } = frame;
  const latest = panel.marks.findLast((mark) => mark.figure.type === "highlight") ?? panel.marks.findLast(isFresh);
  const cells = chosen.length > 0 ? chosen : latest?.cells;
  const part = cells && boundsOf(cells.map((cell) => drawnAt(panel.grid, cell)));
  const follow = part && {
    left: (part.left * SIDE - x) / width,
    top: (part.top * SIDE - y) / height,
    right: ((part.right + 1) * SIDE - x) / width,
    bottom: ((part.bottom + 1) * SIDE - y) / height,
  };
  const guides = (visible: Box, goTo: (centre: Point) => void) => (
    <>
      {labelled && !panel.grid.places && <Rulers grid={panel.grid} visible={visible} />}
      <OverviewSlot.Fill>
        <Overview panel={panel} frame={frame} visible={visible} onGoTo={goTo} />
      </OverviewSlot.Fill>
    </>
  );
  return (
    <Zoomable
      ratio={width / height}
      easyWidth={((panel.lattice && !hasPins(panel) ? FINGERTIP + 1 : EASY) * width) / SIDE}
      leastWidth={((close ? FINGERTIP_AT_AN_END : LEAST) * width) / SIDE}
      follow={follow}
      low={upright}
      guides={guides}
    >
      <GridPaper panel={panel}>{children}</GridPaper>
    </Zoomable>
  );
}
