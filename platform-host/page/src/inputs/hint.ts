// The move that the computer would make. Each input shows it in its own way, and none plays it.
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

/** `told` says it in words. */
export type HintedMove = { verb: string; details: string; told: string };

export const Hint = createContext<HintedMove | null>(null);

/** Calls back once for each hint with this verb. */
export function useHint(verb: string | undefined, show: (details: string) => void) {
  const hint = useContext(Hint);
  useLayoutEffect(() => {
    if (hint && hint.verb === verb) show(hint.details);
  }, [hint, verb]);
}
