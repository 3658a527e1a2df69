import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { useLoaded } from "../../base/requests";
import type { Session } from "../../base/wire";

export type ShelfName = keyof typeof FIRST_PAGES;

const PAUSE_MS = 2000;
export const FIRST_PAGES = { unfinished: 1, finished: 1, others: 1 };

/** The list of matches, read again and again while the page is in sight. */
export function useShelves(session: Session) {
  const [pages, setPages] = useState(FIRST_PAGES);
  const [reading, setReading] = useState({});
  const reread = () => setReading({});
  const loaded = useLoaded(() => get("/api/shelves", { query: pages }), [session, pages, reading]);

  // The pause begins with each answer, so a slow line is never asked twice at once.
  useEffect(() => {
    const rereadInSight = () => document.hidden || reread();
    const timer = loaded.value || loaded.failure ? setTimeout(rereadInSight, PAUSE_MS) : 0;
    document.addEventListener("visibilitychange", rereadInSight);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", rereadInSight);
    };
  }, [loaded]);

  const turn = (shelf: ShelfName, page: number) => setPages({ ...pages, [shelf]: page });
  return { ...loaded, turn, reread };
}
