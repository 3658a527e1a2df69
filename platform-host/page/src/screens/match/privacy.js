import { useEffect, useRef, useState } from "preact/hooks";
import { useLiveScreen } from "../../live/live-screen.js";

/**
 * @typedef {object} Privacy
 * @property {(seat: number) => void} show gives a shared screen to one seat. Only the look-away card calls it
 * @property {() => void} hide gives it back to all
 */

/**
 * Follows a match, and keeps its secrets at a shared screen. A seat's own screen lasts until the server's `privacyKey`
 * changes. Nothing of it is stored, so a reload, Back, or leaving the tab comes back to what everybody may see.
 * @param {string} id
 * @param {string} language
 * @returns {{live: ReturnType<typeof useLiveScreen>, privacy: Privacy}}
 */
export function usePrivateScreen(id, language) {
  const [alone, setAlone] = useState(/** @type {number | null} */ (null));
  const live = useLiveScreen(id, alone, language);
  const firstKey = useRef(/** @type {string | null | undefined} */ (null));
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
