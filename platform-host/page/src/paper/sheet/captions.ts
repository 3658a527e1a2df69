// Where captions are written. Only the page knows how long a name is in the player's language, and which way is up.
// All places here are rotated with the sheet, so that they lie as they do on the screen.

import type { Box, Caption, Point, SheetMark, SheetPanel } from "../../base/wire";
import { boxAround, boxAt, boxOfHalf, centreOf, halfOf, keptWithin, overlapOf } from "./geometry";
import { type Rotation, rotated, rotatedBox } from "./rotation";

export type CaptionedMark = Pick<SheetMark, "shapes" | "captions" | "ink">;
type PlacedCaption = Caption & { ink: SheetMark["ink"] };

/** A caption no longer than this is a sign, which means something where it is. */
const LONGEST_SIGN = 3;
/** The average width of a letter, as a share of its height. */
const LETTER_WIDTH = 0.52;
/** What a name pays for each square millimetre that it covers. */
const COST = { ownFigure: 1, otherFigure: 3, caption: 30 };
/** What it pays for each place that it passes over, so that it does not move for a trifle. */
const COST_OF_MOVING = 6;

/** On a folded sheet, each figure's name goes to the place by that figure where it covers least. */
export function placeCaptions(marks: CaptionedMark[], panel: SheetPanel, rotation: Rotation): PlacedCaption[] {
  const all = marks.flatMap((mark) =>
    mark.captions.map((caption) => ({
      mark,
      caption: { ...caption, centre: rotated(caption.centre, rotation), ink: mark.ink },
      isName: panel.creased && mark.shapes.length > 0 && caption.text.length > LONGEST_SIGN,
    })),
  );
  const placed = all.filter(({ isName }) => !isName).map(({ caption }) => caption);
  const names = all
    .filter(({ isName }) => isName)
    .map(({ mark, caption }) => {
      const box = boxAround(mark.shapes);
      const half = boxOfHalf(halfOf(centreOf(box), panel), panel);
      return { name: caption, figure: rotatedBox(box, rotation), half: rotatedBox(half, rotation) };
    });

  for (const { name, figure, half } of names) {
    const size = Math.min(name.size, (half.right - half.left) / (LETTER_WIDTH * name.text.length));
    const extent = extentOf({ ...name, size });
    const obstacles = [
      ...names.map((other) => ({ box: other.figure, cost: other.name === name ? COST.ownFigure : COST.otherFigure })),
      ...placed.map((other) => ({ box: boxOfCaption(other), cost: COST.caption })),
    ];
    const costAt = (centre: Point) =>
      obstacles.reduce((sum, { box, cost }) => sum + cost * overlapOf(box, boxAt(extent, centre)), 0);
    const [{ centre }] = placesBy(figure, extent)
      .map((place) => keptWithin(place, half, extent))
      .map((place, rank) => ({ centre: place, cost: costAt(place) + rank * COST_OF_MOVING }))
      .sort((one, other) => one.cost - other.cost);
    placed.push({ ...name, size, centre });
  }
  return placed;
}

export const boxOfCaption = (caption: Caption): Box => boxAt(extentOf(caption), caption.centre);

function extentOf({ text, size }: Caption): Box {
  const width = text.length * LETTER_WIDTH * size;
  return { left: -width / 2, top: -size / 2, right: width / 2, bottom: size / 2 };
}

/** The best comes first: under the figure, then over it, and then across it. */
function placesBy(figure: Box, name: Box): Point[] {
  const middle = centreOf(figure);
  const rows = [
    figure.bottom - name.top,
    figure.top - name.bottom,
    figure.bottom - name.bottom,
    middle.y,
    figure.top - name.top,
  ];
  const columns = [middle.x, figure.left - name.left, figure.right - name.right];
  return rows.flatMap((y) => columns.map((x) => ({ x, y })));
}
