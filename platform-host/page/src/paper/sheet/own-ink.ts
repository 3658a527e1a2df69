import type { Box, SheetMark, SheetPanel } from "../../base/wire";
import { boxAround, overlapOf } from "./geometry";

/** A mark stands on a figure that is at least so many times its area. */
const LARGER = 4;

const areaOf = (box: Box) => overlapOf(box, box);

/** The small marks that were drawn on a figure of their own colour, where they would be lost from sight. */
export function marksOnOwnInk({ marks, rosters, creased }: SheetPanel): Set<SheetMark> {
  const sides = creased ? rosters.map((roster) => roster.ink) : [];
  const inked = marks
    .filter((mark) => sides.includes(mark.ink) && mark.shapes.length > 0)
    .map((mark) => ({ mark, box: boxAround(mark.shapes) }));
  const lost = inked.filter(({ mark, box }, index) =>
    inked
      .slice(0, index)
      .some(
        (under) =>
          under.mark.ink === mark.ink && overlapOf(under.box, box) > 0 && areaOf(under.box) >= LARGER * areaOf(box),
      ),
  );
  return new Set(lost.map(({ mark }) => mark));
}
