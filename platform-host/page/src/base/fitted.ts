import { useLayoutEffect, useRef } from "preact/hooks";

const SIZES = ["", "92%", "84%", "76%"];

/** Writes an element's text smaller until it fits the element's least height. Only what is still too long makes it grow. */
export function useFitted() {
  const box = useRef<HTMLDivElement>(null);
  const fitted = useRef("");
  useLayoutEffect(() => {
    const element = box.current;
    const content = `${innerWidth} ${innerHeight} ${element?.textContent}`;
    if (!element || content === fitted.current) return;
    fitted.current = content;
    const room = Number.parseFloat(getComputedStyle(element).minHeight);
    for (const size of SIZES) {
      element.style.fontSize = size;
      if (element.scrollHeight <= room + 1) break;
    }
  });
  return box;
}
