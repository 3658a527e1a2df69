import { useEffect, useState } from "preact/hooks";
import { get, post, remove } from "../../base/api";
import { Icon } from "../../base/icon";
import { Problem, RulesInWords } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { GALLERY, goForGood, tryOut } from "../../base/routes";
import { moderates } from "../../base/session";
import type { GalleryEntry, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { OfferDialog } from "../variants/offer";
import { openWorkshop, workOn } from "../variants/work";
import { Confirmed } from "./confirmation";
import { Decision } from "./decision";
import { draftOf, EntryCard } from "./entry-card";

/** One entry with its file, and all that this visitor may do with it. */
export function EntryScreen({ id, session }: { id: string; session: Session }) {
  const loaded = useLoaded(() => get("/api/gallery/{id}", { path: { id } }), [session]);
  const [changed, setChanged] = useState<GalleryEntry>();
  const entry = changed ?? loaded.value;
  useEffect(() => setChanged(undefined), [loaded.value]);
  useEffect(() => entitle(entry?.name ?? t("gallery.title")), [entry?.name, session]);

  const reread = async () => setChanged(await get("/api/gallery/{id}", { path: { id: entry?.versionId ?? id } }));
  const draft = entry && draftOf(entry);
  return (
    <div class="gallery-entry column">
      <a class="to-gallery" href={GALLERY}>
        {t("gallery.back")}
      </a>
      <Problem text={loaded.failure} />
      {entry && (
        <>
          <EntryCard entry={entry} reread={reread} whole>
            {entry.state === "waiting" && !moderates(session) && <p role="status">{t("gallery.waits")}</p>}
            <div class="buttons">
              {draft && (
                <button type="button" onClick={() => tryOut(draft)}>
                  <Icon name="letter" />
                  {t("workshop.players")}
                </button>
              )}
              {entry.yours ? <AuthorsButtons entry={entry} /> : <ReportButton entry={entry} />}
            </div>
          </EntryCard>
          <Source entry={entry} />
          {moderates(session) && <Moderating entry={entry} session={session} reread={reread} />}
        </>
      )}
    </div>
  );
}

function AuthorsButtons({ entry }: { entry: GalleryEntry }) {
  const [offering, setOffering] = useState(false);
  const { base, plugin, name, state, version, versionId } = entry;
  const rework = () => (base && !plugin ? openWorkshop({ name, ...workOn(base).draft }) : setOffering(true));
  return (
    <>
      <button type="button" onClick={rework}>
        {t("gallery.new-version")}
      </button>
      <Confirmed
        act={state !== "approved" && version > 1 ? "withdraw-version" : "withdraw"}
        subject={name}
        work={() => remove("/api/gallery/{id}", { path: { id: versionId } }).then(() => goForGood(GALLERY))}
      />
      {offering && <OfferDialog entry={entry} onClose={() => setOffering(false)} />}
    </>
  );
}

function ReportButton({ entry: { id, name, state } }: { entry: GalleryEntry }) {
  const [sent, setSent] = useState(false);
  const report = async (reason: string) => {
    await post("/api/gallery/{id}/reports", { path: { id }, body: { reason } });
    setSent(true);
  };
  if (state !== "approved") return null;
  return sent ? (
    <p role="status">{t("gallery.report.sent")}</p>
  ) : (
    <Confirmed act="report" subject={name} withReason work={report} />
  );
}

/** Invisible characters can make code read otherwise than it runs, so each is spelled out. */
const withNothingHidden = (text: string) =>
  text.replace(/\p{Cf}/gu, (hidden) => `⟨U+${hidden.codePointAt(0)?.toString(16).toUpperCase()}⟩`);

/** Java is unfolded, since reading it is the first step towards letting it in. */
function Source({ entry: { versionId, plugin, check } }: { entry: GalleryEntry }) {
  const { value: source, failure } = useLoaded(
    () => get("/api/gallery/{id}/source", { path: { id: versionId } }),
    [versionId, check],
  );
  return (
    <section class="paper">
      <details open={plugin !== null}>
        <summary>{t(plugin ? "gallery.source.java" : "gallery.source.variant")}</summary>
        <pre class="source">{source && withNothingHidden(source.text)}</pre>
      </details>
      {plugin && (
        <p class={`check ${check}`} role="status">
          {t(`gallery.check.${check}`)}
        </p>
      )}
      {source?.report && (check === "passed" || check === "failed") && <pre class="report">{source.report}</pre>}
      <Problem text={failure} />
    </section>
  );
}

type ModeratingProps = { entry: GalleryEntry; session: Session; reread: () => Promise<void> };

function Moderating({ entry, session, reread }: ModeratingProps) {
  const [barred, setBarred] = useState(false);
  const { busy, failure, run } = useAction();
  const path = { id: entry.versionId };
  const bar = async () => {
    await post("/api/gallery/{id}/barring", { path });
    setBarred(true);
    await reread();
  };
  return (
    <section class="paper moderating">
      <h2>{t("gallery.moderating")}</h2>
      {entry.plugin && <p class="aside">{t(session.operator ? "gallery.code.operator" : "gallery.code.moderator")}</p>}
      <Decision entry={entry} session={session} onMade={reread} />
      {entry.reports.length > 0 && (
        <>
          <h3>{t("gallery.reported", entry.reports.length)}</h3>
          <RulesInWords lines={entry.reports.map((reason) => reason || t("gallery.no-reason"))} />
        </>
      )}
      <div class="buttons">
        {entry.reports.length > 0 && (
          <button
            type="button"
            disabled={busy}
            onClick={() => run(() => remove("/api/gallery/{id}/reports", { path }).then(reread))}
          >
            {t("gallery.dismiss")}
          </button>
        )}
        {!entry.yours && !barred && <Confirmed act="bar" subject={entry.name} work={bar} />}
      </div>
      {barred && <p role="status">{t("gallery.bar.done")}</p>}
      <Problem text={failure} />
    </section>
  );
}
