import { useEffect, useRef, useState } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { Draft } from "../../base/types";
import type { FairnessRun, Findings } from "../../base/wire";
import { t } from "../../base/words";

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** Has the computer play one draft against itself. The run goes on only while this stays on the page. */
export function Fairness({ draft, playable }: { draft: Draft; playable: boolean }) {
  const [state, setState] = useState<FairnessRun>({ progress: 0 });
  const { busy, failure, run } = useAction();
  const wanted = useRef(false);
  const stop = () => {
    wanted.current = false;
  };
  useEffect(() => stop, []);

  const find = async () => {
    wanted.current = true;
    setState({ progress: 0 });
    const { id } = await post("/api/fairness-runs", { body: draft });
    while (wanted.current) {
      const step = await post("/api/fairness-runs/{id}/steps", { path: { id } });
      setState(step);
      if (step.findings) stop();
    }
  };
  const [verdict, ...lines] = state.findings?.lines ?? [];
  return (
    <section class="paper fairness">
      <h2>{t("fair.title")}</h2>
      {!verdict && <p>{t("fair.how")}</p>}
      {busy && <progress value={state.progress} aria-label={t("fair.playing")} />}
      <div role="status">
        {verdict && <p class="verdict">{verdict}</p>}
        {state.findings && <Chart bars={state.findings.bars} />}
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      {!verdict && (
        <button
          type="button"
          class={busy ? "" : "primary"}
          disabled={!playable}
          onClick={busy ? stop : () => run(find)}
        >
          <Icon name="scales" />
          {t(busy ? "fair.stop" : "fair.start")}
        </button>
      )}
      <Problem text={failure} />
    </section>
  );
}

function Chart({ bars }: Pick<Findings, "bars">) {
  if (bars.length === 0) return null;
  return (
    <>
      <ul class="chart">
        {bars.map(({ label, share, low, high, fair }) => (
          <li>
            <span>{label}</span>
            <strong>{percent(share)}</strong>
            <svg viewBox="0 0 100 8" preserveAspectRatio="none" aria-hidden="true">
              <rect class="all" y="1" width="100" height="6" />
              <rect class="won" y="1" width={100 * share} height="6" />
              <path class="margin" d={`M${100 * low} 2.5v3m0-1.5H${100 * high}m0-1.5v3`} />
              <path class="even" d={`M${100 * fair} 0v8`} />
            </svg>
          </li>
        ))}
      </ul>
      <p class="aside">{t("fair.legend")}</p>
    </>
  );
}
