import type { Draft } from "./types";

export const HOME = "#/";
export const GALLERY = "#/gallery";
export const CLUBS = "#/clubs";
export const PLUGINS = "#/plugins";
export const COMMUNITY = "#/community";
export const SCOREBOOK = "#/scores";

export const setupOf = (id: string) => `#/new/${encodeURIComponent(id)}`;

const blanksOf = (id: string) => `#/print/${encodeURIComponent(id)}`;

export const workshopOf = (id: string) => `#/workshop/${encodeURIComponent(id)}`;
export const entryOf = (id: string) => `${GALLERY}/${encodeURIComponent(id)}`;
export const clubOf = (id: string) => `#/club/${encodeURIComponent(id)}`;
export const wallOf = (id: string) => `#/wall/${encodeURIComponent(id)}`;
export const codeOf = (code: string) => `#/code/${encodeURIComponent(code)}`;
export const matchOf = (id: string) => `#/match/${encodeURIComponent(id)}`;

export function go(address: string) {
  location.hash = address;
}

/** Goes on, and leaves no way Back to an address that held a secret. */
export function goForGood(address: string) {
  location.replace(address);
}

/** The same, and the page then learns anew who this browser is to the server. */
export function reopenAt(address: string) {
  history.replaceState(null, "", address);
  location.reload();
}

/** Opens the set-up screen on a variant that is not saved. */
export function tryOut(draft: Draft) {
  carry(draft, setupOf(draft.base));
}

/** Opens the blank sheets of the set-up on the screen, which Back then returns to. */
export function printOut(draft: Draft) {
  history.replaceState({ ...history.state, draft }, "");
  carry(draft, blanksOf(draft.base));
}

/** Opens the form for a new club on the set-up on the screen, which Back then returns to. */
export function leadWith(draft: Draft) {
  history.replaceState({ ...history.state, draft }, "");
  carry(draft, CLUBS);
}

function carry(draft: Draft, address: string) {
  history.pushState({ draft }, "", address);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

export function currentRoute(): { screen: string; id: string; draft?: Draft } {
  const [, screen = "", id = ""] = location.hash.split("/");
  try {
    return { screen, id: decodeURIComponent(id), draft: history.state?.draft };
  } catch {
    return { screen: "", id: "" };
  }
}
