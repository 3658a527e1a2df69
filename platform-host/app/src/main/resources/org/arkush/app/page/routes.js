/** @import { Draft } from "./types.js" */

export const HOME = "#/";
export const PLUGINS = "#/plugins";

/** @param {string} id */
export const setupOf = (id) => `#/new/${encodeURIComponent(id)}`;

/** @param {string} id */
export const matchOf = (id) => `#/match/${encodeURIComponent(id)}`;

/** @param {string} address */
export function go(address) {
  location.hash = address;
}

/**
 * Opens the set-up screen on a variant that is not saved.
 * @param {Draft} draft
 */
export function tryOut(draft) {
  history.pushState({ draft }, "", setupOf(draft.base));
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
