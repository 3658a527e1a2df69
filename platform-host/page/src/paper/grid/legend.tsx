import type { GridPanel } from "../../base/wire";
import { t } from "../../base/words";
import { hasPins } from "./grid-paper";
import { Sample } from "./mark";

/** These explain themselves, and do not fit one cell. */
const LONG = ["link", "path", "patch"];

export function Legend({ panels }: { panels: GridPanel[] }) {
  const marks = panels.flatMap((panel) => panel.marks).filter(({ figure }) => !LONG.includes(figure.type));
  const samples = new Map(marks.map((mark) => [mark.label, mark]));
  if (samples.size === 0 || panels.every(hasPins)) return null;
  return (
    <ul class="legend" aria-label={t("match.legend")}>
      {[...samples.values()].map((mark) => (
        <li key={mark.label}>
          <Sample mark={mark} />
          {mark.label}
        </li>
      ))}
    </ul>
  );
}
