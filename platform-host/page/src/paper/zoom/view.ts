// Which part of a paper shows in a window. Places on the paper are shares of its width and height, from 0 to 1.
import type { Box, Point } from "../../base/wire";

/** In pixels. */
type Size = { width: number; height: number };
/** At a zoom of 1 the whole paper fits. */
export type View = { zoom: number; centre: Point };

export const WHOLE: View = { zoom: 1, centre: { x: 0.5, y: 0.5 } };
const MOST_ZOOM = 6;
/** The room left around what is followed, as a share of the window. */
const MARGIN = 0.12;
/** The share of the spare height that lies above a low paper. */
const LOW = 0.75;

export function paperIn(window: Size, ratio: number, zoom: number): Size {
  const width = Math.min(window.width, window.height * ratio) * zoom;
  return { width, height: width / ratio };
}

/** The nearest view that leaves no gap beside a paper which could fill it. */
export function settled({ zoom, centre }: View, window: Size, ratio: number): View {
  const bounded = Math.max(1, Math.min(MOST_ZOOM, zoom));
  const paper = paperIn(window, ratio, bounded);
  const kept = (share: number, seen: number): number =>
    seen < 1 ? Math.max(seen / 2, Math.min(1 - seen / 2, share)) : 0.5;
  return {
    zoom: bounded,
    centre: { x: kept(centre.x, window.width / paper.width), y: kept(centre.y, window.height / paper.height) },
  };
}

/**
 * The paper under one point of the window goes to another, and grows. Points are in pixels from the window's middle.
 */
export function dragged(view: View, window: Size, ratio: number, from: Point, to: Point, growth: number): View {
  const { zoom } = settled({ ...view, zoom: view.zoom * growth }, window, ratio);
  const [before, after] = [view.zoom, zoom].map((each) => paperIn(window, ratio, each));
  const centre = {
    x: view.centre.x + from.x / before.width - to.x / after.width,
    y: view.centre.y + from.y / before.height - to.y / after.height,
  };
  return settled({ zoom, centre }, window, ratio);
}

/** Moves no further than it takes to show this part. */
export function showing(view: View, window: Size, ratio: number, part: Box): View {
  const paper = paperIn(window, ratio, view.zoom);
  const along = (centre: number, seen: number, start: number, end: number): number => {
    const reach = seen * (0.5 - MARGIN);
    return end - start > 2 * reach ? (start + end) / 2 : Math.max(end - reach, Math.min(start + reach, centre));
  };
  const centre = {
    x: along(view.centre.x, window.width / paper.width, part.left, part.right),
    y: along(view.centre.y, window.height / paper.height, part.top, part.bottom),
  };
  return settled({ zoom: view.zoom, centre }, window, ratio);
}

/** The paper's box in pixels from the window's corner. With `low`, most of any spare height is left above it. */
export function placeIn({ zoom, centre }: View, window: Size, ratio: number, low = false) {
  const paper = paperIn(window, ratio, zoom);
  const spare = window.height - paper.height;
  return {
    ...paper,
    left: window.width / 2 - centre.x * paper.width,
    top: low && spare > 0 ? spare * LOW : window.height / 2 - centre.y * paper.height,
  };
}

/** The part of the paper that a settled view shows. */
export function visiblePart({ zoom, centre }: View, window: Size, ratio: number): Box {
  const paper = paperIn(window, ratio, zoom);
  const across = Math.min(1, window.width / paper.width) / 2;
  const down = Math.min(1, window.height / paper.height) / 2;
  return { left: centre.x - across, top: centre.y - down, right: centre.x + across, bottom: centre.y + down };
}
