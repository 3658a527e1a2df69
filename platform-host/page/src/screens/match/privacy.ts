import { useEffect, useRef, useState } from "preact/hooks";
import { useLiveScreen } from "../../live/live-screen";

export type Privacy = {
  /** Gives a shared screen to one seat. Only the look-away card calls it. */
  show: (seat: number) => void;
  /** Gives it back to all. */
  hide: () => void;
};

/**
 * Follows a match, and keeps its secrets at a shared screen. A seat's own screen lasts until the server's `privacyKey`
 * changes. Nothing of it is stored, so a reload, Back, or leaving the tab comes back to what everybody may see.
 */
export function usePrivateScreen(
  id: string,
  language: string,
): { live: ReturnType<typeof useLiveScreen>; privacy: Privacy } {
  const [alone, setAlone] = useState<number | null>(null);
  const live = useLiveScreen(id, alone, language);
  const firstKey = useRef<string | null | undefined>(null);
  firstKey.current = alone === null ? null : (firstKey.current ?? live.screen?.privacyKey);
  const handedOn = live.screen !== undefined && live.screen.privacyKey !== firstKey.current;
  const hide = () => setAlone(null);

  useEffect(() => {
    if (handedOn) hide();
  }, [handedOn]);
  useEffect(() => {
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);

  return { live: handedOn ? { ...live, screen: undefined } : live, privacy: { show: setAlone, hide } };
}
