import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { t } from "../../base/words.js";
import { dragged, paperIn, settled, showing, WHOLE } from "./view.js";

/** @import { Box, Point } from "../../base/types.js" */
/** @import { View } from "./view.js" */

/** A pointer that travels fewer pixels than this has tapped. */
const TAP = 10;

/**
 * Fills the room that it is given with a paper. Two fingers or a wheel zoom it. One finger pans it, except on what is
 * marked `data-drags`; there the input gets a `pointercancel` when a second finger comes.
 * @param {object} props
 * @param {number} props.ratio the paper's width over its height
 * @param {number} [props.easyWidth] in pixels, at which it is comfortable to play on. If it is much smaller, a button zooms to that
 * @param {number} [props.leastWidth] under which it opens zoomed
 * @param {Box} [props.follow] a part to bring into view whenever it changes, in shares of the paper
 * @param {import("preact").ComponentChildren} props.children
 */
export function Zoomable({ ratio, easyWidth = 0, leastWidth = 0, follow, children }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  const size = useSize(frame);
  const [chosen, setChosen] = useState(/** @type {View | null} */ (null));
  const wholeWidth = paperIn(size, ratio, 1).width || Infinity;
  const easy = { ...WHOLE, zoom: easyWidth / wholeWidth };
  const view = settled(chosen ?? (wholeWidth < leastWidth ? easy : WHOLE), size, ratio);
  /** @param {(view: View) => View} change */
  const look = (change) => setChosen((last) => change(last ? settled(last, size, ratio) : view));
  /** @type {(from: View, part?: Box) => View} */
  const onto = (from, part) => (part ? showing(from, size, ratio, part) : from);
  useLayoutEffect(() => {
    if (view.zoom > 1) look((now) => onto(now, follow));
  }, [JSON.stringify(follow), size]);

  const gestures = useGestures(view.zoom > 1, (from, to, growth) =>
    look((now) => dragged(now, size, ratio, from, to, growth)),
  );
  /** @param {FocusEvent} event */
  const showFocused = ({ target }) => {
    const [part, all] = [/** @type {Element} */ (target), frame.current?.firstElementChild].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (
      view.zoom > 1 &&
      part &&
      all &&
      part.width < all.width / 2 &&
      /** @type {Element} */ (target).matches(":focus-visible")
    ) {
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
  return html`
    <div class="zoomable ${zoomed ? "zoomed" : ""}">
      <div class="window" ref=${frame}>
        <div class="zoomed-paper" style=${Object.fromEntries(Object.entries(place).map(([name, pixels]) => [name, `${pixels}px`]))}
          onFocusIn=${showFocused} ...${gestures}>${children}</div>
      </div>
      ${
        (zoomed || easy.zoom > 1.3) &&
        html`<button type="button" class="zoom flat" aria-label=${t(zoomed ? "zoom.out" : "zoom.in")} onClick=${() => setChosen(zoomed ? WHOLE : onto(easy, follow))}>
          <${Icon} name=${zoomed ? "farther" : "closer"} />
        </button>`
      }
    </div>`;
}

/** @param {{current: HTMLElement | null}} element */
function useSize(element) {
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
 * @param {boolean} pans whether one pointer may move the paper
 * @param {(from: Point, to: Point, growth: number) => void} onDrag with points from the middle of the window
 */
function useGestures(pans, onDrag) {
  const hand = useRef({
    fingers: /** @type {Map<number, {at: Point, target: Element}>} */ (new Map()),
    moving: false,
  }).current;
  /** @param {MouseEvent} event */
  const pointOf = (event) => {
    const { left, top, width, height } = /** @type {Element} */ (
      /** @type {Element} */ (event.currentTarget).parentElement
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
  /** @param {Event} event */
  const keepFromInputs = (event) => hand.moving && event.stopPropagation();
  return {
    /** @param {PointerEvent} event */
    onPointerDownCapture(event) {
      if (event.isPrimary) hand.fingers.clear();
      for (const [pointerId, { target }] of hand.fingers)
        target.dispatchEvent(new PointerEvent("pointercancel", { pointerId, bubbles: true }));
      hand.fingers.set(event.pointerId, { at: pointOf(event), target: /** @type {Element} */ (event.target) });
      hand.moving = hand.fingers.size > 1;
      keepFromInputs(event);
    },
    /** @param {PointerEvent} event */
    onPointerMoveCapture(event) {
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
    /** @param {PointerEvent} event */
    onPointerUpCapture(event) {
      hand.fingers.delete(event.pointerId);
      keepFromInputs(event);
    },
    onClickCapture: keepFromInputs,
    /** @param {WheelEvent} event */
    onWheel(event) {
      event.preventDefault();
      onDrag(pointOf(event), pointOf(event), Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400));
    },
  };
}
