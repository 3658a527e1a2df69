// What only a screen reader gets of a sheet. Both parts read out just the lines that are new.

import { useContext, useMemo } from "preact/hooks";
import type { SheetPanel } from "../../base/wire";
import { t } from "../../base/words";
import { markInWords, type ShownSheet, sideFigures } from "./in-words";
import { SheetRotation } from "./rotation";
import { identityOf } from "./sheet-paper";

export const useShownSheet = (panel: SheetPanel): ShownSheet => ({ ...panel, rotation: useContext(SheetRotation) });

/** Fresh ink is announced, as it would catch the eye. */
export function SpokenMarks({ panel }: { panel: SheetPanel }) {
  const shown = useShownSheet(panel);
  const lines = useMemo(() => {
    const figures = sideFigures(panel);
    // Marks with no shapes may be alike in everything, so each is known by the last one before it that has some.
    let key = "";
    return panel.marks.map((mark) => {
      key = mark.shapes.length > 0 ? identityOf(mark) : `${key} ${mark.label}`;
      return (
        <li key={key} aria-live={mark.ink === "hint" ? "off" : undefined}>
          {markInWords(mark, shown, figures)}
        </li>
      );
    });
  }, [panel, shown.rotation]);
  return (
    <ul class="unseen" aria-label={t("match.marks")} aria-live="polite" aria-relevant="additions">
      {lines}
    </ul>
  );
}

export function SpokenPen({ sentences }: { sentences: string[] }) {
  return (
    <div class="unseen" role="status" aria-atomic="false" aria-label={t("pen.title")}>
      {[...new Set(sentences)].map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </div>
  );
}
