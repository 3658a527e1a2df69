import { get, post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useAction, useLoaded } from "../../base/requests.js";
import { t } from "../../base/words.js";

/** @import { Screen } from "../../live/types.js" */

/**
 * Lets the host give away the seats that have been awaited for a day.
 * @param {{screen: Screen, onGiven: () => void}} props
 */
export function Handover({ screen, onGiven }) {
  const path = `matches/${screen.id}/handovers`;
  /** @type {{value?: {seats: number[]}, failure?: string}} */
  const forsaken = useLoaded(() => get(path), [path]);
  const { busy, failure, run } = useAction();
  const seats = screen.seats.filter((seat) => forsaken.value?.seats.includes(seat.number));
  /** @type {(seat: number, to: string) => unknown} */
  const button = (seat, to) =>
    html`<button type="button" disabled=${busy} onClick=${() => run(() => post(path, { seat, to }).then(onGiven))}>${t(`give.to-${to}`)}</button>`;
  return html`
    ${forsaken.value && seats.length === 0 && html`<p>${t("give.not-yet")}</p>`}
    ${seats.map(
      (seat) => html`
        <p>${t(seat.free ? "give.never-taken" : "give.forsaken", seat.name)}</p>
        <div class="buttons">${!seat.free && button(seat.number, "friend")}${button(seat.number, "bot")}</div>`,
    )}
    <${Problem} text=${failure || forsaken.failure} />`;
}
