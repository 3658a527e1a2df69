import { useRef } from "preact/hooks";
import type { Point } from "../base/wire";
import { distance } from "../paper/sheet/geometry";

/** The stylesheet's wait for the second half of a double tap, in milliseconds. */
export const doubleTapPause = () =>
  Number.parseFloat(getComputedStyle(document.documentElement).getPropertyValue("--tail"));

/**
 * Keeps a double tap from making two moves. Ask it about each tap that is about to make one.
 * @param near how far apart the two halves may fall
 * @returns whether this tap only repeats the last one
 */
export function useDoubleTap(near: number): (at: Point) => boolean {
  const last = useRef({ at: { x: 0, y: 0 }, time: -Infinity });
  return (at) => {
    const time = performance.now();
    const repeats = time - last.current.time < doubleTapPause() && distance(at, last.current.at) <= near;
    if (!repeats) last.current = { at, time };
    return repeats;
  };
}
