import { Icon } from "../../base/icon";
import { setupOf } from "../../base/routes";
import type { Card } from "../../base/wire";
import { t } from "../../base/words";
import { Cover } from "./cover";
import { type Category, rowsOf, startersOf } from "./families";
import { Figures } from "./game-card";

/** Every game at a glance: a few to start with, and then a row for each kind. */
export function Overview({ games, onCategory }: { games: Card[]; onCategory: (category: Category) => void }) {
  const starters = startersOf(games);
  return (
    <>
      {starters.length > 0 && (
        <section class="starters">
          <h3>{t("home.start")}</h3>
          <Tiles games={starters} />
        </section>
      )}
      <div class="game-rows">
        {rowsOf(games).map(({ category, cards, total }) => (
          <section key={category} data-category={category} style={{ "--tiles": cards.length }}>
            <div class="heading-row">
              <h3 id={`row-${category}`}>{t(`category.${category}`)}</h3>
              {total > 1 && (
                <button
                  type="button"
                  class="quiet"
                  aria-describedby={`row-${category}`}
                  onClick={() => onCategory(category)}
                >
                  {t("home.whole-category", total)}
                </button>
              )}
            </div>
            <Tiles games={cards} />
          </section>
        ))}
      </div>
    </>
  );
}

/** A child who cannot read finds its game by the picture and the green arrow. */
function Tiles({ games }: { games: Card[] }) {
  return (
    <ul class="tiles">
      {games.map((game) => (
        <li key={game.id} class={game.forChildren ? "for-a-child" : ""}>
          <a class="card paper" href={setupOf(game.id)} title={game.description}>
            <Cover game={game} />
            <div class="card-words">
              <h4>{game.name}</h4>
              <Figures game={game} />
              <p class="about">{game.description}</p>
            </div>
            {game.forChildren && <Icon name="play" />}
          </a>
        </li>
      ))}
    </ul>
  );
}
