import { useRef, useState } from "preact/hooks";
import { post, send } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useAction, useLoaded } from "../../base/requests.js";
import { copy, selectAll } from "../../base/take-away.js";
import { t } from "../../base/words.js";

/** @import { Screen } from "../../live/types.js" */
/** @import { Host, Link, LinkKind, Qr } from "./types.js" */
/** @typedef {{link?: Link, failure?: string, busy: boolean, openToNetwork?: () => void, withdraw?: () => void, renewed?: boolean}} Linking */

/** The white border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/**
 * Another player may withdraw the link too, which the screen's count tells of.
 * @type {(screen: Screen, kind: LinkKind, host: Host, seat?: number) => Linking}
 */
export function useLink({ id, withdrawals }, kind, host, seat) {
  const links = `matches/${id}/links`;
  return useLinking(() => post(links, { kind, seat }), host, `${links}/${kind}`, withdrawals);
}

/**
 * Gets a link, and gets it anew whenever its address may have changed or it has been withdrawn.
 * @type {(load: () => Promise<Link>, host: Host, withdrawal?: string, withdrawals?: number) => Linking}
 */
export function useLinking(load, { operator, arrivals }, withdrawal, withdrawals) {
  const [edition, setEdition] = useState({ renewed: false });
  const { busy, failure, run } = useAction();
  const loaded = useLoaded(load, [withdrawal, withdrawals, arrivals, edition]);
  /** @type {(change: () => Promise<unknown>, renewed: boolean) => () => void} */
  const thenReload = (change, renewed) => () => run(() => change().then(() => setEdition({ renewed })));
  return {
    link: loaded.value,
    failure: failure || loaded.failure,
    busy,
    renewed: edition.renewed,
    openToNetwork: operator ? thenReload(() => post("network"), false) : undefined,
    withdraw: withdrawal ? thenReload(() => send("DELETE", withdrawal), true) : undefined,
  };
}

/**
 * A link to scan, copy or share, and from where it can be opened.
 * @param {{linking: Linking}} props
 */
export function LinkView({ linking }) {
  const { link, failure } = linking;
  if (!link) return html`<${Problem} text=${failure} />`;
  const shut = link.reach === "machine";
  return html`
    <div class="link">
      ${!shut && html`<${QrCode} qr=${link.qr} />`}
      <div>
        <p class="reach" role="status">${link.reach !== "public" && t(`link.reach.${link.reach}`)}</p>
        ${shut && html`<${NetworkOffer} linking=${linking} />`}
        <${Problem} text=${failure} />
        <${Address} key=${link.url} url=${link.url} />
        <button type="button" class="quiet" disabled=${linking.busy} onClick=${linking.withdraw}>${t("link.withdraw")}</button>
        <p class="aside" role="status">${linking.renewed && t("link.withdrawn")}</p>
      </div>
    </div>`;
}

/** @param {{linking: Linking}} props */
export function NetworkOffer({ linking: { busy, openToNetwork } }) {
  if (!openToNetwork) return html`<p>${t("link.ask-operator")}</p>`;
  return html`
    <button type="button" class="primary" disabled=${busy} onClick=${openToNetwork}>${t("link.open")}</button>
    <p class="aside">${t("link.open-means")}</p>`;
}

/** @param {{qr: Qr}} props */
function QrCode({ qr }) {
  const side = qr.size + 2 * QUIET_ZONE;
  return html`
    <svg class="qr" role="img" aria-label=${t("link.qr")} viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges">
      <rect width=${side} height=${side} fill="white" />
      <path d=${qr.path} fill="black" transform="translate(${QUIET_ZONE} ${QUIET_ZONE})" />
    </svg>`;
}

/** @param {{url: string}} props */
function Address({ url }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copyOrSelect = async () => {
    if (await copy(url)) return setOutcome("link.copied");
    field.current?.focus();
    field.current?.select();
    setOutcome("link.copy-by-hand");
  };
  /** @param {Error} error */
  const unlessCancelled = (error) => (error.name === "AbortError" ? undefined : copyOrSelect());
  return html`
    <textarea class="address" ref=${field} readonly rows="3" aria-label=${t("link.address")} value=${url} onClick=${selectAll} />
    <div class="buttons">
      <button type="button" onClick=${copyOrSelect}>${t(navigator.clipboard ? "link.copy" : "link.select")}</button>
      ${"share" in navigator && html`<button type="button" onClick=${() => navigator.share({ url }).catch(unlessCancelled)}>${t("link.share")}</button>`}
    </div>
    <p class="aside outcome" role="status">${outcome && t(outcome)}</p>`;
}
