/** @import { Draft } from "./types.js" */

export const HOME = "#/";
export const PLUGINS = "#/plugins";
export const SCOREBOOK = "#/scores";

/** @param {string} id */
export const setupOf = (id) => `#/new/${encodeURIComponent(id)}`;

/** @param {string} id */
const blanksOf = (id) => `#/print/${encodeURIComponent(id)}`;

/** @param {string} id */
export const workshopOf = (id) => `#/workshop/${encodeURIComponent(id)}`;
/** @param {string} id */
export const matchOf = (id) => `#/match/${encodeURIComponent(id)}`;

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/**
 * Goes on, and leaves no way Back to an address that held a secret.
 * @param {string} address
 */
export function goForGood(address) {
  location.replace(address);
}

/**
 * Opens the set-up screen on a variant that is not saved.
 * @param {Draft} draft
 */
export function tryOut(draft) {
  carry(draft, setupOf(draft.base));
}

/**
 * Opens the blank sheets of the set-up on the screen, which Back then returns to.
 * @param {Draft} draft
 */
export function printOut(draft) {
  history.replaceState({ ...history.state, draft }, "");
  carry(draft, blanksOf(draft.base));
}

/** @type {(draft: Draft, address: string) => void} */
function carry(draft, address) {
  history.pushState({ draft }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @returns {{screen: string, id: string, draft?: Draft}} */
export function currentRoute() {
  const [, screen = "", id = ""] = location.hash.split("/");
  try {
    return { screen, id: decodeURIComponent(id), draft: history.state?.draft };
  } catch {
    return { screen: "", id: "" };
  }
}
