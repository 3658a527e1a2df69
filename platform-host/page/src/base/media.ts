// Media queries that the code needs. The stylesheets ask the same ones.
import { useEffect, useState } from "preact/hooks";

/** Every paper of a match fits at full size, with its history beside. */
export const ROOMY = "(orientation: landscape) and (min-width: 64rem) and (min-height: 36rem)";

export const allowsMotion = () => matchMedia("(prefers-reduced-motion: no-preference)").matches;

export function useMedia(query: string) {
  const [list] = useState(() => matchMedia(query));
  const [, repaint] = useState({});
  useEffect(() => {
    const follow = () => repaint({});
    list.addEventListener("change", follow);
    return () => list.removeEventListener("change", follow);
  }, []);
  return list.matches;
}
