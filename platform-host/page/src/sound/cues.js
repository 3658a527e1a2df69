// Tells from the paper alone what a move should sound like, so that any game has sounds.
import { useEffect, useRef } from "preact/hooks";
import { isWon } from "../live/people.js";
import { play } from "./sounds.js";

/** @import { Screen } from "../live/types.js" */
/** @import { GridMark, Panel } from "../base/types.js" */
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

/** @type {(screen: Screen | undefined, folding: boolean, forChildren: boolean) => void} */
export function useSounds(screen, folding, forChildren) {
  const last = useRef(screen);
  useEffect(() => {
    const before = last.current;
    last.current = screen;
    if (!before || !screen || before.over) return;
    if (screen.over) play(isWon(screen) ? "victory" : "ending");
    else if (screen.history.length > before.history.length) play(soundOf(before.panels, screen.panels, forChildren));
  }, [screen]);
  useEffect(() => {
    if (folding) play("fold");
  }, [folding]);
}
