import type { ClockReading, Screen, Seat } from "../../base/wire";
import { t } from "../../base/words";
import { colourOf, isElsewhere, isWatching } from "../../live/people";
import { Clock, ClockAlert } from "./clock";

type SeatsProps = { screen: Screen; clocks: ClockReading | null; connected: boolean };

/** Who plays, their clocks, who of them is connected, and the running score. */
export function Seats({ screen, clocks, connected }: SeatsProps) {
  const apart = screen.seats.some(isElsewhere);
  const scoring = screen.round > 1 || (apart && screen.over);
  // Whoever has gone on to the rematch has not gone away.
  const movedOn = screen.rematch !== null;
  const hurrying = clocks?.seats.find(({ seat, running }) => running && screen.seats[seat - 1].here);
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
            <Clock clocks={clocks} seat={seat.number} />
            <span class="aside">
              {apart && seat.here && <span>{t("seats.you")}</span>}
              {isElsewhere(seat) && !movedOn && <Presence seat={seat} known={connected} />}
              {scoring && <span class="wins">{t("seats.wins", seat.wins)}</span>}
            </span>
          </li>
        ))}
      </ul>
      {clocks && <ClockAlert clocks={clocks} seat={hurrying?.seat} />}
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
