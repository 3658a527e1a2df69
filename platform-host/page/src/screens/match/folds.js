import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { FOLD_MS } from "../../paper/sheet/folding-sheet.js";

/** @import { Screen } from "../../live/types.js" */

/** How long a fold's result stays in sight before the next screen that has been waiting. */
const READING_MS = 600;
/** A tap this soon is the tail of the one that began the fold. */
const TAIL_MS = 300;
/** Past this many waiting screens, as when two computers play, folds are skipped to catch up. */
const MOST_WAITING = 40;

/** @param {Screen} screen */
const foldsIn = (screen) =>
  screen.panels.reduce((sum, panel) => sum + (panel.type === "sheet" ? (panel.lastFold?.number ?? 0) : 0), 0);

/**
 * Holds each fold's result back until the fold has been played out. Screens that come meanwhile wait their turn, and a
 * tap or a key skips to the last of them.
 * @param {Screen | undefined} live
 * @returns {{shown?: Screen, folding?: Screen}} `folding` is the screen that the sheet will open on
 */
export function useFolds(live) {
  const [, repaint] = useState(0);
  const reel = useRef({
    /** @type {Screen | undefined} */ latest: undefined,
    /** @type {Screen | undefined} */ shown: undefined,
    /** @type {Screen | undefined} */ folding: undefined,
    /** @type {Screen[]} */ waiting: [],
    /** @type {number | undefined} */ foldsSeen: undefined,
    timer: 0,
  }).current;
  useEffect(() => () => clearTimeout(reel.timer), []);

  /** @type {(pause: number, step: () => void) => void} */
  const after = (pause, step) => {
    reel.timer = setTimeout(() => {
      reel.timer = 0;
      step();
      repaint((count) => count + 1);
    }, pause);
  };
  const open = () => {
    reel.shown = reel.folding;
    reel.folding = undefined;
    if (reel.waiting.length > 0) after(READING_MS, advance);
  };
  const advance = () => {
    const moving = matchMedia("(prefers-reduced-motion: no-preference)").matches;
    while (!reel.folding && reel.waiting.length > 0) {
      const [next] = reel.waiting.splice(0, 1);
      if (moving && foldsIn(next) > (reel.foldsSeen ?? Infinity) && reel.waiting.length < MOST_WAITING) {
        reel.shown ??= next;
        reel.folding = next;
        after(FOLD_MS, open);
      } else reel.shown = next;
      reel.foldsSeen = foldsIn(next);
    }
  };

  const skip = () => {
    clearTimeout(reel.timer);
    const shown = reel.latest;
    Object.assign(reel, { shown, folding: undefined, waiting: [], timer: 0, foldsSeen: shown && foldsIn(shown) });
    repaint((count) => count + 1);
  };

  if (live !== reel.latest) {
    reel.latest = live;
    if (live) reel.waiting.push(live);
    else {
      // The screen is changing hands, and nothing that was meant for the last pair of eyes may stay.
      clearTimeout(reel.timer);
      Object.assign(reel, { shown: undefined, folding: undefined, waiting: [], timer: 0 });
    }
    if (!reel.timer) advance();
  }
  useInterruption(reel.timer !== 0, skip);
  return { shown: reel.shown, folding: reel.folding };
}

/** @type {(listening: boolean, onInterrupted: () => void) => void} */
function useInterruption(listening, onInterrupted) {
  useLayoutEffect(() => {
    if (!listening) return;
    const heard = new AbortController();
    const timer = setTimeout(() => {
      for (const event of ["click", "keydown"])
        document.body.addEventListener(event, onInterrupted, { signal: heard.signal });
    }, TAIL_MS);
    return () => {
      clearTimeout(timer);
      heard.abort();
    };
  }, [listening]);
}
