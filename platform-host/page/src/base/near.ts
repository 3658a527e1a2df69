import { useEffect, useRef, useState } from "preact/hooks";

/** Gives a ref for an element, and whether that element has yet come close to being scrolled into view. */
export function useNear<T extends Element>() {
  const element = useRef<T>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), {
      rootMargin: "200px",
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, near] as const;
}
