import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { Icon } from "../../base/icon";
import { useKeptInHistory } from "../../base/kept-in-history";
import { Problem } from "../../base/parts";
import { useLoaded, useSettled } from "../../base/requests";
import { moderates } from "../../base/session";
import type { Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { OfferDialog } from "../variants/offer";
import { EntryScreen } from "./entry";
import { ListedEntry } from "./entry-card";

const SHELVES = ["approved", "own", "waiting", "reported", "removed"] as const;
const SORTS = ["new", "played"] as const;
const TYPING_PAUSE_MS = 300;

type Query = { shelf: (typeof SHELVES)[number]; sort: (typeof SORTS)[number]; q: string };

export function GalleryScreen({ id, session }: { id: string; session: Session }) {
  return id ? <EntryScreen id={id} session={session} /> : <Gallery session={session} />;
}

function Gallery({ session }: { session: Session }) {
  const [query, setQuery] = useKeptInHistory<Query>("query", { shelf: "approved", sort: "new", q: "" });
  const [offering, setOffering] = useState(false);
  const [decisions, setDecisions] = useState(0);
  const asked = { ...query, q: useSettled(query.q, TYPING_PAUSE_MS) };
  const backlog = useLoaded(async () => moderates(session) && get("/api/gallery-backlog"), [decisions, query.shelf]);
  const counts: Partial<Record<Query["shelf"], number>> = backlog.value || {};
  useEffect(() => entitle(t("gallery.title")), [session]);

  return (
    <div class="gallery">
      <div class="heading-row">
        <h1>{t("gallery.title")}</h1>
        <button type="button" onClick={() => setOffering(true)}>
          <Icon name="plus" />
          {t("gallery.offer-file")}
        </button>
      </div>
      <form class="game-search" onSubmit={submitting(() => {})}>
        <input
          type="search"
          maxlength={100}
          aria-label={t("gallery.search")}
          placeholder={t("gallery.search")}
          value={query.q}
          onInput={withValue((q) => setQuery({ ...query, q }))}
        />
        <select
          aria-label={t("gallery.sort")}
          value={query.sort}
          onChange={withValue((sort) => setQuery({ ...query, sort: sort as Query["sort"] }))}
        >
          {SORTS.map((sort) => (
            <option value={sort}>{t(`gallery.sort.${sort}`)}</option>
          ))}
        </select>
      </form>
      <div class="categories">
        {SHELVES.slice(0, moderates(session) ? undefined : 2).map((shelf) => (
          <button type="button" aria-pressed={shelf === query.shelf} onClick={() => setQuery({ ...query, shelf })}>
            {t(`gallery.shelf.${shelf}`)}
            {Boolean(counts[shelf]) && <span class="count">{counts[shelf]}</span>}
          </button>
        ))}
      </div>
      <ul class="cards" key={JSON.stringify([asked, session.language])}>
        <Pages query={asked} session={session} onDecision={() => setDecisions(decisions + 1)} />
      </ul>
      {!session.server.membersOnly && (
        <p class="aside follow">
          {t("gallery.follow")} <code>arkush plugins source add {location.origin}/index.json</code>
        </p>
      )}
      {offering && <OfferDialog onClose={() => setOffering(false)} />}
    </div>
  );
}

type PagesProps = { query: Query; after?: string; session: Session; onDecision: () => void };

/** One page of entries, and then either the later pages or the button that asks for the next. */
function Pages({ query, after, ...shared }: PagesProps) {
  const { value: page, failure } = useLoaded(() => get("/api/gallery", { query: { ...query, after } }), []);
  const [more, setMore] = useState(false);
  if (!page) {
    return (
      <li class="whole-row">
        <Problem text={failure} />
      </li>
    );
  }
  return (
    <>
      {page.entries.map((entry) => (
        <ListedEntry key={entry.versionId} listed={entry} {...shared} />
      ))}
      {page.entries.length === 0 && !after && (
        <li class="whole-row paper nothing-found">
          {query.q.trim() ? t("gallery.nothing-found", query.q.trim()) : t(`gallery.empty.${query.shelf}`)}
        </li>
      )}
      {page.next && more && <Pages query={query} after={page.next} {...shared} />}
      {page.next && !more && (
        <li class="whole-row">
          <button type="button" onClick={() => setMore(true)}>
            {t("gallery.more")}
          </button>
        </li>
      )}
    </>
  );
}
