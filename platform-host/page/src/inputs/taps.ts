// Moves that are made by tapping one or two named places.

import type { CellsInput, Grid, Prompt } from "../base/wire";
import { nameOf } from "../paper/grid/cells";

/** One way to make a move. `line` has the ends of the line that the move draws, if it draws one. */
export type Way = { move: string; taps: string[]; line: string[] };

const isOneTap = ({ count, words, origin, byColumn, otherPanels }: CellsInput) =>
  count === 1 && !words && !origin && !byColumn && !otherPanels;

/** A prompt's moves, if it is answered by taps alone. One that asks for a cell needs the grid, to name it. */
export function waysOf({ verb, input, secret }: Prompt, grid?: Grid): Way[] {
  if (input.type === "places") {
    return input.answers.map(({ details, taps, line }) => ({ move: `${verb} ${details}`, taps, line }));
  }
  const names =
    input.type === "cells" && isOneTap(input) && !secret && grid ? input.among.map((cell) => nameOf(grid, cell)) : [];
  return names.map((name) => ({ move: `${verb} ${name}`, taps: [name], line: [] }));
}

/** Whether several prompts can be asked at once, since the place that is tapped tells which one is meant. */
export function areToldApart(prompts: Prompt[], grid: Grid): boolean {
  const places = prompts.map((prompt) => [...new Set(waysOf(prompt, grid).flatMap(({ taps }) => taps))]);
  return places.every((each) => each.length > 0) && new Set(places.flat()).size === places.flat().length;
}

/** The way that these taps complete. The order of two taps counts only where each order makes a move of its own. */
export function wayFor(ways: Way[], taps: string[]): Way | undefined {
  const inOrder = (wanted: string[]) => ways.find((way) => way.taps.join(" ") === wanted.join(" "));
  return inOrder(taps) ?? inOrder([...taps].reverse());
}

/** The ways that have this place among their taps. */
export const waysFrom = (ways: Way[], place: string): Way[] => ways.filter(({ taps }) => taps.includes(place));

/** The places that would complete a move after a first tap on this one. */
export const partnersOf = (ways: Way[], first: string): string[] =>
  waysFrom(ways, first).flatMap(({ taps }) => (taps.length === 2 ? [taps[0] === first ? taps[1] : taps[0]] : []));

/**
 * The places to point out before any tap. Where moves lead from one kind of place to another, as from a piece to a free
 * point, these are only the first kind.
 */
export function startsOf(ways: Way[]): string[] {
  const usual = [...new Map([...ways].reverse().map((way) => [way.move, way.taps])).values()];
  const firsts = new Set(usual.map(([first]) => first));
  return [...(usual.some(([, second]) => firsts.has(second)) ? new Set(usual.flat()) : firsts)];
}
