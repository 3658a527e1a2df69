import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../base/icon";
import { useKeptInHistory } from "../../base/kept-in-history";
import { PinnedProblem, Problem, RulesInWords } from "../../base/parts";
import { usePeople } from "../../base/people";
import { useAction } from "../../base/requests";
import { leadWith, printOut } from "../../base/routes";
import type { Draft } from "../../base/types";
import type { Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { Look, styled } from "../../look/look";
import { GameOptions } from "../form/game-options";
import { HeadStart } from "../form/head-start";
import { HouseRules } from "../form/house-rules";
import { FaultContext } from "../form/option-fields";
import { seatCountOf, withoutSeat, withSeatCount } from "../form/seat-settings";
import { type Edit, edited, setterFor } from "../form/settings";
import { useForm } from "../form/use-form";
import { Guide } from "../guide/guide";
import { LevelPicker } from "./level-picker";
import { defaultLevel, type Level, playersOf, resized, type Seat, withFriends, withSeatRemoved } from "./lineup";
import { OwnPieces } from "./own-pieces";
import { personIn, SeatFields } from "./seat-fields";
import { startMatch } from "./start-match";
import { useDraft } from "./use-draft";

/** Asks who plays and how strong the computer is, and starts the match. Everything else is optional, and comes below. */
export function SetupScreen({ id, initial, session }: { id: string; initial?: Draft; session: Session }) {
  const { draft, change, refit, toWorkshop } = useDraft(id, initial);
  const [chosenSeats, setSeats] = useKeptInHistory<Seat[]>("seats", []);
  const [chosenLevel, setLevel] = useKeptInHistory<Level | null>("level", null);
  const people = usePeople();
  const guide = useRef<HTMLElement>(null);

  const { value, failure } = useForm(draft, false, session, refit);
  const starting = useAction();
  const name = initial?.name || (value?.base.name ?? "");
  useEffect(() => entitle(name), [name, session]);

  if (!value) return <Problem text={failure} />;
  const { base, form, tables } = value;
  const look = styled(base, draft);
  const replaceDraft = (next: Draft) => change(form, next);
  const edit: Edit = (alter) => change(form, (last) => edited(last, form, alter));

  const limits = seatCountOf(form, draft);
  const seats = resized(chosenSeats, limits.count);
  const level = chosenLevel ?? defaultLevel(look);
  const seatName = (number: number) => seats[number - 1]?.name ?? t("setup.seat", number);
  const changeSeats = (next: Seat[]) => {
    setSeats(next);
    if (next.length !== seats.length) edit((settings) => withSeatCount(settings, next.length));
  };
  const removeSeat = (index: number) => {
    setSeats(withSeatRemoved(seats, index));
    edit((settings) => withoutSeat(settings, index + 1, seats.length));
  };

  const cannotStart = starting.busy || form.refusal !== null;
  const start = (seated: Seat[]) => {
    const profiles = seated.map((seat) => personIn(seat, people.all));
    starting.run(() => startMatch(draft, playersOf(seated, level), profiles));
  };

  return (
    <FaultContext.Provider value={form.fault}>
      <div class={`setup ${look.forChildren ? "for-children" : ""}`}>
        <div class="column">
          <section class="paper margined opening">
            <h1>{name}</h1>
            <SeatFields seats={seats} limits={limits} people={people} onChange={changeSeats} onRemove={removeSeat} />
            {seats.some(({ kind }) => kind === "computer") && <LevelPicker level={level} onPick={setLevel} />}
            {/* When a seat goes, these move up under the finger. New buttons ignore the rest of a double tap. */}
            <div class="buttons" key={seats.length}>
              <button type="button" class="primary" disabled={cannotStart} onClick={() => start(seats)}>
                <Icon name="play" />
                {t("setup.start")}
              </button>
              {seats.length > 1 && (
                <button type="button" disabled={cannotStart} onClick={() => start(withFriends(seats))}>
                  <Icon name="letter" />
                  {t("setup.invite")}
                </button>
              )}
            </div>
            <p>{initial?.description ?? base.description}</p>
            <button type="button" class="quiet to-guide" onClick={() => guide.current?.scrollIntoView()}>
              <Icon name="question" />
              {t("guide.title")}
            </button>
          </section>
          <HeadStart form={form} draft={draft} edit={edit} seatName={seatName} />
          <section class="paper">
            <h2>{t("setup.options")}</h2>
            <div class="buttons">
              {tables.map((table) => (
                <OwnPieces key={table.key} table={table} form={form} draft={draft} onChange={replaceDraft} />
              ))}
              <button type="button" onClick={() => toWorkshop(form)}>
                <Icon name="pencil" />
                {t("workshop.open")}
              </button>
            </div>
            <GameOptions form={form} draft={draft} edit={edit} seatName={seatName} />
          </section>
          {form.rules.length > 0 && (
            <HouseRules rules={form.rules} draft={draft} onChange={replaceDraft} onSet={setterFor(edit)} />
          )}
        </div>
        <div class="column">
          <section ref={guide} class="paper how-to-play">
            <h2>{t("guide.title")}</h2>
            <Look.Provider value={look}>
              <Guide draft={draft} />
            </Look.Provider>
          </section>
          <section class="paper margined">
            <h2>{t("rules")}</h2>
            <RulesInWords lines={form.explanation} />
            {form.refusal && <p class="aside">{t("setup.no-rules")}</p>}
            <button type="button" disabled={form.refusal !== null} onClick={() => printOut(draft)}>
              <Icon name="printer" />
              {t("print.open")}
            </button>
            {seats.length === 2 && (
              <button type="button" class="quiet" disabled={form.refusal !== null} onClick={() => leadWith(draft)}>
                {t("club.with-these-rules")}
              </button>
            )}
          </section>
        </div>
      </div>
      <PinnedProblem text={form.refusal ?? failure ?? starting.failure} />
    </FaultContext.Provider>
  );
}
