import { useRef } from "preact/hooks";
import type { Point } from "../../base/wire";

/** A pointer that travels fewer pixels than this has tapped. */
const TAP = 10;

/**
 * Handlers for the paper inside a window, which turn fingers and the wheel into drags.
 * @param pans whether one pointer may move the paper
 * @param onDrag with points from the middle of the window
 */
export function useGestures(pans: boolean, onDrag: (from: Point, to: Point, growth: number) => void) {
  const hand = useRef({
    fingers: new Map() as Map<number, { at: Point; target: Element }>,
    moving: false,
  }).current;
  const pointOf = (event: MouseEvent) => {
    const { left, top, width, height } = (
      (event.currentTarget as Element).parentElement as Element
    ).getBoundingClientRect();
    return { x: event.clientX - left - width / 2, y: event.clientY - top - height / 2 };
  };
  const grasp = () => {
    const [one, other = one] = [...hand.fingers.values()].map(({ at }) => at);
    return {
      middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
      spread: Math.hypot(one.x - other.x, one.y - other.y) || 1,
    };
  };
  const keepFromInputs = (event: Event) => hand.moving && event.stopPropagation();
  return {
    onPointerDownCapture(event: PointerEvent) {
      if (event.isPrimary) hand.fingers.clear();
      for (const [pointerId, { target }] of hand.fingers)
        target.dispatchEvent(new PointerEvent("pointercancel", { pointerId, bubbles: true }));
      hand.fingers.set(event.pointerId, { at: pointOf(event), target: event.target as Element });
      hand.moving = hand.fingers.size > 1;
      keepFromInputs(event);
    },
    onPointerMoveCapture(event: PointerEvent) {
      const finger = event.buttons > 0 && hand.fingers.get(event.pointerId);
      if (!finger) return;
      const at = pointOf(event);
      hand.moving ||=
        pans && !finger.target.closest("[data-drags]") && Math.hypot(at.x - finger.at.x, at.y - finger.at.y) > TAP;
      if (!hand.moving) return;
      const before = grasp();
      finger.at = at;
      onDrag(before.middle, grasp().middle, grasp().spread / before.spread);
      event.stopPropagation();
    },
    onPointerUpCapture(event: PointerEvent) {
      hand.fingers.delete(event.pointerId);
      keepFromInputs(event);
    },
    onClickCapture: keepFromInputs,
    onWheel(event: WheelEvent) {
      event.preventDefault();
      onDrag(pointOf(event), pointOf(event), Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400));
    },
  };
}
