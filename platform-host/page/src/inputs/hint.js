// The move that the computer would make. Each input shows it in its own way, and none plays it.
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** @typedef {{verb: string, details: string, told: string}} HintedMove `told` says it in words */

export const Hint = createContext(/** @type {HintedMove | null} */ (null));

/**
 * Calls back once for each hint with this verb.
 * @type {(verb: string | undefined, show: (details: string) => void) => void}
 */
export function useHint(verb, show) {
  const hint = useContext(Hint);
  useLayoutEffect(() => {
    if (hint && hint.verb === verb) show(hint.details);
  }, [hint, verb]);
}
