// What a player has arranged, aimed or typed and not yet played. This browser keeps it past a reload and a hand-over.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "./storage.js";

const NOTE = "unsent";
const MOST_KEPT = 40;

/** The match and the seat that the work on the screen belongs to. */
export const Whose = createContext("");

/** By verb, the details of that seat's moves that were taken back. */
export const Drafts = createContext(/** @type {Record<string, string>} */ ({}));

/** @type {Set<(anew: object) => void>} */
const showing = new Set();

/** @returns {Record<string, unknown>} */
const all = () => JSON.parse(recall(NOTE) ?? "{}");

/** @param {[string, unknown][]} entries oldest first */
function keep(entries) {
  remember(NOTE, JSON.stringify(Object.fromEntries(entries.slice(-MOST_KEPT))));
  for (const repaint of showing) repaint({});
}

/**
 * State for the answer to one verb, which lasts until a move with that verb is accepted.
 * @template T
 * @param {string} verb
 * @param {T} empty
 * @param {(details: string) => T} [readDraft] lets it start from a move that was taken back
 * @returns {[T, (next: T | ((last: T) => T)) => void]}
 */
export function useUnsent(verb, empty, readDraft) {
  const key = `${useContext(Whose)} ${verb}`;
  const drafts = useContext(Drafts);
  const [, repaint] = useState({});
  useLayoutEffect(() => {
    showing.add(repaint);
    return () => void showing.delete(repaint);
  }, []);
  const initial = () => (readDraft && Object.hasOwn(drafts, verb) ? readDraft(drafts[verb]) : empty);
  const read = () => /** @type {T} */ (all()[key] ?? initial());
  return [
    read(),
    (next) => {
      const value = next instanceof Function ? next(read()) : next;
      keep([...Object.entries(all()).filter(([other]) => other !== key), [key, value]]);
    },
  ];
}

/** @type {(whose: string, verb: string) => void} */
export function forgetUnsent(whose, verb) {
  keep(Object.entries(all()).filter(([key]) => key !== `${whose} ${verb}`));
}
