import { Icon } from "../../base/icon";
import { setupOf } from "../../base/routes";
import type { Card } from "../../base/wire";
import { t } from "../../base/words";
import { Cover } from "./cover";
import type { Family } from "./families";

/** A game, with its featured variants one tap away and the others in a list that unfolds. */
export function GameCard({ lead, featured, others }: Family) {
  return (
    <li class="paper family">
      <a class="card lead" href={setupOf(lead.id)}>
        <Cover key={lead.id} game={lead} />
        <div class="card-words">
          <h3>{lead.name}</h3>
          <Figures game={lead} />
          <p class="about">{lead.description}</p>
        </div>
      </a>
      {featured.length > 0 && (
        <ul class="featured">
          {featured.map((game) => (
            <Featured key={game.id} game={game} />
          ))}
        </ul>
      )}
      {others.length > 0 && (
        <details class="variants">
          <summary>{t(featured.length > 0 ? "home.more-variants" : "home.variants", others.length)}</summary>
          <ul>
            {others.map((game) => (
              <Listed key={game.id} game={game} />
            ))}
          </ul>
        </details>
      )}
    </li>
  );
}

/** A child who cannot read finds its game by the picture and the green arrow. */
function Featured({ game }: { game: Card }) {
  return (
    <li class={game.forChildren ? "for-a-child" : ""}>
      <a class="card" href={setupOf(game.id)}>
        {game.forChildren && <Cover game={game} />}
        <div class="card-words">
          <h4>{game.name}</h4>
          <Figures game={game} />
        </div>
        {game.forChildren && <Icon name="play" />}
      </a>
    </li>
  );
}

function Listed({ game }: { game: Card }) {
  return (
    <li>
      <a class="card" href={setupOf(game.id)}>
        <div class="card-words">
          <h4>{game.name}</h4>
          <Figures game={game} />
          <p class="about">{game.description}</p>
        </div>
      </a>
    </li>
  );
}

export function Figures({ game: { fewestSeats, mostSeats, age, minutes, own, forChildren } }: { game: Card }) {
  const labelled = (name: string, figure: string | number) => (
    <>
      <span class="unseen">{t(name)} </span>
      {figure}
    </>
  );
  return (
    <p class="figures">
      <span>
        <Icon name="person" />
        {labelled("home.players", fewestSeats === mostSeats ? mostSeats : `${fewestSeats}–${mostSeats}`)}
      </span>
      {age && <span>{labelled("home.age", `${age}+`)}</span>}
      {minutes && <span class="minutes">{t("home.minutes", minutes)}</span>}
      {(own || forChildren) && <span class={own ? "tag own" : "tag"}>{t(own ? "home.own" : "home.for-children")}</span>}
    </p>
  );
}
