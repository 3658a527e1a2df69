import { useState } from "preact/hooks";
import { get } from "../../base/api";
import { submitting, withValue } from "../../base/events";
import { Problem } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import type { Draft } from "../../base/types";
import type { Club, ClubFormat, ClubPlan } from "../../base/wire";
import { language, t } from "../../base/words";
import { LEVELS } from "../setup/lineup";

const FORMATS: ClubFormat[] = ["swiss", "round-robin", "knockout"];
const CLOCKS = ["none", "3+2", "5+3", "10+5", "15s", "30s", "1m"];
const HELPS = ["hints", "takebacks"];

type PlanFormProps = {
  /** A set-up that was made elsewhere, with any house rules. */
  draft?: Draft;
  /** The club that is to meet again. Its game stays unless another is picked. */
  last?: Club;
  label: string;
  onPlan: (plan: ClubPlan) => Promise<unknown>;
};

/** Asks how a meeting is to be played. */
export function PlanForm({ draft, last, label, onPlan }: PlanFormProps) {
  const library = useLoaded(() => get("/api/games"), [language()]);
  const { busy, failure, run } = useAction();
  const [name, setName] = useState(last?.name ?? "");
  const [format, setFormat] = useState<string>(last?.format ?? "swiss");
  const [rounds, setRounds] = useState(String(last?.plannedRounds ?? 4));
  const [computer, setComputer] = useState<string>(last?.computer ?? "");
  const [base, setBase] = useState(draft?.base ?? "");
  const [clock, setClock] = useState(draft?.settings.clock ?? "");
  const [timeout, setOnTimeout] = useState(draft?.settings["on-timeout"] ?? "lose");
  const [allowed, setAllowed] = useState<string[]>([]);

  const cards = (library.value?.games ?? []).filter((card) => card.fewestSeats <= 2 && card.mostSeats >= 2);
  const games: Choice[] = cards.map((card) => [card.id, card.name]);
  if (draft) games.unshift([draft.base, draft.name || (cards.find(({ id }) => id === draft.base)?.name ?? draft.base)]);
  else games.unshift(["", last ? t("club.same-game", last.game) : t("club.pick-game")]);
  const clocks = [...new Set([...CLOCKS, clock || "none"])].map((each): Choice => [each, clockInWords(each)]);

  function plan() {
    const own = base === draft?.base ? draft : undefined;
    const settings = {
      ...Object.fromEntries(Object.entries(own?.settings ?? {}).filter(([key]) => !HELPS.includes(key))),
      ...Object.fromEntries(allowed.map((help) => [help, "true"])),
      ...(clock && { clock, "on-timeout": timeout }),
    };
    const game = base && { base, settings, rules: own?.rules, complete: own?.complete, title: own?.name };
    return { name, format, rounds: Number(rounds), computer: computer || undefined, ...game } as ClubPlan;
  }

  return (
    <form onSubmit={submitting(() => run(() => onPlan(plan())))}>
      <div class="fields">
        <label>
          <span>{t("club.name")}</span>
          <input type="text" required maxLength={60} value={name} onInput={withValue(setName)} />
        </label>
        <Select label={t("club.game")} required={!last} choices={games} value={base} onPick={setBase} />
        <Select
          label={t("club.format")}
          choices={FORMATS.map((each) => [each, t(`club.format.${each}`)])}
          value={format}
          onPick={setFormat}
        />
        {format === "swiss" && (
          <label>
            <span>{t("club.rounds")}</span>
            <input type="number" required min={1} max={20} value={rounds} onInput={withValue(setRounds)} />
          </label>
        )}
      </div>
      <p class="aside">{t(`club.format.${format}-means`)}</p>
      <div class="fields">
        <Select
          label={t("club.odd-seat")}
          choices={[
            ["", t("club.odd-seat.bye")],
            ...LEVELS.map((level): Choice => [`bot:${level}`, t("club.odd-seat.computer", t(`level.${level}`))]),
          ]}
          value={computer}
          onPick={setComputer}
        />
        {base && <Select label={t("club.clock")} choices={clocks} value={clock || "none"} onPick={setClock} />}
        {base && clock && clock !== "none" && (
          <Select
            label={t("club.on-timeout")}
            choices={["lose", "random"].map((each) => [each, t(`club.on-timeout.${each}`)])}
            value={timeout}
            onPick={setOnTimeout}
          />
        )}
        {base &&
          HELPS.map((help) => (
            <label key={help} class="tick">
              <input
                type="checkbox"
                checked={allowed.includes(help)}
                onChange={() => setAllowed(HELPS.filter((each) => allowed.includes(each) !== (each === help)))}
              />
              {t(`club.allow-${help}`)}
            </label>
          ))}
      </div>
      <button type="submit" class="primary" disabled={busy}>
        {label}
      </button>
      <Problem text={failure || library.failure} />
    </form>
  );
}

function clockInWords(clock: string) {
  const [, minutes, seconds] = clock.match(/^(\d+)\+(\d+)$/) ?? [];
  if (minutes) return t("club.clock.match", minutes, seconds);
  const [, count, unit] = clock.match(/^(\d+)([sm])$/) ?? [];
  if (count) return t(`club.clock.turn-${unit}`, count);
  return clock === "none" ? t("club.clock.none") : clock;
}

type Choice = [value: string, name: string];
type SelectProps = {
  label: string;
  choices: Choice[];
  value: string;
  required?: boolean;
  onPick: (value: string) => void;
};

function Select({ label, choices, value, required, onPick }: SelectProps) {
  const distinct = choices.filter(([each], index) => choices.findIndex(([first]) => first === each) === index);
  return (
    <label>
      <span>{label}</span>
      <select required={required} value={value} onChange={withValue(onPick)}>
        {distinct.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
