import { useState } from "preact/hooks";
import { post } from "../../base/api";
import { Dialog, Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import type { Draft } from "../../base/types";
import { t } from "../../base/words";
import { Picture } from "../../paper/picture";

/** A sample match of the draft. While the draft cannot be played, the last good picture stays, under the reason. */
export function LivePicture({ draft, playable, problem }: { draft: Draft; playable: boolean; problem?: string }) {
  const [enlarged, setEnlarged] = useState(false);
  const { value: panels = [], failure } = useLoaded(
    () => (playable ? post("/api/pictures", { body: draft }) : Promise.reject("")),
    [draft],
  );
  const pictures = panels.map((panel) => (
    <div key={panel.id} class="illustration">
      <Picture panel={panel} whole />
    </div>
  ));
  return (
    <>
      <div class={`live-picture paper ${playable ? "" : "stale"}`}>
        <button type="button" class="flat" aria-label={t("workshop.enlarge")} onClick={() => setEnlarged(true)}>
          {pictures}
        </button>
        <div class="over-picture" tabIndex={problem || failure ? 0 : undefined}>
          <Problem text={problem || failure} />
        </div>
      </div>
      {enlarged && (
        <Dialog title={t("workshop.picture")} onClose={() => setEnlarged(false)}>
          <div class="enlarged">{pictures}</div>
        </Dialog>
      )}
    </>
  );
}
