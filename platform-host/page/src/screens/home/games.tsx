import { useRef, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { useKeptInHistory } from "../../base/kept-in-history";
import { CLUBS, GALLERY } from "../../base/routes";
import type { Card, Games as Library, Session } from "../../base/wire";
import { t } from "../../base/words";
import { PLAIN } from "../../look/look";
import { OpenVariant } from "../variants/open-variant";
import { type Category, categoriesOf, familiesOf } from "./families";
import { type Filter, isSet, NO_FILTER, suiting } from "./filter";
import { FilterBar } from "./filter-bar";
import { GameCard } from "./game-card";
import { MoreGames } from "./more-games";
import { Overview } from "./overview";
import { search } from "./search";
import { Unplayable } from "./unplayable";

export function Games({ games, moreGames, problems, unplayable, session }: Library & { session: Session }) {
  const [opening, setOpening] = useState(false);
  const [filter, setFilter] = useKeptInHistory("filter", NO_FILTER);
  const section = useRef<HTMLElement>(null);
  const focus = (selector: string) => section.current?.querySelector<HTMLElement>(selector)?.focus();
  const found = isSet(filter) ? matching(games, filter) : null;
  const offered = offeredFor(moreGames, filter);

  // The button that calls this is about to go away, so the focus moves to the one that now says what is shown.
  function showOnly(category: Category | null) {
    setFilter({ ...NO_FILTER, category });
    focus(category ? `.categories [data-category=${category}]` : ".categories button");
    section.current?.scrollIntoView();
  }

  return (
    <>
      <section class="games" ref={section}>
        <div class="heading-row">
          <h2>{t("home.games")}</h2>
          <a class="button quiet to-clubs" href={CLUBS}>
            {t("clubs.title")}
          </a>
          <a class="button quiet" href={GALLERY}>
            <Icon name="star" />
            {t("gallery.title")}
          </a>
        </div>
        {games.length === 0 ? (
          <p class="paper">{t("home.no-games")}</p>
        ) : (
          <FilterBar
            categories={categoriesOf(games)}
            filter={filter}
            onChange={setFilter}
            onSubmit={() => focus(".card")}
          />
        )}
        <p class="unseen" role="status">
          {found && t("filter.found", found.length + offered.length)}
        </p>
        {!found && <Overview games={games} onCategory={showOnly} />}
        {found && (found.length > 0 || offered.length === 0) && (
          <Results found={found} filter={filter} onClear={() => showOnly(null)} />
        )}
        <MoreGames games={offered} operator={session.operator} />
        <p class="after-games">
          <button type="button" onClick={() => setOpening(true)}>
            {t("variant.open")}
          </button>
        </p>
      </section>
      {problems.length > 0 && (
        <section class="paper left-out">
          <h2>{t("home.left-out")}</h2>
          <ul>
            {problems.map((problem) => (
              <li>{problem}</li>
            ))}
          </ul>
        </section>
      )}
      <Unplayable variants={unplayable} />
      {opening && <OpenVariant session={session} onClose={() => setOpening(false)} />}
    </>
  );
}

const matching = (games: Card[], filter: Filter) =>
  search(suiting(games, filter), filter.query, ({ category }) => t(`category.${category}`));

/** Only the name and description of a game are known until it is installed, so only words can find it. */
function offeredFor(games: Library["moreGames"], { query, category, occasion }: Filter): Card[] {
  const cards = games.map((game) => ({ ...PLAIN, ...game }));
  return category || occasion !== "any" ? [] : search(cards, query, () => "");
}

function Results({ found, filter, onClear }: { found: Card[]; filter: Filter; onClear: () => void }) {
  const query = filter.query.trim();
  if (found.length === 0) {
    return (
      <div class="paper nothing-found">
        <p>{query && filter.occasion === "any" ? t("filter.no-such-game", query) : t("filter.none")}</p>
        <button type="button" onClick={onClear}>
          {t("filter.clear")}
        </button>
      </div>
    );
  }
  // A variant that was searched for gets a card of its own, and is not folded away under its game.
  const families = query ? found.flatMap((card) => familiesOf([card])) : familiesOf(found);
  return (
    <ul class="cards">
      {families.map((family) => (
        <GameCard key={family.lead.id} {...family} />
      ))}
    </ul>
  );
}
