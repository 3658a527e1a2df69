import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { allowsMotion } from "../../base/media";
import type { Screen } from "../../base/wire";
import { FOLD_MS } from "../../paper/sheet/folding-sheet";

/** How long a fold's result stays in sight before the next screen that has been waiting. */
const READING_MS = 600;
/** A tap this soon is the tail of the one that began the fold. */
const TAIL_MS = 300;
/** Past this many waiting screens, as when two computers play, folds are skipped to catch up. */
const MOST_WAITING = 40;

type Playback = {
  latest?: Screen;
  shown?: Screen;
  folding?: Screen;
  waiting: Screen[];
  foldsSeen?: number;
  timer: number;
};

const foldsIn = (screen: Screen) =>
  screen.panels.reduce((sum, panel) => sum + (panel.type === "sheet" ? (panel.lastFold?.number ?? 0) : 0), 0);

/**
 * Holds each fold's result back until the fold has been played out. Screens that come meanwhile wait their turn, and a
 * tap or a key skips to the last of them.
 * @returns `folding` is the screen that the sheet will open on
 */
export function useFolds(live: Screen | undefined): { shown?: Screen; folding?: Screen } {
  const [, repaint] = useState(0);
  const playback = useRef<Playback>({ waiting: [], timer: 0 }).current;
  useEffect(() => () => clearTimeout(playback.timer), []);

  const after = (pause: number, step: () => void) => {
    playback.timer = setTimeout(() => {
      playback.timer = 0;
      step();
      repaint((count) => count + 1);
    }, pause);
  };
  const open = () => {
    playback.shown = playback.folding;
    playback.folding = undefined;
    if (playback.waiting.length > 0) after(READING_MS, advance);
  };
  const advance = () => {
    while (!playback.folding && playback.waiting.length > 0) {
      const [next] = playback.waiting.splice(0, 1);
      if (
        allowsMotion() &&
        foldsIn(next) > (playback.foldsSeen ?? Infinity) &&
        playback.waiting.length < MOST_WAITING
      ) {
        playback.shown ??= next;
        playback.folding = next;
        after(FOLD_MS, open);
      } else playback.shown = next;
      playback.foldsSeen = foldsIn(next);
    }
  };

  const skip = () => {
    clearTimeout(playback.timer);
    const shown = playback.latest;
    Object.assign(playback, { shown, folding: undefined, waiting: [], timer: 0, foldsSeen: shown && foldsIn(shown) });
    repaint((count) => count + 1);
  };

  if (live !== playback.latest) {
    playback.latest = live;
    if (live) playback.waiting.push(live);
    else {
      // The screen is changing hands, and nothing that was meant for the last pair of eyes may stay.
      clearTimeout(playback.timer);
      Object.assign(playback, { shown: undefined, folding: undefined, waiting: [], timer: 0 });
    }
    if (!playback.timer) advance();
  }
  useInterruption(playback.timer !== 0, skip);
  return { shown: playback.shown, folding: playback.folding };
}

function useInterruption(listening: boolean, onInterrupted: () => void) {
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
