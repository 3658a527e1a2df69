import { useEffect, useState } from "preact/hooks";
import { get } from "../base/api";
import { reasonOf } from "../base/requests";
import type { Club } from "../base/wire";
import { language } from "../base/words";

/** In milliseconds. A whole class shares one address's allowance of requests. */
const SPACING = 1000;
const AFTER_A_FAILURE = 3000;

/** Asks again and again while the screen is open, and keeps the last answer through a failure. */
export function usePolled<T>(ask: (last: T | undefined, signal: AbortSignal) => Promise<T>, inputs: unknown[]) {
  const [state, setState] = useState<{ value?: T; failure?: string }>({});
  useEffect(() => {
    const left = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const poll = async (last?: T) => {
      const due = performance.now() + SPACING;
      try {
        const value = await ask(last, left.signal);
        if (left.signal.aborted) return;
        setState({ value });
        timer = setTimeout(() => poll(value), due - performance.now());
      } catch (error) {
        if (left.signal.aborted) return;
        setState(({ value }) => ({ value, failure: reasonOf(error) }));
        timer = setTimeout(poll, AFTER_A_FAILURE);
      }
    };
    poll();
    return () => {
      left.abort();
      clearTimeout(timer);
    };
  }, inputs);
  return state;
}

/** Follows a club. The server holds each request until there is news. */
export function useClub(id: string) {
  const [reloads, setReloads] = useState(0);
  const { value: club, failure } = usePolled<Club>(
    (last, signal) => get("/api/clubs/{id}", { path: { id }, query: { after: last?.revision }, signal }),
    [id, reloads, language()],
  );
  return { club, failure, reload: () => setReloads((count) => count + 1) };
}
