import { useState } from "preact/hooks";
import type { Screen, Seat } from "../../base/wire";
import { t } from "../../base/words";
import { isElsewhere } from "../../live/people";
import { type Host, LinkView, useLink } from "./link";

/** Lets the host bring back a player whose browser has lost its seat. */
export function LetBackIn({ screen, host }: { screen: Screen; host: Host }) {
  const absent = screen.seats.filter((seat) => isElsewhere(seat) && !seat.free && !seat.present);
  const [chosen, setChosen] = useState(absent.length === 1 ? absent[0].number : null);
  const seat = absent.find(({ number }) => number === chosen);
  if (seat) return <ReturnLink key={seat.number} screen={screen} seat={seat} host={host} />;
  return (
    <>
      <p role="status">{t(absent.length > 0 ? "return.whom" : "return.nobody")}</p>
      <div class="buttons">
        {absent.map(({ number, name }) => (
          <button type="button" onClick={() => setChosen(number)}>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </>
  );
}

function ReturnLink({ screen, seat, host }: { screen: Screen; seat: Seat; host: Host }) {
  const linking = useLink(screen, "return", host, seat.number);
  return (
    <>
      <p>{t("return.means", seat.name)}</p>
      <LinkView linking={linking} />
    </>
  );
}
