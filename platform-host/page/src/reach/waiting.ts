// Counts the matches that wait for this player, in the tab's title and on the app's icon.
import { useEffect } from "preact/hooks";
import { get } from "../base/api";
import type { Session } from "../base/wire";
import { countInTitle } from "../base/words";

const PAUSE_MS = 15_000;

let asked = 0;

export async function recountWaiting() {
  const question = ++asked;
  const waiting = await get("/api/waiting").catch(() => undefined);
  if (waiting && question === asked) show(waiting.count);
}

/** It goes on in a background tab, which is where the title matters most. */
export function useWaitingCount(session?: Session) {
  useEffect(() => {
    if (!session) return;
    if (!session.admitted) return show(0);
    const ended = new AbortController();
    const timer = setInterval(recountWaiting, PAUSE_MS);
    addEventListener("hashchange", recountWaiting, { signal: ended.signal });
    document.addEventListener("visibilitychange", recountWaiting, { signal: ended.signal });
    recountWaiting();
    return () => {
      clearInterval(timer);
      ended.abort();
    };
  }, [session]);
}

function show(count: number) {
  countInTitle(count);
  navigator.setAppBadge?.(count).catch(() => {});
}
