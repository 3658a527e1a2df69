// Reading what fields, keys and pointers have done.

export const withValue = (take: (value: string) => void) => (event: Event) =>
  take((event.currentTarget as HTMLInputElement).value);

/** Handles a form in the page, and keeps the browser from sending it. */
export const submitting = (work: () => unknown) => (event: Event) => {
  event.preventDefault();
  work();
};

export const ARROWS: Record<string, [right: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isPress = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";

/** Where an event is, in the units of the SVG element that handles it. */
export function placeOf(event: MouseEvent) {
  const fromScreen = (event.currentTarget as SVGGraphicsElement).getScreenCTM()?.inverse();
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(fromScreen);
}

/**
 * The attributes for an element that handles drags itself. Chromium would take a quick one for a fling, and swallow the
 * next tap. The name is in lower case since Preact does not recognise `onTouchMove` on a laptop with a touch screen.
 */
export const HANDLES_DRAGS = {
  ontouchmove(event: TouchEvent) {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  },
};
