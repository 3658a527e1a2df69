import { useRef, useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { useAction, useLoaded } from "../../base/requests.js";
import { copy, selectAll } from "../../base/take-away.js";
import { t } from "../../base/words.js";

/** @import { Host, Link, LinkKind, Qr } from "./types.js" */
/** @typedef {{link?: Link, failure?: string, busy: boolean, openToNetwork?: () => void}} Linking */

/** The white border that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/**
 * Gets a link to a match, and gets it anew whenever its address may have changed.
 * @type {(matchId: string, kind: LinkKind, host: Host) => Linking}
 */
export function useLink(matchId, kind, { operator, arrivals }) {
  const [openings, setOpenings] = useState(0);
  const { busy, failure, run } = useAction();
  const loaded = useLoaded(() => post(`matches/${matchId}/links`, { kind }), [matchId, kind, arrivals, openings]);
  const open = async () => {
    await post("network");
    setOpenings(openings + 1);
  };
  return {
    link: loaded.value,
    failure: failure || loaded.failure,
    busy,
    openToNetwork: operator ? () => run(open) : undefined,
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
