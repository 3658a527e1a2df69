import { useEffect, useRef } from "preact/hooks";
import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { bringIntoSight } from "../../base/in-sight.js";
import { Problem } from "../../base/parts.js";
import { t } from "../../base/words.js";
import { isElsewhere } from "../../live/people.js";
import { LinkView, NetworkOffer, useLink, useLinking } from "./link.js";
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
      <p>${t(screen.seats.some((seat) => seat.here) ? "invite.how" : "invite.how-to-watch")}</p>
      <${LinkView} linking=${linking} />
    </section>`;
}

/**
 * A restart closes the server to the network, which may be why a friend is away.
 * @param {{screen: Screen, host: Host}} props
 */
export function ShutOut({ screen, host }) {
  const away = screen.seats.some((seat) => isElsewhere(seat) && seat.playing && !seat.present);
  return away && html`<${Reopening} title=${t("invite.away")} host=${host} />`;
}

/** @param {{title: string, host: Host}} props */
export function Reopening({ title, host }) {
  const linking = useLinking(() => get("network"), host);
  if (linking.link?.reach !== "machine") return null;
  return html`
    <section class="paper invitation">
      <h2>${title}</h2>
      <p>${t("invite.shut-out")}</p>
      <${NetworkOffer} linking=${linking} />
      <${Problem} text=${linking.failure} />
    </section>`;
}
