import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { useLoaded } from "../../base/requests.js";

/** @import { SavedMatch, Session } from "../../base/types.js" */
/** @typedef {"unfinished" | "finished" | "others"} ShelfName */
/** @typedef {{matches: SavedMatch[], page: number, pages: number, total: number}} Shelf */

const PAUSE_MS = 2000;
const FIRST_PAGES = { unfinished: "1", finished: "1", others: "1" };

export const shelvesAt = (pages = FIRST_PAGES) => `shelves?${new URLSearchParams(pages)}`;

/**
 * The list of matches, read again and again while the page is in sight.
 * @param {Session} session
 */
export function useShelves(session) {
  const [pages, setPages] = useState(FIRST_PAGES);
  const [reading, setReading] = useState({});
  const reread = () => setReading({});
  /** @type {{value?: Record<ShelfName, Shelf>, failure?: string}} */
  const loaded = useLoaded(() => get(shelvesAt(pages)), [session, pages, reading]);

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

  /** @type {(shelf: ShelfName, page: number) => void} */
  const turn = (shelf, page) => setPages({ ...pages, [shelf]: String(page) });
  return { ...loaded, turn, reread };
}
