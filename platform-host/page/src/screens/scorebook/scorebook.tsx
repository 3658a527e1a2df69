import { useEffect, useState } from "preact/hooks";
import { get } from "../../base/api";
import { withValue } from "../../base/events";
import { Problem } from "../../base/parts";
import { useLoaded } from "../../base/requests";
import type { Session } from "../../base/wire";
import { entitle, language, t } from "../../base/words";
import { Bests } from "./bests";
import { RivalryCard } from "./rivalry";

type Choice = { id: string; name: string };

export function ScorebookScreen({ session }: { session: Session }) {
  const [game, setGame] = useState("");
  const [month, setMonth] = useState("");
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const query = { zone, game: game || undefined, month: month || undefined };
  const { value: book, failure } = useLoaded(() => get("/api/scores", { query }), [game, month, session]);
  useEffect(() => entitle(t("scores.title")), [session]);
  if (!book) return <Problem text={failure} />;

  const months = book.months.map((id) => ({ id, name: nameOfMonth(id) }));
  return (
    <div class="scorebook column">
      <section class="paper margined">
        <h1>{t("scores.title")}</h1>
        {book.titles.length > 0 && (
          <div class="filters">
            <Filter
              label={t("scores.game")}
              all={t("scores.every-game")}
              choices={book.titles}
              value={game}
              onPick={setGame}
            />
            <Filter
              label={t("scores.month")}
              all={t("scores.every-month")}
              choices={months}
              value={month}
              onPick={setMonth}
            />
          </div>
        )}
        <p role="status">
          {book.rivalries.length + book.bests.length === 0 &&
            t(book.titles.length > 0 ? "scores.none-such" : "scores.none-yet")}
        </p>
        <Problem text={failure} />
      </section>
      <ul class="rivalries">
        {book.rivalries.map((rivalry) => (
          <RivalryCard rivalry={rivalry} />
        ))}
      </ul>
      {book.bests.length > 0 && <Bests bests={book.bests} />}
      <p class="aside">{t("scores.about")}</p>
    </div>
  );
}

type FilterProps = {
  label: string;
  all: string;
  choices: Choice[];
  value: string;
  onPick: (id: string) => void;
};

function Filter({ label, all, choices, value, onPick }: FilterProps) {
  return (
    <label class="stacked">
      <span>{label}</span>
      <select value={value} onChange={withValue(onPick)}>
        {[{ id: "", name: all }, ...choices].map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
      </select>
    </label>
  );
}

/** @param month such as 2026-03 */
const nameOfMonth = (month: string) =>
  `${new Date(`${month}-15`).toLocaleDateString(language(), { month: "long" })} ${month.slice(0, 4)}`;
