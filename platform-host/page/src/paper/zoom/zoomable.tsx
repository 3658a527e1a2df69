import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import type { Box, Point } from "../../base/wire";
import { t } from "../../base/words";
import { dragged, paperIn, settled, showing, type View, WHOLE } from "./view";

/** A pointer that travels fewer pixels than this has tapped. */
const TAP = 10;

type ZoomableProps = {
  /** The paper's width over its height. */
  ratio: number;
  /** In pixels, at which it is comfortable to play on. If it is much smaller, a button zooms to that. */
  easyWidth?: number;
  /** Under which it opens zoomed. */
  leastWidth?: number;
  /** A part to bring into view whenever it changes, in shares of the paper. */
  follow?: Box;
  children: ComponentChildren;
};

/**
 * Fills the room that it is given with a paper. Two fingers or a wheel zoom it. One finger pans it, except on what is
 * marked `data-drags`; there the input gets a `pointercancel` when a second finger comes.
 */
export function Zoomable({ ratio, easyWidth = 0, leastWidth = 0, follow, children }: ZoomableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [chosen, setChosen] = useState<View | null>(null);
  const wholeWidth = paperIn(size, ratio, 1).width || Infinity;
  const easy = { ...WHOLE, zoom: easyWidth / wholeWidth };
  const view = settled(chosen ?? (wholeWidth < leastWidth ? easy : WHOLE), size, ratio);
  const look = (change: (view: View) => View) => setChosen((last) => change(last ? settled(last, size, ratio) : view));
  const onto = (from: View, part?: Box): View => (part ? showing(from, size, ratio, part) : from);
  useLayoutEffect(() => {
    if (view.zoom > 1) look((now) => onto(now, follow));
  }, [JSON.stringify(follow), size]);

  const gestures = useGestures(view.zoom > 1, (from, to, growth) =>
    look((now) => dragged(now, size, ratio, from, to, growth)),
  );
  const showFocused = ({ target }: FocusEvent) => {
    const [part, all] = [target as Element, frame.current?.firstElementChild].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (view.zoom > 1 && part && all && part.width < all.width / 2 && (target as Element).matches(":focus-visible")) {
      const [left, right] = [part.left, part.right].map((x) => (x - all.left) / all.width);
      const [top, bottom] = [part.top, part.bottom].map((y) => (y - all.top) / all.height);
      look((now) => onto(now, { left, top, right, bottom }));
    }
  };

  const paper = paperIn(size, ratio, view.zoom);
  const place = {
    ...paper,
    left: size.width / 2 - view.centre.x * paper.width,
    top: size.height / 2 - view.centre.y * paper.height,
  };
  const zoomed = view.zoom > 1;
  return (
    <div class={`zoomable ${zoomed ? "zoomed" : ""}`}>
      <div class="window" ref={frame}>
        <div
          class="zoomed-paper"
          style={Object.fromEntries(Object.entries(place).map(([name, pixels]) => [name, `${pixels}px`]))}
          onFocusIn={showFocused}
          {...gestures}
        >
          {children}
        </div>
      </div>
      {(zoomed || easy.zoom > 1.3) && (
        <button
          type="button"
          class="zoom flat"
          aria-label={t(zoomed ? "zoom.out" : "zoom.in")}
          onClick={() => setChosen(zoomed ? WHOLE : onto(easy, follow))}
        >
          <Icon name={zoomed ? "farther" : "closer"} />
        </button>
      )}
    </div>
  );
}

function useSize(element: { current: HTMLElement | null }) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  const measure = () =>
    setSize({ width: element.current?.clientWidth ?? 0, height: element.current?.clientHeight ?? 0 });
  useLayoutEffect(measure, []);
  useEffect(() => {
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return size;
}

/**
 * @param pans whether one pointer may move the paper
 * @param onDrag with points from the middle of the window
 */
function useGestures(pans: boolean, onDrag: (from: Point, to: Point, growth: number) => void) {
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
