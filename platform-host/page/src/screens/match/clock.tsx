import { useMemo } from "preact/hooks";
import type { ClockReading } from "../../base/wire";
import { t } from "../../base/words";
import { inFigures, isShort, urgencyOf, useTimeLeft } from "./time-left";

type ClockProps = { clocks: ClockReading | null; seat: number | undefined };

/** One seat's clock, if it has one. It is plain figures until time is short, and is never read out by itself. */
export function Clock({ clocks, seat }: ClockProps) {
  const clock = useTimeLeft(clocks, seat);
  if (!clock) return null;
  return (
    <span
      class={`clock ${clock.running ? "running" : ""} ${isShort(clock) ? "short" : ""}`}
      role="timer"
      aria-live="off"
    >
      {inFigures(clock.left)}
    </span>
  );
}

/** Tells a screen reader when this seat's time is short. */
export function ClockAlert({ clocks, seat }: ClockProps) {
  const clock = useTimeLeft(clocks, seat);
  const urgency = urgencyOf(clock);
  const words = useMemo(() => (clock && urgency ? spoken(clock.left) : ""), [urgency, seat]);
  return (
    <span class="unseen clock-alert" aria-live="assertive">
      {words}
    </span>
  );
}

/** A screen reader would take 0:10 for a time of day. */
function spoken(left: number) {
  const seconds = Math.ceil(left / 1000);
  return seconds < 120 ? t("clock.seconds-left", seconds) : t("clock.minutes-left", Math.floor(seconds / 60));
}
