// What `arkush dev` adds to the launcher.

import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { Problem } from "../../base/parts";
import { tryOut } from "../../base/routes";
import type { Workbench } from "../../base/wire";
import { t } from "../../base/words";
import { Picture } from "../../paper/picture";

const BETWEEN_LOOKS = 200;

/** Follows the author's file, and the views of a match if one is given. */
export function useBench(wanted: boolean, match: string): Workbench | undefined {
  const [bench, setBench] = useState<Workbench>();
  useEffect(() => {
    let following = wanted;
    (async () => {
      while (following) {
        const answer = await get("/api/workbench", { query: { match } }).catch(() => undefined);
        // An answer like the last draws nothing again.
        if (following && answer) setBench((last) => (JSON.stringify(last) === JSON.stringify(answer) ? last : answer));
        await new Promise((resolve) => setTimeout(resolve, BETWEEN_LOOKS));
      }
    })();
    return () => {
      following = false;
    };
  }, [wanted, match]);
  return bench;
}

export function BenchBar({ bench }: { bench: Workbench }) {
  return (
    <aside class="bench" aria-label={t("bench.title")}>
      <p role="status">{t(bench.loads > 0 ? "bench.loaded" : "bench.not-loaded", bench.file, bench.loads)}</p>
      {bench.playable.map(({ name, base, rules }) => (
        <button type="button" onClick={() => tryOut({ base, settings: {}, ...(rules.length > 0 && { rules }) })}>
          {t("bench.try", name)}
        </button>
      ))}
      <Problem text={bench.problem} />
      {bench.notes.map((note) => (
        <p class="note">{note}</p>
      ))}
    </aside>
  );
}

export function SeatViews({ bench }: { bench: Workbench }) {
  if (bench.views.length === 0) return null;
  return (
    <details class="bench" open>
      <summary>{t("bench.views")}</summary>
      <div class="seat-views">
        {bench.views.map(({ seat, panels }) => (
          <section data-view={seat}>
            <h2>{t("bench.seat", seat)}</h2>
            {panels.map((panel) => (
              <figure>
                <figcaption>{panel.title}</figcaption>
                <Picture panel={panel} whole />
              </figure>
            ))}
          </section>
        ))}
      </div>
    </details>
  );
}
