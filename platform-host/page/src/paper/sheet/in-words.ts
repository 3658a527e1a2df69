// The sheet for a screen reader. The eye sees what lies near what, and what is level across the fold, so these are told.
// How far from the fold a mirror image lies is the player's own guess, so that is never told closer than a third.

import type { Box, Point, SheetMark, SheetPanel, SpotInput } from "../../base/wire";
import { t } from "../../base/words";
import { boxAround, centreOf, distance, halfOf, isOnADash, keptWithin } from "./geometry";

type Landmark = { mark: SheetMark; box: Box };

// Lengths are in millimetres.
/** Anything smaller both ways is a speck, such as a dot or a cross, and not a figure. */
const SMALLEST_FIGURE = 10;
/** A taller figure has a top, a middle and a bottom. */
const TALL = 30;
const IN_LINE = 3;
const A_LITTLE = 12;
const NEARBY = 30;

const third = (share: number) => Math.max(0, Math.min(2, Math.floor(3 * share)));

const fromFold = ({ x }: Point, { width }: SheetPanel): number => Math.abs(x - width / 2);

const isFigure = ({ box }: Landmark) => Math.max(box.right - box.left, box.bottom - box.top) >= SMALLEST_FIGURE;

/** One of the nine parts of a half. */
export function roughPlace(at: Point, panel: SheetPanel): string {
  return [
    t(`place.${halfOf(at, panel)}`),
    t(`place.across.${third(fromFold(at, panel) / (panel.width / 2))}`),
    t(`place.down.${third(at.y / panel.height)}`),
  ].join(", ");
}

/** Says whose a mark is, and how a speck lies to the nearest figure of another side, as a miss does to its target. */
export function markInWords(
  mark: SheetMark,
  panel: SheetPanel,
  figures: ReturnType<typeof sideFigures> = sideFigures(panel),
): string {
  const [speck] = landmarksAmong([mark]).filter((landmark) => !isFigure(landmark));
  if (!speck || !panel.creased) return nameOf(mark, panel);
  const targets = figures.filter((figure) => figure.mark.ink !== mark.ink);
  return [nameOf(mark, panel), ...bearing(centreOf(speck.box), targets, panel)].join(". ");
}

/** Where the pen is, in sentences that each change only when there is something new to hear. */
export function penInWords(at: Point, { dashes }: SpotInput, panel: SheetPanel): string[] {
  const level = sideFigures(panel)
    .filter(({ box }) => halfOf(centreOf(box), panel) !== halfOf(at, panel) && at.y >= box.top && at.y <= box.bottom)
    .map(({ mark, box }) => t(`pen.across.${heightIn(box, at)}`, nameOf(mark, panel)));
  return [
    roughPlace(at, panel),
    ...(level.length > 0 ? level : [t("pen.across.nothing")]),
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
function nameOf({ ink, label }: SheetMark, { rosters }: SheetPanel): string {
  const side = rosters.find((roster) => roster.ink === ink);
  return side ? `${side.title}, ${label}` : label;
}

/** Names the nearest landmark on a point's own half, if one is near, and says which way the point lies from it. */
function bearing(at: Point, landmarks: Landmark[], panel: SheetPanel): string[] {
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
      t(`bearing.${Math.abs(outwards) <= IN_LINE ? "in-line" : way}`),
      t(`bearing.${heightIn(nearest.box, at)}`),
    ),
  ];
}

function heightIn({ top, bottom }: Box, { y }: Point): string {
  if (y < top) return "above";
  if (y > bottom) return "below";
  return bottom - top > TALL ? ["top", "middle", "bottom"][third((y - top) / (bottom - top))] : "level";
}
