/** A phone on its side, or upright. */
const SMALL_SCREEN = matchMedia("(max-height: 30rem), (orientation: portrait) and (max-width: 50rem)");

/**
 * Scrolls to the paper that is played on, where the screen has no room for anything above it.
 * @type {(paper: Element | null | undefined, block: ScrollLogicalPosition) => void}
 */
export function bringIntoSight(paper, block) {
  if (SMALL_SCREEN.matches) paper?.scrollIntoView({ block });
}
