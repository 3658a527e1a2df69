import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { colourOf, isElsewhere, isWatching } from "../../live/people.js";

/** @import { Screen, Seat } from "../../live/types.js" */

/**
 * Who plays, who of them is connected, and the running score.
 * @param {{screen: Screen, connected: boolean}} props
 */
export function Seats({ screen, connected }) {
  const apart = screen.seats.some(isElsewhere);
  const scoring = screen.round > 1 || (apart && screen.over);
  // Whoever has gone on to the rematch has not gone away.
  const movedOn = screen.rematch !== null;
  return html`
    <div class="participants">
      <ul class="seats" aria-live="polite">
        ${screen.seats.map(
          (seat) => html`
            <li key=${seat.number} class=${seat.awaited || seat.winner ? "circled" : ""} style=${{ color: colourOf(seat) }} aria-atomic="true">
              <bdi>${seat.name}</bdi>
              <span class="aside">
                ${apart && seat.here && html`<span>${t("seats.you")}</span>`}
                ${isElsewhere(seat) && !movedOn && html`<${Presence} seat=${seat} known=${connected} />`}
                ${scoring && html`<span class="wins">${t("seats.wins", seat.wins)}</span>`}
              </span>
            </li>`,
        )}
      </ul>
      ${
        apart &&
        html`<p class="aside">
          <span class="connection signal ${connected ? "on" : ""}">${t(connected ? "seats.connected" : "seats.disconnected")}</span>
          ${isWatching(screen) && ` · ${t("seats.watching")}`}
        </p>`
      }
    </div>`;
}

/** @param {{seat: Seat, known: boolean}} props with no connection of our own, nothing is known of anybody's */
function Presence({ seat, known }) {
  if (!known) return html`<span class="presence">${t("seats.unknown")}</span>`;
  const word = seat.present ? "seats.present" : "seats.away";
  return html`<span class="presence signal ${seat.present ? "on" : ""}">${t(seat.free ? "seats.free" : word)}</span>`;
}
