import { useEffect, useRef } from "preact/hooks";
import { html } from "../../base/html.js";
import { bringIntoSight } from "../../base/in-sight.js";
import { Problem } from "../../base/parts.js";
import { t } from "../../base/words.js";
import { LinkView, NetworkOffer, useLink } from "./link.js";
import { Names } from "./names.js";

/** @import { Screen } from "../../live/types.js" */
/** @import { Host } from "./types.js" */

/**
 * Lies beside the paper while a seat is free.
 * @param {{screen: Screen, host: Host}} props
 */
export function Invitation({ screen, host }) {
  const linking = useLink(screen.id, "invite", host);
  const note = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => bringIntoSight(note.current, "nearest"), [linking.link?.url]);
  return html`
    <section class="paper invitation" ref=${note}>
      <h2>${t("invite.title")}</h2>
      <${Names} screen=${screen} introduce />
      <p>${t("invite.how")}</p>
      <${LinkView} linking=${linking} />
    </section>`;
}

/**
 * A restart closes the server to the network, which may be why a friend is away.
 * @param {{screen: Screen, host: Host}} props
 */
export function ShutOut({ screen, host }) {
  const away = screen.seats.some((seat) => seat.player === "friend" && seat.playing && !seat.here && !seat.present);
  return away && html`<${Reopening} matchId=${screen.id} host=${host} />`;
}

/** @param {{matchId: string, host: Host}} props */
function Reopening({ matchId, host }) {
  const linking = useLink(matchId, "watch", host);
  if (linking.link?.reach !== "machine") return null;
  return html`
    <section class="paper invitation">
      <h2>${t("invite.away")}</h2>
      <p>${t("invite.shut-out")}</p>
      <${NetworkOffer} linking=${linking} />
      <${Problem} text=${linking.failure} />
    </section>`;
}
