import { useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Dialog, Problem } from "../../base/parts.js";
import { ROOMY, useMedia } from "../../base/room.js";
import { recall, remember } from "../../base/storage.js";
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
  const linking = useLink(screen, "invite", host);
  return html`
    <${Note} title=${t("invite.title")} once=${`invited ${screen.id}`}>
      <${Names} screen=${screen} introduce />
      <p>${t(screen.seats.some((seat) => seat.here) ? "invite.how" : "invite.how-to-watch")}</p>
      <${LinkView} linking=${linking} />
    <//>`;
}

/**
 * A restart closes the server to the network, which may be why a friend is away.
 * @param {{screen: Screen, host: Host}} props
 */
export function ShutOut({ screen, host }) {
  const away = screen.seats.some((seat) => isElsewhere(seat) && seat.playing && !seat.present);
  return away && html`<${Reopening} title=${t("invite.away")} host=${host} inline=${false} />`;
}

/** @param {{title: string, host: Host, inline?: boolean}} props */
export function Reopening({ title, host, inline = true }) {
  const linking = useLinking(() => get("network"), host);
  if (linking.link?.reach !== "machine") return null;
  return html`
    <${Note} title=${title} inline=${inline}>
      <p>${t("invite.shut-out")}</p>
      <${NetworkOffer} linking=${linking} />
      <${Problem} text=${linking.failure} />
    <//>`;
}

/**
 * A note that never pushes the paper aside: with no room for it, it is a button that opens it.
 * @param {{title: string, once?: string, inline?: boolean, children: import("preact").ComponentChildren}} props `once` names a note that opens by itself until it has been closed
 */
function Note({ title, once, inline, children }) {
  const [open, setOpen] = useState(once !== undefined && !recall(once));
  const close = () => {
    if (once) remember(once, "closed");
    setOpen(false);
  };
  if (useMedia(ROOMY) || inline) return html`<section class="paper invitation"><h2>${title}</h2>${children}</section>`;
  return html`
    <button type="button" class="folded-note" onClick=${() => setOpen(true)}><${Icon} name="letter" />${title}</button>
    ${open && html`<${Dialog} title=${title} onClose=${close}><div class="invitation">${children}</div><//>`}`;
}
