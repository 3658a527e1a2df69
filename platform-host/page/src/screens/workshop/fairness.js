import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../../base/api.js";
import { html } from "../../base/html.js";
import { Icon } from "../../base/icon.js";
import { Problem } from "../../base/parts.js";
import { useAction } from "../../base/requests.js";
import { t } from "../../base/words.js";

/** @import { Draft } from "../../base/types.js" */
/** @import { Findings } from "./types.js" */

/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;

/**
 * Has the computer play one draft against itself. The run goes on only while this stays on the page.
 * @param {{draft: Draft, playable: boolean}} props
 */
export function Fairness({ draft, playable }) {
  const [state, setState] = useState(/** @type {{progress: number, findings?: Findings}} */ ({ progress: 0 }));
  const { busy, failure, run } = useAction();
  const wanted = useRef(false);
  const stop = () => {
    wanted.current = false;
  };
  useEffect(() => stop, []);

  const find = async () => {
    wanted.current = true;
    setState({ progress: 0 });
    const { id } = await post("fairness-runs", draft);
    while (wanted.current) {
      const step = await post(`fairness-runs/${id}/steps`);
      setState(step);
      if (step.findings) stop();
    }
  };
  const [verdict, ...lines] = state.findings?.lines ?? [];
  return html`
    <section class="paper fairness">
      <h2>${t("fair.title")}</h2>
      ${!verdict && html`<p>${t("fair.how")}</p>`}
      ${busy && html`<progress value=${state.progress} aria-label=${t("fair.playing")} />`}
      <div role="status">
        ${verdict && html`<p class="verdict">${verdict}</p>`}
        ${state.findings && html`<${Chart} bars=${state.findings.bars} />`}
        ${lines.map((line) => html`<p>${line}</p>`)}
      </div>
      ${
        !verdict &&
        html`<button type="button" class=${busy ? "" : "primary"} disabled=${!playable} onClick=${busy ? stop : () => run(find)}>
          <${Icon} name="scales" />${t(busy ? "fair.stop" : "fair.start")}
        </button>`
      }
      <${Problem} text=${failure} />
    </section>`;
}

/** @param {Pick<Findings, "bars">} props */
function Chart({ bars }) {
  if (bars.length === 0) return null;
  return html`
    <ul class="chart">
      ${bars.map(
        ({ label, share, low, high, fair }) => html`
          <li>
            <span>${label}</span><strong>${percent(share)}</strong>
            <svg viewBox="0 0 100 8" preserveAspectRatio="none" aria-hidden="true">
              <rect class="all" y="1" width="100" height="6" />
              <rect class="won" y="1" width=${100 * share} height="6" />
              <path class="margin" d="M${100 * low} 2.5v3m0-1.5H${100 * high}m0-1.5v3" />
              <path class="even" d="M${100 * fair} 0v8" />
            </svg>
          </li>`,
      )}
    </ul>
    <p class="aside">${t("fair.legend")}</p>`;
}
