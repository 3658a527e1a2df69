// Tells from the paper alone what a move should sound like, so that any game has sounds.

/** @import { GridMark, Panel } from "../types.js" */
/** @import { Sound } from "./sounds.js" */

/** @param {Panel} panel */
function talliesOf(panel) {
  if (panel.type === "sheet") return panel.rosters.flatMap((roster) => roster.tallies);
  return panel.type === "grid" ? panel.tallies : [];
}

/** @type {(panels: Panel[]) => number} */
const crossedOut = (panels) =>
  panels.flatMap(talliesOf).flatMap((tally) => tally.bars.filter((bar) => bar.crossedOut)).length;

/** @type {(panels: Panel[]) => GridMark[]} */
const gridMarks = (panels) => panels.flatMap((panel) => (panel.type === "grid" ? panel.marks : []));

/** @type {(before: Panel[], after: Panel[], forChildren: boolean) => Sound} */
export function soundOf(before, after, forChildren) {
  /** @param {(mark: GridMark) => boolean} isOfTheKind */
  const gained = (isOfTheKind) =>
    gridMarks(after).filter(isOfTheKind).length > gridMarks(before).filter(isOfTheKind).length;
  if (crossedOut(after) > crossedOut(before)) return "loss";
  if (gained((mark) => mark.ink === "hit")) return "hit";
  if (gained((mark) => mark.figure.type === "patch")) return "gain";
  return forChildren && gained((mark) => mark.figure.type === "doodle") ? "plop" : "stroke";
}
