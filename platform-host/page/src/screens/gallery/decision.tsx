import { useState } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog, Problem, RulesInWords } from "../../base/parts";
import { useAction } from "../../base/requests";
import type { GalleryEntry, Session } from "../../base/wire";
import { t } from "../../base/words";
import { Confirmed } from "./confirmation";

type DecisionProps = { entry: GalleryEntry; session: Session; onMade: () => Promise<unknown> };

/** Approving and removing. Each names the very version on the screen, so that no other can be slipped in. */
export function Decision({ entry, session, onMade }: DecisionProps) {
  const { busy, failure, run } = useAction();
  const [losses, setLosses] = useState<string[]>([]);
  const path = { id: entry.versionId };
  const approved = entry.state === "approved";
  const mayInstall = session.operator && (approved ? entry.base === null : entry.check === "passed");

  const approve = (despiteLosses: boolean) =>
    run(async () => {
      setLosses([]);
      const answer = await post("/api/gallery/{id}/approval", { path, query: { "despite-losses": despiteLosses } });
      setLosses(answer.losses);
      await onMade();
    });
  const check = () => run(() => post("/api/gallery/{id}/check", { path }).then(onMade));
  const button = (label: string, work: () => unknown, look?: string) => (
    <button type="button" key={label} class={look} disabled={busy || entry.check === "running"} onClick={work}>
      {t(label)}
    </button>
  );

  return (
    <div class="decision">
      <div class="buttons">
        {approved && (
          <span class="approved-mark" role="status">
            <Icon name="tick" /> {t("gallery.state.approved")}
          </span>
        )}
        {!entry.plugin && !approved && button("gallery.approve", () => approve(false), "primary")}
        {entry.plugin && mayInstall && button("gallery.install", () => approve(false), "primary")}
        {entry.plugin && session.operator && !approved && button("gallery.check", check)}
        {entry.state !== "removed" && (
          <Confirmed
            key={entry.state}
            act={approved ? "take-down" : "decline"}
            subject={entry.name}
            withReason
            work={(reason) => post("/api/gallery/{id}/removal", { path, body: { reason } }).then(onMade)}
          />
        )}
      </div>
      <Problem text={failure} />
      {losses.length > 0 && (
        <Dialog title={t("plugins.losses-title")} onClose={() => setLosses([])}>
          <RulesInWords lines={losses} />
          {button("plugins.go-on", () => approve(true), "primary")}
        </Dialog>
      )}
    </div>
  );
}
