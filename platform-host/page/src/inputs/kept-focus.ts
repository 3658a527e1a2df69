import { useEffect } from "preact/hooks";

/** Where a turn's work begins, from the likeliest. */
const STARTS = [
  ".in-play [tabindex='0']",
  ".surface[tabindex]",
  ".place-targets [tabindex='0']",
  ".token",
  ".line-prompt input",
  // Pieces that are still being dealt are waited for.
  ".tray:not(.match:has(.arranging) *) button:enabled",
];

let keysInUse = false;
const noteDevice = (event: Event) => {
  keysInUse = event.type === "keydown";
};
addEventListener("keydown", noteDevice, true);
addEventListener("pointerdown", noteDevice, true);

/**
 * Controls come and go with the turn. When the focused one has gone, this hands the keyboard to the next.
 * A request gets none, since a key that was meant for a move would answer it.
 */
export function useKeptFocus() {
  useEffect(() => {
    if (!keysInUse || !document.activeElement?.matches("body, main")) return;
    const next = STARTS.map((start) => document.querySelector(`.match:not(.asking) ${start}`)).find(Boolean);
    (next as HTMLElement | undefined)?.focus();
  });
}
