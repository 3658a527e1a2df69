import { useState } from "preact/hooks";
import type { Card, Session } from "../../base/wire";
import { t } from "../../base/words";
import { OpenVariant } from "../variants/open-variant";
import { familiesOf, type Wishes } from "./families";
import { Filters } from "./filters";
import { GameCard } from "./game-card";

/** They outlast a look at a game, but not a visit: the next player should find every game there. */
let lastWishes: Wishes = {};

export function Games({ games, problems, session }: { games: Card[]; problems: string[]; session: Session }) {
  const [opening, setOpening] = useState(false);
  const [wishes, setWishes] = useState(lastWishes);
  const wish = (next: typeof wishes) => {
    lastWishes = next;
    setWishes(next);
  };
  const families = familiesOf(games, wishes);
  const filtered = Object.values(wishes).some(Boolean);
  return (
    <>
      <section>
        <div class="games-heading">
          <h2>{t("home.games")}</h2>
          {games.length > 0 && <Filters games={games} wishes={wishes} onChange={wish} />}
        </div>
        {games.length === 0 && <p class="paper">{t("home.no-games")}</p>}
        <div class="heading-row">
          <span role="status">
            {filtered &&
              t(families.length > 0 ? "filter.found" : "filter.none", families.length, familiesOf(games, {}).length)}
          </span>
          {filtered && (
            <button type="button" class="quiet" onClick={() => wish({})}>
              {t("filter.clear")}
            </button>
          )}
        </div>
        <ul class="cards">
          {families.map((family) => (
            <GameCard key={family.lead.game} {...family} />
          ))}
        </ul>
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
      {opening && <OpenVariant session={session} onClose={() => setOpening(false)} />}
    </>
  );
}
