// Reading what fields, keys and pointers have done.

/** @type {(take: (value: string) => void) => (event: Event) => void} */
export const withValue = (take) => (event) => take(/** @type {HTMLInputElement} */ (event.currentTarget).value);

/**
 * Handles a form in the page, and keeps the browser from sending it.
 * @type {(work: () => unknown) => (event: Event) => void}
 */
export const submitting = (work) => (event) => {
  event.preventDefault();
  work();
};

/** @type {Record<string, [right: number, down: number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent} event */
export const isPress = ({ key }) => key === "Enter" || key === " ";

/**
 * Where an event is, in the units of the SVG element that handles it.
 * @param {MouseEvent} event
 */
export function placeOf(event) {
  const fromScreen = /** @type {SVGGraphicsElement} */ (event.currentTarget).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(fromScreen);
}

/**
 * For a drag that the page handles itself. Chromium would take a quick one for a fling, and swallow the next tap.
 * @param {TouchEvent} event
 */
export function keepDrag(event) {
  if (event.touches.length === 1 && event.cancelable) event.preventDefault();
}
