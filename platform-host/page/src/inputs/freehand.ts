// A pen that draws strokes, led by a finger, a mouse or keys.

import { useRef, useState } from "preact/hooks";
import { ARROWS, HANDLES_DRAGS, isPress } from "../base/events";
import type { Box } from "../base/wire";
import { centreOf } from "../paper/sheet/geometry";
import { keptIn, type Place, type Stroke, sizeOf, tidied } from "../paper/sheet/strokes";

/** How many presses of an arrow cross the box, and how many with Shift. */
const STRIDES = { usual: 12, fine: 60 };

/**
 * @returns the stroke under way, where the keys have put the pen, and the handlers for an SVG element in the box's units
 */
export function useFreehand(box: Box, onStroke: (stroke: Stroke) => void) {
  const [, repaint] = useState({});
  // Not state, since several events can come before the next paint.
  const pen = useRef({ stroke: [] as Stroke, cursor: null as Place | null, pointer: -1 }).current;
  const update = (change: Partial<typeof pen>) => {
    Object.assign(pen, change);
    repaint({});
  };
  const lift = () => {
    if (pen.stroke.length > 0) onStroke(tidied([pen.stroke[0], ...pen.stroke], box));
    update({ stroke: [], pointer: -1 });
  };

  const placesOf = (event: PointerEvent): Place[] => {
    const fromScreen = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
    const between = event.getCoalescedEvents?.() ?? [];
    return (between.length > 0 ? between : [event]).map(({ clientX, clientY }) => {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(fromScreen);
      return [Math.max(box.left, Math.min(box.right, x)), Math.max(box.top, Math.min(box.bottom, y))];
    });
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      // A second finger, or the side of a hand, draws nothing.
      if (event.button !== 0 || !event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      update({ stroke: placesOf(event), cursor: null, pointer: event.pointerId });
    },
    onPointerMove(event: PointerEvent) {
      if (event.pointerId === pen.pointer) update({ stroke: [...pen.stroke, ...placesOf(event)] });
    },
    onPointerUp(event: PointerEvent) {
      if (event.pointerId === pen.pointer) lift();
    },
    onPointerCancel: () => update({ stroke: [], pointer: -1 }),
    ...HANDLES_DRAGS,
    onBlur: () => pen.pointer < 0 && lift(),
    onKeyDown(event: KeyboardEvent) {
      const way = ARROWS[event.key];
      const { x, y } = centreOf(box);
      const from = pen.cursor ?? [x, y];
      if (way) {
        const stride = sizeOf(box) / (event.shiftKey ? STRIDES.fine : STRIDES.usual);
        const cursor = keptIn([from[0] + way[0] * stride, from[1] + way[1] * stride], box);
        update({ cursor, stroke: pen.stroke.length > 0 ? [...pen.stroke, cursor] : [] });
      } else if (!isPress(event)) return;
      else if (pen.stroke.length > 0) lift();
      else update({ cursor: from, stroke: [from] });
      event.preventDefault();
    },
  };
  return { stroke: pen.stroke, cursor: pen.cursor, handlers };
}
