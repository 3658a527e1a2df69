import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { go, setupOf } from "../../base/routes";
import type { Card } from "../../base/wire";
import { t } from "../../base/words";
import { Cover } from "./cover";

/** The games that are not installed. The operator's tap installs one and opens its set-up. */
export function MoreGames({ games, operator }: { games: Card[]; operator: boolean }) {
  const { busy, failure, run } = useAction();
  const add = (id: string) =>
    run(async () => {
      await post("/api/more-games/{id}", { path: { id } });
      go(setupOf(id));
    });

  if (games.length === 0) return null;
  return (
    <section class="more-games" aria-busy={busy}>
      <h3>{t("home.more-games")}</h3>
      <p class="aside">{t(operator ? "home.more-games.add" : "home.more-games.ask")}</p>
      <Problem text={failure} />
      <ul class="tiles">
        {games.map((game) => (
          <li key={game.id}>
            <button
              type="button"
              class="card paper"
              title={game.description}
              disabled={busy || !operator}
              onClick={() => add(game.id)}
            >
              <Cover game={game} />
              <span class="name">{game.name}</span>
              {operator && <Icon name="plus" />}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
