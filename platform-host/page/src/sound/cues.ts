// Tells from the paper alone what a move should sound like, so that any game has sounds.

import { useEffect, useRef } from "preact/hooks";
import type { GridMark, Panel, Screen } from "../base/wire";
import { isWon } from "../live/people";
import { play, type Sound } from "./sounds";

function talliesOf(panel: Panel) {
  if (panel.type === "sheet") return panel.rosters.flatMap((roster) => roster.tallies);
  return panel.type === "grid" ? panel.tallies : [];
}

const crossedOut = (panels: Panel[]): number =>
  panels.flatMap(talliesOf).flatMap((tally) => tally.bars.filter((bar) => bar.crossedOut)).length;

const gridMarks = (panels: Panel[]): GridMark[] =>
  panels.flatMap((panel) => (panel.type === "grid" ? panel.marks : []));

export function soundOf(before: Panel[], after: Panel[], forChildren: boolean): Sound {
  const gained = (isOfTheKind: (mark: GridMark) => boolean) =>
    gridMarks(after).filter(isOfTheKind).length > gridMarks(before).filter(isOfTheKind).length;
  if (crossedOut(after) > crossedOut(before)) return "loss";
  if (gained((mark) => mark.ink === "hit")) return "hit";
  if (gained((mark) => mark.figure.type === "patch")) return "gain";
  return forChildren && gained((mark) => mark.figure.type === "doodle") ? "plop" : "stroke";
}

export function useSounds(screen: Screen | undefined, folding: boolean, forChildren: boolean) {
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
