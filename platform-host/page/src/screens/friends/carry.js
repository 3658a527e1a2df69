// Carrying all of a person's seats to another device.
import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Dialog, Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { goForGood, HOME } from "../../base/routes.js";
import { entitle, t } from "../../base/words.js";
import { LinkView, useLinking } from "./link.js";

/** @import { Host } from "./types.js" */

/**
 * No link is made until it is asked for, since it is a secret.
 * @param {{host: Host}} props
 */
export function CarryButton({ host }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class="quiet" onClick=${() => setOpen(true)}>${t("carry.open")}</button>
    ${open && html`<${Dialog} title=${t("carry.open")} onClose=${() => setOpen(false)}><${CarryLink} host=${host} /><//>`}`;
}

/** @param {{host: Host}} props */
function CarryLink({ host }) {
  const linking = useLinking(() => post("transfers"), host, "transfers");
  return html`<p>${t("carry.means")}</p><${LinkView} linking=${linking} />`;
}

/**
 * Where that link leads. Nothing changes until the button is pressed, so a chat's preview does not use it up.
 * @param {{id: string}} props `id` is the link's code
 */
export function CarryScreen({ id: code }) {
  const { busy, failure, run } = useAction();
  useEffect(() => entitle(t("carry.title")), []);
  const take = () => run(() => post("transfer-arrivals", { code }).then(() => goForGood(HOME)));
  return html`
    <section class="join paper margined">
      <h1>${t("carry.title")}</h1>
      <p>${t("carry.arriving")}</p>
      <button type="button" class="primary" disabled=${busy} onClick=${take}>${t("carry.take")}</button>
      <${Problem} text=${failure} />
    </section>`;
}
