import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { isWon } from "../../live/people.js";
import { useLook } from "../../look/look.js";

/**
 * Says in a picture what the headline says in words.
 * @param {{screen: import("../../live/types.js").Screen}} props
 */
export function TurnSign({ screen }) {
  const { forChildren } = useLook();
  const playing = screen.prompts.length > 0 || screen.handOver ? "finger" : "waiting";
  const name = screen.over ? (isWon(screen) ? "cup" : "smile") : playing;
  return forChildren || name === "cup"
    ? html`<span key=${name} class="turn-sign"><${Icon} name=${name} /></span>`
    : null;
}
