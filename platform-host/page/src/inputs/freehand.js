// A pen that draws strokes, led by a finger, a mouse or keys.
import { useRef, useState } from "preact/hooks";
import { ARROWS, isPress, keepDrag } from "../base/events.js";
import { centreOf } from "../paper/sheet/geometry.js";
import { keptIn, sizeOf, tidied } from "../paper/sheet/strokes.js";

/** @import { Box } from "../base/types.js" */
/** @import { Place, Stroke } from "../paper/sheet/strokes.js" */

/** How many presses of an arrow cross the box, and how many with Shift. */
const STRIDES = { usual: 12, fine: 60 };

/**
 * @param {Box} box
 * @param {(stroke: Stroke) => void} onStroke
 * @returns the stroke under way, where the keys have put the pen, and the handlers for an SVG element in the box's units
 */
export function useFreehand(box, onStroke) {
  const [, repaint] = useState({});
  // Not state, since several events can come before the next paint.
  const pen = useRef({ wet: /** @type {Stroke} */ ([]), nib: /** @type {Place | null} */ (null), pointer: -1 }).current;
  /** @param {Partial<typeof pen>} change */
  const update = (change) => {
    Object.assign(pen, change);
    repaint({});
  };
  const lift = () => {
    if (pen.wet.length > 0) onStroke(tidied([pen.wet[0], ...pen.wet], box));
    update({ wet: [], pointer: -1 });
  };

  /** @type {(event: PointerEvent) => Place[]} */
  const placesOf = (event) => {
    const fromScreen = /** @type {SVGGraphicsElement} */ (event.currentTarget).getScreenCTM()?.inverse();
    const between = event.getCoalescedEvents?.() ?? [];
    return (between.length > 0 ? between : [event]).map(({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(fromScreen);
      return [Math.max(box.left, Math.min(box.right, x)), Math.max(box.top, Math.min(box.bottom, y))];
    });
  };

  const handlers = {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      // A second finger, or the side of a hand, draws nothing.
      if (event.button !== 0 || !event.isPrimary) return;
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      update({ wet: placesOf(event), nib: null, pointer: event.pointerId });
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (event.pointerId === pen.pointer) update({ wet: [...pen.wet, ...placesOf(event)] });
    },
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      if (event.pointerId === pen.pointer) lift();
    },
    onPointerCancel: () => update({ wet: [], pointer: -1 }),
    ontouchmove: keepDrag,
    onBlur: () => pen.pointer < 0 && lift(),
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      const way = ARROWS[event.key];
      const { x, y } = centreOf(box);
      const from = pen.nib ?? [x, y];
      if (way) {
        const stride = sizeOf(box) / (event.shiftKey ? STRIDES.fine : STRIDES.usual);
        const nib = keptIn([from[0] + way[0] * stride, from[1] + way[1] * stride], box);
        update({ nib, wet: pen.wet.length > 0 ? [...pen.wet, nib] : [] });
      } else if (!isPress(event)) return;
      else if (pen.wet.length > 0) lift();
      else update({ nib: from, wet: [from] });
      event.preventDefault();
    },
  };
  return { wet: pen.wet, nib: pen.nib, handlers };
}
