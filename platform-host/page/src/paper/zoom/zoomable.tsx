import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { useSize } from "../../base/size";
import type { Box, Point } from "../../base/wire";
import { t } from "../../base/words";
import { useGestures } from "./gestures";
import { dragged, paperIn, placeIn, settled, showing, type View, visiblePart, WHOLE } from "./view";

/** While this is true, as after a match's end, a paper is shown whole unless the player zooms it again. */
export const ShowWhole = createContext(false);

type ZoomableProps = {
  /** The paper's width over its height. */
  ratio: number;
  /** In pixels, at which it is comfortable to play on. If it is much smaller, a button zooms to that. */
  easyWidth?: number;
  /** Under which it opens zoomed. */
  leastWidth?: number;
  /** A part to bring into view whenever it changes, in shares of the paper. */
  follow?: Box;
  /** Whether a paper that is shorter than its window lies at the bottom, under the thumb, and not in the middle. */
  low?: boolean;
  /** Draws what helps a player find the way while only a part is visible. */
  guides?: (visible: Box, goTo: (centre: Point) => void) => ComponentChildren;
  children: ComponentChildren;
};

/**
 * Fills the room that it is given with a paper. Two fingers or a wheel zoom it. One finger pans it, except on what is
 * marked `data-drags`; there the input gets a `pointercancel` when a second finger comes.
 */
export function Zoomable({ ratio, easyWidth = 0, leastWidth = 0, follow, low, guides, children }: ZoomableProps) {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const showWhole = useContext(ShowWhole);
  const [chosen, setChosen] = useState<View | null>(null);
  const wholeWidth = paperIn(size, ratio, 1).width || Infinity;
  const easy = { ...WHOLE, zoom: easyWidth / wholeWidth };
  const view = settled(chosen ?? (wholeWidth < leastWidth && !showWhole ? easy : WHOLE), size, ratio);
  const zoomed = view.zoom > 1;
  const look = (change: (view: View) => View) => setChosen((last) => change(last ? settled(last, size, ratio) : view));
  const onto = (from: View, part?: Box): View => (part ? showing(from, size, ratio, part) : from);
  useLayoutEffect(() => {
    if (zoomed) look((now) => onto(now, follow));
  }, [JSON.stringify(follow), size, zoomed && !chosen]);
  useLayoutEffect(() => {
    if (showWhole) setChosen(null);
  }, [showWhole]);

  const gestures = useGestures(zoomed, (from, to, growth) =>
    look((now) => dragged(now, size, ratio, from, to, growth)),
  );
  const showFocused = ({ target }: FocusEvent) => {
    const [part, all] = [target as Element, frame.current?.firstElementChild].map((each) =>
      each?.getBoundingClientRect(),
    );
    if (zoomed && part && all && part.width < all.width / 2 && (target as Element).matches(":focus-visible")) {
      const [left, right] = [part.left, part.right].map((x) => (x - all.left) / all.width);
      const [top, bottom] = [part.top, part.bottom].map((y) => (y - all.top) / all.height);
      look((now) => onto(now, { left, top, right, bottom }));
    }
  };

  const place = placeIn(view, size, ratio, low);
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
          {zoomed && guides?.(visiblePart(view, size, ratio), (centre) => look((now) => ({ ...now, centre })))}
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
