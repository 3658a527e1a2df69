import type { Screen, Seat } from "../../base/wire";
import { t } from "../../base/words";
import { colourOf, isElsewhere, isWatching } from "../../live/people";

/** Who plays, who of them is connected, and the running score. */
export function Seats({ screen, connected }: { screen: Screen; connected: boolean }) {
  const apart = screen.seats.some(isElsewhere);
  const scoring = screen.round > 1 || (apart && screen.over);
  // Whoever has gone on to the rematch has not gone away.
  const movedOn = screen.rematch !== null;
  return (
    <div class="participants">
      <ul class="seats" aria-live="polite">
        {screen.seats.map((seat) => (
          <li
            key={seat.number}
            class={seat.awaited || seat.winner ? "circled" : ""}
            style={{ color: colourOf(seat) }}
            aria-atomic="true"
          >
            <bdi>{seat.name}</bdi>
            <span class="aside">
              {apart && seat.here && <span>{t("seats.you")}</span>}
              {isElsewhere(seat) && !movedOn && <Presence seat={seat} known={connected} />}
              {scoring && <span class="wins">{t("seats.wins", seat.wins)}</span>}
            </span>
          </li>
        ))}
      </ul>
      {apart && (
        <p class="aside">
          <span class={`connection signal ${connected ? "on" : ""}`}>
            {t(connected ? "seats.connected" : "seats.disconnected")}
          </span>
          {isWatching(screen) && ` · ${t("seats.watching")}`}
        </p>
      )}
    </div>
  );
}

/** With no connection of our own, nothing is known of anybody's. */
function Presence({ seat, known }: { seat: Seat; known: boolean }) {
  if (!known) return <span class="presence">{t("seats.unknown")}</span>;
  const word = seat.present ? "seats.present" : "seats.away";
  return <span class={`presence signal ${seat.present ? "on" : ""}`}>{t(seat.free ? "seats.free" : word)}</span>;
}
