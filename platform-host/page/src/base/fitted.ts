import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./size";

const SMALLER_SIZES = ["100%", "92%", "84%"];

/**
 * Fits an element's text into the room that the layout gives it. Text that is too long is marked `data-tight` for the
 * stylesheet, and then written smaller.
 * @returns a ref for the element, and whether the text is still too long
 */
export function useFitted(text: string) {
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    if (ref.current) setOverflows(!fit(ref.current));
  }, [text, width, height]);
  return { ref, overflows };
}

function fit(element: HTMLElement) {
  // While the text is measured, it must not stretch its own box.
  element.style.contain = "size";
  const fits = ["", ...SMALLER_SIZES].some((size) => {
    element.style.fontSize = size;
    element.toggleAttribute("data-tight", size !== "");
    return element.scrollHeight <= element.clientHeight + 1;
  });
  element.style.contain = "";
  return fits;
}
