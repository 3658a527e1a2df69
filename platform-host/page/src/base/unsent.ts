// What a player has arranged, aimed or typed and not yet played. This browser keeps it past a reload and a hand-over.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage";

const NOTE = "unsent";
const MOST_KEPT = 40;

/** The match and the seat that the work on the screen belongs to. */
export const Whose = createContext("");

/** By verb, the details of that seat's moves that were taken back. */
export const Drafts = createContext<Record<string, string>>({});

const showing = new Set<(anew: object) => void>();

const all = (): Record<string, unknown> => JSON.parse(recall(NOTE) ?? "{}");

/** @param entries oldest first */
function keep(entries: [string, unknown][]) {
  remember(NOTE, JSON.stringify(Object.fromEntries(entries.slice(-MOST_KEPT))));
  for (const repaint of showing) repaint({});
}

/**
 * State for the answer to one verb, which lasts until a move with that verb is accepted.
 * @param readDraft lets it start from a move that was taken back
 */
export function useUnsent<T>(
  verb: string,
  empty: T,
  readDraft?: (details: string) => T,
): [T, (next: T | ((last: T) => T)) => void] {
  const key = `${useContext(Whose)} ${verb}`;
  const drafts = useContext(Drafts);
  const [, repaint] = useState({});
  useLayoutEffect(() => {
    showing.add(repaint);
    return () => void showing.delete(repaint);
  }, []);
  const initial = () => (readDraft && Object.hasOwn(drafts, verb) ? readDraft(drafts[verb]) : empty);
  const read = () => (all()[key] ?? initial()) as T;
  return [
    read(),
    (next) => {
      const value = next instanceof Function ? next(read()) : next;
      keep([...Object.entries(all()).filter(([other]) => other !== key), [key, value]]);
    },
  ];
}

export function forgetUnsent(whose: string, verb: string) {
  keep(Object.entries(all()).filter(([key]) => key !== `${whose} ${verb}`));
}
