export const UPRIGHT_PHONE = matchMedia("(orientation: portrait) and (max-width: 50rem)");
const PHONE_ON_ITS_SIDE = matchMedia("(max-height: 30rem)");

/**
 * Scrolls to the paper that is played on, where the screen has no room for anything above it.
 * @type {(paper: Element | null | undefined, block: ScrollLogicalPosition) => void}
 */
export function bringIntoSight(paper, block) {
  if (UPRIGHT_PHONE.matches || PHONE_ON_ITS_SIDE.matches) paper?.scrollIntoView({ block });
}
