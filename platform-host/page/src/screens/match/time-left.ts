import { useEffect, useMemo, useState } from "preact/hooks";
import type { ClockReading, SeatClock } from "../../base/wire";
import { t } from "../../base/words";

const SECOND = 1000;
const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const LAST_SECONDS = 5;

/** Counts a seat's clock down from the moment that the reading came, and repaints at each whole second. */
export function useTimeLeft(clocks: ClockReading | null, seat: number | undefined): SeatClock | undefined {
  const [, repaint] = useState({});
  const cameAt = useMemo(() => Date.now(), [clocks?.readAt]);
  const read = clocks?.seats.find((each) => each.seat === seat);
  const left = read?.running ? Math.max(0, read.left - (Date.now() - cameAt)) : 0;
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => repaint({}), left % SECOND || SECOND);
    return () => clearTimeout(timer);
  });
  return read?.running ? { ...read, left } : read;
}

export const isShort = ({ running, left, shortBelow }: SeatClock) => running && left <= shortBelow;

/** A part of a second counts as a whole one, so 0:00 means that the time is over. */
export function inFigures(left: number) {
  const seconds = Math.ceil(left / SECOND);
  const whole = (unit: number, within = Infinity) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return t("clock.days", whole(DAY), whole(HOUR, DAY));
  const padded = (count: number) => String(count).padStart(2, "0");
  const minutes = seconds >= HOUR ? `${whole(HOUR)}:${padded(whole(MINUTE, HOUR))}` : whole(MINUTE);
  return `${minutes}:${padded(seconds % MINUTE)}`;
}

/** Changes each time that a screen reader should speak: when time becomes short, and for the last seconds. */
export function urgencyOf(clock: SeatClock | undefined) {
  if (!clock || !isShort(clock)) return undefined;
  return clock.left <= LAST_SECONDS * SECOND ? "last" : "short";
}
