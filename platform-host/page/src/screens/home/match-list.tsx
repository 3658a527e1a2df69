import { useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { matchOf } from "../../base/routes";
import type { SavedMatch, ShelfPage } from "../../base/wire";
import { language, t } from "../../base/words";

/** More matches than these are folded away, so that the games stay in reach. */
const FIRST_MATCHES = 3;

type MatchListProps = {
  title: string;
  shelf: ShelfPage;
  onPage: (page: number) => void;
  onDelete: (match: SavedMatch) => void;
};

export function MatchList({ title, shelf, onPage, onDelete }: MatchListProps) {
  const [whole, setWhole] = useState(false);
  if (shelf.total === 0) return null;
  const matches = [...shelf.matches].sort((one, other) => Number(other.yourTurn) - Number(one.yourTurn));

  function fold() {
    if (whole) onPage(1);
    setWhole(!whole);
  }

  return (
    <section>
      <div class="heading-row">
        <h2>{title}</h2>
        {shelf.total > FIRST_MATCHES && (
          <button type="button" class="quiet" aria-expanded={whole} onClick={fold}>
            {whole ? t("home.fewer") : t("home.all", shelf.total)}
          </button>
        )}
      </div>
      {whole && shelf.pages > 1 && <Pager title={title} shelf={shelf} onPage={onPage} />}
      <ul class="slips">
        {(whole ? matches : matches.slice(0, FIRST_MATCHES)).map((match) => (
          <MatchRow key={match.id} match={match} onDelete={() => onDelete(match)} />
        ))}
      </ul>
    </section>
  );
}

export function whoAndWhen({ players, changedAt }: SavedMatch) {
  const when = new Date(changedAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return `${players.join(" – ")} · ${when}`;
}

function MatchRow({ match, onDelete }: { match: SavedMatch; onDelete: () => void }) {
  return (
    <li>
      <a class={`paper slip ${match.yourTurn ? "your-turn" : ""}`} href={matchOf(match.id)}>
        <h3>{match.name}</h3>
        <strong>{match.headline}</strong>
        <span class="aside">{whoAndWhen(match)}</span>
      </a>
      <button type="button" class="quiet only-icon" aria-label={t("delete.of", match.name)} onClick={onDelete}>
        <Icon name="bin" />
      </button>
    </li>
  );
}

type PagerProps = {
  title: string;
  shelf: ShelfPage;
  onPage: (page: number) => void;
};

function Pager({ title, shelf: { page, pages }, onPage }: PagerProps) {
  return (
    <nav class="pager" aria-label={title}>
      <button type="button" disabled={page === 1} onClick={() => onPage(page - 1)}>
        {t("pages.newer")}
      </button>
      <span role="status">{t("pages.place", page, pages)}</span>
      <button type="button" disabled={page === pages} onClick={() => onPage(page + 1)}>
        {t("pages.older")}
      </button>
    </nav>
  );
}
