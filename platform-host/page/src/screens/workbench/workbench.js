// What `arkush dev` adds to the launcher.
import { useEffect, useState } from "preact/hooks";
import { send } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Problem } from "../../base/parts.js";
import { tryOut } from "../../base/routes.js";
import { t } from "../../base/words.js";
import { Picture } from "../../paper/picture.js";

/** @import { Panel } from "../../base/types.js" */
/** @typedef {{name: string, base: string, rules: string[]}} Playable */
/** @typedef {{file: string, loads: number, playable: Playable[], problem?: string, notes: string[], views: {seat: number, panels: Panel[]}[]}} Bench */

const BETWEEN_LOOKS = 200;

/**
 * Follows the author's file, and the views of a match if one is given.
 * @type {(wanted: boolean, match: string) => Bench | undefined}
 */
export function useBench(wanted, match) {
  // Kept as text, so that an answer like the last draws nothing again.
  const [answer, setAnswer] = useState("");
  useEffect(() => {
    let following = wanted;
    (async () => {
      while (following) {
        const text = await send("GET", `workbench?match=${encodeURIComponent(match)}`).then(
          (got) => got.text(),
          () => "",
        );
        if (following && text) setAnswer(text);
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
      }
    })();
    return () => {
      following = false;
    };
  }, [wanted, match]);
  return answer ? JSON.parse(answer) : undefined;
}

/** @param {{bench: Bench}} props */
export function BenchBar({ bench }) {
  return html`
    <aside class="bench" aria-label=${t("bench.title")}>
      <p role="status">${t(bench.loads > 0 ? "bench.loaded" : "bench.not-loaded", bench.file, bench.loads)}</p>
      ${bench.playable.map(
        ({ name, base, rules }) =>
          html`<button type="button" onClick=${() => tryOut({ base, settings: {}, ...(rules.length > 0 && { rules }) })}>${t("bench.try", name)}</button>`,
      )}
      <${Problem} text=${bench.problem} />
      ${bench.notes.map((note) => html`<p class="note">${note}</p>`)}
    </aside>`;
}

/** @param {{bench: Bench}} props */
export function SeatViews({ bench }) {
  if (bench.views.length === 0) return null;
  return html`
    <details class="bench" open>
      <summary>${t("bench.views")}</summary>
      <div class="seat-views">
        ${bench.views.map(
          ({ seat, panels }) => html`
            <section data-view=${seat}>
              <h2>${t("bench.seat", seat)}</h2>
              ${panels.map((panel) => html`<figure><figcaption>${panel.title}</figcaption><${Picture} panel=${panel} whole /></figure>`)}
            </section>`,
        )}
      </div>
    </details>`;
}
