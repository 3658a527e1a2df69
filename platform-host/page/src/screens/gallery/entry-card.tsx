import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { Icon } from "../../base/icon";
import { useNear } from "../../base/near";
import { Problem, RulesInWords } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { entryOf } from "../../base/routes";
import { moderates } from "../../base/session";
import type { Draft } from "../../base/types";
import type { GalleryEntry, GalleryPreview, Session } from "../../base/wire";
import { language, t } from "../../base/words";
import { Look } from "../../look/look";
import { Picture } from "../../paper/picture";
import { defaultLevel, playersOf, resized } from "../setup/lineup";
import { startMatch } from "../setup/start-match";
import { openWorkshop } from "../variants/work";
import { Decision } from "./decision";

const DIFFERENCES_IN_A_LIST = 3;
const POLL_MS = 4000;

/** The set-up that an entry stands for, if it can be played here. */
export const draftOf = ({ base, rules }: GalleryEntry): Draft | null =>
  base === null ? null : { base, settings: {}, ...(rules.length > 0 && { rules }) };

/** A variant passes its credit on by itself, but a plugin knows nothing of its entry. */
const withCredit = (draft: Draft, { plugin, name, author }: GalleryEntry): Draft =>
  plugin && author ? { ...draft, basedOn: [`${name} (${author})`] } : draft;

type ListedProps = { listed: GalleryEntry; session: Session; onDecision: () => void };

/** An entry in the list, where a moderator can decide on a variant at once. */
export function ListedEntry({ listed, session, onDecision }: ListedProps) {
  const [entry, setEntry] = useState(listed);
  const reread = async () => setEntry(await get("/api/gallery/{id}", { path: { id: listed.versionId } }));
  const toDecide = moderates(session) && listed.state === "waiting" && !listed.plugin;
  return (
    <li>
      <EntryCard entry={entry} reread={reread} whole={toDecide} linked>
        {toDecide && <Decision entry={entry} session={session} onMade={() => reread().then(onDecision)} />}
      </EntryCard>
    </li>
  );
}

type CardProps = {
  entry: GalleryEntry;
  reread: () => Promise<void>;
  /** Whether every difference is shown. */
  whole: boolean;
  linked?: boolean;
  children?: ComponentChildren;
};

export function EntryCard({ entry, reread, whole, linked, children }: CardProps) {
  const [frame, near] = useNear<HTMLElement>();
  const draft = draftOf(entry);
  const previewed = () => get("/api/gallery/{id}/preview", { path: { id: entry.versionId } });
  const { value: preview, failure } = useLoaded(
    async () => (near && draft ? previewed() : undefined),
    [near, entry.base, language()],
  );
  const starting = useAction();
  const awaited = entry.check === "running" || (preview !== undefined && entry.verdict === null);
  useEffect(() => {
    if (!awaited) return;
    // The entry may have gone, and a verdict is not worth asking for again. The end of a check is.
    const failed = () => entry.check === "running" || clearInterval(timer);
    const timer = setInterval(() => document.hidden || reread().catch(failed), POLL_MS);
    return () => clearInterval(timer);
  }, [awaited, entry.check]);

  const play = async (draft: Draft) => {
    const { card, seats } = preview ?? (await previewed());
    const look = { forChildren: card.forChildren, pictures: card.pictures };
    await startMatch({ ...draft, ...look }, playersOf(resized([], seats), defaultLevel(card)));
  };
  const heading = <Heading entry={entry} preview={preview} level={linked ? "h2" : "h1"} />;

  return (
    <article class={`paper entry ${entry.state}`} ref={frame}>
      {linked ? (
        <a class="card" href={entryOf(entry.state === "approved" ? entry.id : entry.versionId)}>
          {heading}
        </a>
      ) : (
        <div class="card">{heading}</div>
      )}
      {entry.about && <p>{entry.about}</p>}
      {preview && <Differences preview={preview} whole={whole} />}
      {entry.basedOn.length > 0 && <p class="aside">{t("gallery.based-on", entry.basedOn.join(", "))}</p>}
      {entry.note && <p class="obstacle">{t("gallery.note", entry.note)}</p>}
      {entry.reports.length > 0 && <p class="obstacle">{t("gallery.reported", entry.reports.length)}</p>}
      {draft && (
        <div class="buttons">
          <button
            type="button"
            class="primary"
            disabled={starting.busy}
            onClick={() => starting.run(() => play(draft))}
          >
            <Icon name="play" />
            {t("gallery.play")}
          </button>
          <button type="button" onClick={() => openWorkshop(withCredit(draft, entry))}>
            {t("gallery.make-own")}
          </button>
        </div>
      )}
      <Problem text={starting.failure || failure} />
      {children}
    </article>
  );
}

type HeadingProps = { entry: GalleryEntry; preview?: GalleryPreview; level: "h1" | "h2" };

function Heading({ entry, preview, level: Name }: HeadingProps) {
  return (
    <>
      <div class="illustration">
        {preview ? (
          <Look.Provider value={preview.card}>
            {preview.panels.map((panel) => (
              <Picture panel={panel} whole />
            ))}
          </Look.Provider>
        ) : (
          entry.plugin && <Icon name="formula" />
        )}
      </div>
      <div class="card-words">
        <Name>{entry.name}</Name>
        <p class="aside">{entry.author ? t("gallery.by", entry.author) : t("gallery.unsigned")}</p>
        <p class="figures">
          {entry.state !== "approved" && <span class="tag">{t(`gallery.state.${entry.state}`)}</span>}
          {entry.plugin && <span>Java</span>}
          {entry.version > 1 && <span>{t("gallery.version", entry.version)}</span>}
          {entry.state === "approved" && <span class="plays">{t("gallery.plays", entry.plays)}</span>}
        </p>
        {(entry.verdict || preview) && (
          <p class={`figures fairness-verdict ${entry.verdict ?? ""}`}>
            <span>
              <Icon name="scales" />
              {t(`gallery.verdict.${entry.verdict ?? "to-come"}`)}
            </span>
          </p>
        )}
      </div>
    </>
  );
}

function Differences({ preview: { game, differences }, whole }: { preview: GalleryPreview; whole: boolean }) {
  const shown = whole ? differences : differences.slice(0, DIFFERENCES_IN_A_LIST);
  if (differences.length === 0) return <p class="aside">{t("gallery.as-usual", game)}</p>;
  return (
    <div class="differences">
      <p class="aside">{t("gallery.differs", game)}</p>
      <RulesInWords lines={shown} />
      {shown.length < differences.length && (
        <details>
          <summary>{t("gallery.more-differences", differences.length - shown.length)}</summary>
          <RulesInWords lines={differences.slice(shown.length)} />
        </details>
      )}
    </div>
  );
}
