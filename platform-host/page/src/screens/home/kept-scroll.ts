import { useLayoutEffect } from "preact/hooks";
import { keepInHistory } from "../../base/kept-in-history";

type Position = { top: number; link?: string | null };

/**
 * After Back, scrolls to where the screen was left and puts the focus on the link that led away. The browser cannot do
 * this itself, because the screen is empty until it has loaded.
 */
export function useKeptScroll(loaded: boolean) {
  useLayoutEffect(() => {
    if (!loaded) return;
    const left: Position | undefined = history.state?.position;
    if (left) {
      const link = [...document.querySelectorAll<HTMLElement>("main a")].find((a) => hrefOf(a) === left.link);
      // Focusing also scrolls a sideways row to the link.
      link?.focus();
      scrollTo(0, left.top);
    }
    const keep = ({ target }: Event) =>
      keepInHistory("position", { top: scrollY, link: hrefOf((target as Element).closest("a")) });
    addEventListener("click", keep);
    return () => removeEventListener("click", keep);
  }, [loaded]);
}

const hrefOf = (link: Element | null) => link?.getAttribute("href");
