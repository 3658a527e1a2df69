// What only a screen reader gets of a sheet. Both parts read out just the lines that are new.
import { useMemo } from "preact/hooks";
import { html } from "../../base/html.js";
import { t } from "../../base/words.js";
import { markInWords, sideFigures } from "./in-words.js";
import { identityOf } from "./sheet-paper.js";

/**
 * Fresh ink is announced, as it would catch the eye.
 * @param {{panel: import("../../base/types.js").SheetPanel}} props
 */
export function SpokenMarks({ panel }) {
  const lines = useMemo(() => {
    const figures = sideFigures(panel);
    // Marks with no shapes may be alike in everything, so each is known by the last one before it that has some.
    let key = "";
    return panel.marks.map((mark) => {
      key = mark.shapes.length > 0 ? identityOf(mark) : `${key} ${mark.label}`;
      return html`<li key=${key} aria-live=${mark.ink === "hint" ? "off" : undefined}>${markInWords(mark, panel, figures)}</li>`;
    });
  }, [panel]);
  return html`<ul class="unseen" aria-label=${t("match.marks")} aria-live="polite" aria-relevant="additions">${lines}</ul>`;
}

/** @param {{sentences: string[]}} props */
export function SpokenPen({ sentences }) {
  return html`
    <div class="unseen" role="status" aria-atomic="false" aria-label=${t("pen.title")}>
      ${[...new Set(sentences)].map((sentence) => html`<p key=${sentence}>${sentence}</p>`)}
    </div>`;
}
