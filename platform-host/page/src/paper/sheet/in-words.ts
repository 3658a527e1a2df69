// The sheet for a screen reader. The eye sees what lies near what, and what lies opposite across the fold, so these are told.
// How far from the fold a mirror image lies is the player's own guess, so that is never told closer than a third.

import type { Box, Point, SheetMark, SheetPanel, SpotInput } from "../../base/wire";
import { t } from "../../base/words";
import { boxAround, centreOf, distance, halfOf, isOnADash, keptWithin } from "./geometry";
import { type Rotation, sideOnScreen } from "./rotation";

/** A sheet as it lies on the screen, which is what "left" and "higher" must be true to. */
export type ShownSheet = SheetPanel & { rotation: Rotation };

type Landmark = { mark: SheetMark; box: Box };

// Lengths are in millimetres.
/** Anything smaller both ways is a speck, such as a dot or a cross, and not a figure. */
const SMALLEST_FIGURE = 10;
/** A taller figure is told in three parts. */
const TALL = 30;
const IN_LINE = 3;
const A_LITTLE = 12;
const NEARBY = 30;

const third = (share: number) => Math.max(0, Math.min(2, Math.floor(3 * share)));

const fromFold = ({ x }: Point, { width }: SheetPanel): number => Math.abs(x - width / 2);

const isFigure = ({ box }: Landmark) => Math.max(box.right - box.left, box.bottom - box.top) >= SMALLEST_FIGURE;

/** Names a third of something that runs along the fold. */
const thirdAlong = (share: number, { rotation }: ShownSheet): string =>
  [sideOnScreen("top", rotation), "middle", sideOnScreen("bottom", rotation)][third(share)];

/** One of the nine parts of a half. */
export function roughPlace(at: Point, panel: ShownSheet): string {
  return [
    t(`place.half.${sideOnScreen(halfOf(at, panel), panel.rotation)}`),
    t(`place.from-fold.${third(fromFold(at, panel) / (panel.width / 2))}`),
    t(`place.along.${thirdAlong(at.y / panel.height, panel)}`),
  ].join(", ");
}

/**
 * A game does not know how its sheet lies, so its labels name the parts of an unrotated one, in the words of
 * `roughPlace`. This puts in the names that those parts have on the screen.
 */
function trueToScreen(label: string, panel: ShownSheet): string {
  if (panel.rotation === 0) return label;
  const middles = (parts: number, length: number) =>
    Array.from({ length: parts }, (_, part) => ((part + 0.5) * length) / parts);
  return middles(6, panel.width)
    .flatMap((x) => middles(3, panel.height).map((y) => ({ x, y })))
    .reduce((text, at) => text.replace(roughPlace(at, { ...panel, rotation: 0 }), roughPlace(at, panel)), label);
}

/** Says whose a mark is, and how a speck lies to the nearest figure of another side, as a miss does to its target. */
export function markInWords(
  mark: SheetMark,
  panel: ShownSheet,
  figures: ReturnType<typeof sideFigures> = sideFigures(panel),
): string {
  const [speck] = landmarksAmong([mark]).filter((landmark) => !isFigure(landmark));
  if (!speck || !panel.creased) return nameOf(mark, panel);
  const targets = figures.filter((figure) => figure.mark.ink !== mark.ink);
  return [nameOf(mark, panel), ...bearing(centreOf(speck.box), targets, panel)].join(". ");
}

/** Where the pen is, in sentences that each change only when there is something new to hear. */
export function penInWords(at: Point, { dashes }: SpotInput, panel: ShownSheet): string[] {
  const opposite = sideFigures(panel)
    .filter(({ box }) => halfOf(centreOf(box), panel) !== halfOf(at, panel) && at.y >= box.top && at.y <= box.bottom)
    .map(({ mark, box }) => t(`pen.opposite.${alongTheFold(box, at, panel)}`, nameOf(mark, panel)));
  return [
    roughPlace(at, panel),
    ...(opposite.length > 0 ? opposite : [t("pen.opposite.nothing")]),
    ...(dashes ? [t(isOnADash(dashes, at) ? "pen.on-a-dash" : "pen.in-a-gap")] : []),
    ...bearing(at, landmarksAmong(panel.marks), panel),
  ];
}

/** Pencilled notes and wrecks are left out. */
function landmarksAmong(marks: SheetMark[]): Landmark[] {
  return marks
    .filter((mark) => mark.ink !== "hint" && mark.shapes.length > 0)
    .map((mark) => ({ mark, box: boxAround(mark.shapes) }));
}

export function sideFigures({ marks }: SheetPanel) {
  return landmarksAmong(marks.filter((mark) => mark.ink !== "hit")).filter(isFigure);
}

/** The eye tells whose a mark is by its ink. */
function nameOf({ ink, label }: SheetMark, panel: ShownSheet): string {
  const side = panel.rosters.find((roster) => roster.ink === ink);
  const name = trueToScreen(label, panel);
  return side ? `${side.title}, ${name}` : name;
}

/** Names the nearest landmark on a point's own half, if one is near, and says which way the point lies from it. */
function bearing(at: Point, landmarks: Landmark[], panel: ShownSheet): string[] {
  const gap = ({ box }: Landmark) => distance(at, keptWithin(at, box));
  const [nearest] = landmarks
    .filter((landmark) => halfOf(centreOf(landmark.box), panel) === halfOf(at, panel) && gap(landmark) <= NEARBY)
    .sort((one, other) => gap(one) - gap(other));
  if (!nearest) return [];
  const outwards = fromFold(at, panel) - fromFold(centreOf(nearest.box), panel);
  const way = `${outwards > 0 ? "further" : "nearer"}${Math.abs(outwards) <= A_LITTLE ? "-a-little" : ""}`;
  return [
    t("bearing.nearby", nameOf(nearest.mark, panel)),
    t(
      "bearing.compared",
      t(`bearing.${Math.abs(outwards) <= IN_LINE ? "as-far" : way}`),
      t(`bearing.${alongTheFold(nearest.box, at, panel)}`),
    ),
  ];
}

/** Where a point lies beside a box, measured along the fold. It is the end of a message's key. */
function alongTheFold({ top, bottom }: Box, { y }: Point, panel: ShownSheet): string {
  if (y < top || y > bottom) return `beyond.${sideOnScreen(y < top ? "top" : "bottom", panel.rotation)}`;
  return bottom - top > TALL ? `part.${thirdAlong((y - top) / (bottom - top), panel)}` : "whole";
}
