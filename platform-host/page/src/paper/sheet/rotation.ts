// How a sheet lies on the screen. Everything else works in the sheet's own millimetres, with the fold running down it.

import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { ARROWS } from "../../base/events";
import { allowsMotion, useMedia } from "../../base/media";
import type { Box, Half, Point, SheetPanel } from "../../base/wire";
import { boxAroundPoints } from "./geometry";

/** In degrees, clockwise: 0, 90 or -90. */
export type Rotation = number;

const SIDES = ["top", "right", "bottom", "left"] as const;
type Side = (typeof SIDES)[number];

/** In a window this narrow, a sheet is larger with its fold across. */
const UPRIGHT = "(max-aspect-ratio: 3/4)";

export const SheetRotation = createContext<Rotation>(0);

/**
 * In an upright window, a folded sheet lies with the player's half at the bottom. At a shared screen, it turns round for
 * whoever is asked to move.
 * @param asked the half on which a move is asked for now, if any
 */
export function useRotationFor({ creased, near }: SheetPanel, asked?: Half): Rotation {
  const upright = useMedia(UPRIGHT);
  const lastAsked = useRef(asked);
  lastAsked.current = asked ?? lastAsked.current;
  const quarterTurn = (lastAsked.current ?? near) === "left" ? -90 : 90;
  const rotation = creased && upright ? quarterTurn : 0;
  useTurnAnimation(rotation);
  return rotation;
}

/** Animates a turn to the other player. It starts after a pause, so that the last move can be seen first. */
function useTurnAnimation(rotation: Rotation) {
  const before = useRef(rotation);
  useLayoutEffect(() => {
    if (Math.abs(rotation - before.current) === 180 && allowsMotion()) {
      document
        .querySelector(".sheet-frame")
        ?.animate(
          { rotate: ["180deg", "0deg"], scale: [1, 0.7, 1], pointerEvents: ["none", "none"] },
          { delay: 400, duration: 600, easing: "ease-in-out", fill: "backwards" },
        );
    }
    before.current = rotation;
  }, [rotation]);
}

/** Rotates about the sheet's origin, as SVG's `rotate` does. */
export function rotated({ x, y }: Point, rotation: Rotation): Point {
  if (rotation === 0) return { x, y };
  return rotation > 0 ? { x: -y, y: x } : { x: y, y: -x };
}

export const rotatedBox = ({ left, top, right, bottom }: Box, rotation: Rotation): Box =>
  boxAroundPoints([rotated({ x: left, y: top }, rotation), rotated({ x: right, y: bottom }, rotation)]);

/** The SVG view box that shows this part of a rotated sheet. */
export function viewBoxOf(part: Box, rotation: Rotation): string {
  const { left, top, right, bottom } = rotatedBox(part, rotation);
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** The side of the screen that a side of the sheet faces. */
export const sideOnScreen = (side: Side, rotation: Rotation): Side =>
  SIDES[(SIDES.indexOf(side) + rotation / 90 + SIDES.length) % SIDES.length];

/** Gives the direction on the sheet that an arrow key points in on the screen, or nothing for any other key. */
export function useArrowDirection(): (key: string) => Point | undefined {
  const rotation = useContext(SheetRotation);
  return (key) => {
    const arrow = ARROWS[key];
    return arrow && rotated({ x: arrow[0], y: arrow[1] }, -rotation);
  };
}
