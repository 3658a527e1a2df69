// How much room the window has. The stylesheets ask the same questions.
import { useEffect, useState } from "preact/hooks";

/** Every paper of a match fits at full size, with its history beside. */
export const ROOMY = "(orientation: landscape) and (min-width: 64rem) and (min-height: 36rem)";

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
