import { withValue } from "../../base/events";
import type { Card } from "../../base/wire";
import { t } from "../../base/words";
import type { Wishes } from "./families";

const AGES = [3, 4, 5, 6, 7, 8, 9, 10, 12, 14];
const MINUTES = [5, 10, 15, 30, 60];

type FiltersProps = {
  games: Card[];
  wishes: Wishes;
  onChange: (wishes: Wishes) => void;
};

export function Filters({ games, wishes, onChange }: FiltersProps) {
  const fewest = Math.min(...games.map((game) => game.fewestSeats));
  const most = Math.max(...games.map((game) => game.mostSeats));
  const players = Array.from({ length: most - fewest + 1 }, (_, more) => fewest + more);

  const filter = (wish: keyof Wishes, choices: number[], say: (choice: number) => string) => (
    <label class={`stacked ${wishes[wish] ? "in-force" : ""}`}>
      <span>{t(`filter.${wish}`)}</span>
      <select
        value={wishes[wish] ?? ""}
        onChange={withValue((value) => onChange({ ...wishes, [wish]: Number(value) || undefined }))}
      >
        <option value="">{t("filter.any")}</option>
        {choices.map((choice) => (
          <option value={choice}>{say(choice)}</option>
        ))}
      </select>
    </label>
  );

  return (
    <div class="filters" role="group" aria-label={t("filter.title")}>
      {filter("players", players, String)}
      {filter("age", AGES, String)}
      {filter("minutes", MINUTES, (minutes) => t("filter.up-to", minutes))}
    </div>
  );
}
