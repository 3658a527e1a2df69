import { t } from "../words.js";

/** @import { Point, SheetPanel } from "../types.js" */

/**
 * Where a point is, for a screen reader, in words too rough to aim by.
 * @type {(at: Point, panel: SheetPanel) => string}
 */
export function roughPlace({ x, y }, { width, height }) {
  /** @param {number} share */
  const third = (share) => Math.max(0, Math.min(2, Math.floor(3 * share)));
  const crease = width / 2;
  return [
    t(x <= crease ? "place.left" : "place.right"),
    t(`place.across.${third(Math.abs(x - crease) / crease)}`),
    t(`place.down.${third(y / height)}`),
  ].join(", ");
}
