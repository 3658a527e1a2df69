import { useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { isElsewhere } from "../../live/people.js";
import { LinkView, useLink } from "./link.js";

/** @import { Screen, Seat } from "../../live/types.js" */
/** @import { Host } from "./types.js" */

/**
 * Lets the host bring back a player whose browser has lost its seat.
 * @param {{screen: Screen, host: Host}} props
 */
export function LetBackIn({ screen, host }) {
  const absent = screen.seats.filter((seat) => isElsewhere(seat) && !seat.free && !seat.present);
  const [chosen, setChosen] = useState(absent.length === 1 ? absent[0].number : null);
  const seat = absent.find(({ number }) => number === chosen);
  if (seat) return html`<${ReturnLink} key=${seat.number} screen=${screen} seat=${seat} host=${host} />`;
  return html`
    <p role="status">${t(absent.length > 0 ? "return.whom" : "return.nobody")}</p>
    <div class="buttons">
      ${absent.map(({ number, name }) => html`<button type="button" onClick=${() => setChosen(number)}><bdi>${name}</bdi></button>`)}
    </div>`;
}

/** @param {{screen: Screen, seat: Seat, host: Host}} props */
function ReturnLink({ screen, seat, host }) {
  const linking = useLink(screen, "return", host, seat.number);
  return html`<p>${t("return.means", seat.name)}</p><${LinkView} linking=${linking} />`;
}
