import { useEffect } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { useKeptInHistory } from "../../base/kept-in-history";
import { PinnedProblem, Problem, RulesInWords } from "../../base/parts";
import { usePeople } from "../../base/people";
import { useAction, useLoaded } from "../../base/requests";
import { printOut } from "../../base/routes";
import type { Draft } from "../../base/types";
import type { Player, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { Look, styled } from "../../look/look";
import { Guide } from "../guide/guide";
import { HeadStart } from "./head-start";
import { HouseRules } from "./house-rules";
import { Blamed, OptionFields } from "./option-fields";
import { inviting, NO_PLACES } from "./players";
import { SeatFields, seatedPeople } from "./seat-fields";
import { type Edit, edited, setterFor } from "./settings";
import { startMatch, usualPlayers } from "./start-match";
import { useDraft } from "./use-draft";

export function SetupScreen({ id, initial, session }: { id: string; initial?: Draft; session: Session }) {
  const { draft, change, toWorkshop } = useDraft(id, initial);
  const [places, setPlaces] = useKeptInHistory("places", NO_PLACES);
  const people = usePeople();

  const { value, failure } = useLoaded(
    () => post("/api/setups", { body: draft }),
    [draft.rules, draft.settings, session],
  );
  const starting = useAction();
  const name = initial?.name || (value?.base.name ?? "");
  useEffect(() => entitle(name), [name, session]);

  if (!value) return <Problem text={failure} />;
  const { base, form } = value;
  const look = styled(base, draft);
  const players = usualPlayers(form.seats, look).map((usual, seat) => places.chosen[seat] ?? usual);

  const stopped = starting.busy || form.refusal !== null;
  const start = (seated: Player[]) =>
    starting.run(() => startMatch(draft, seated, seatedPeople(seated, places, people.all)));
  const edit: Edit = (alter) => change(form, (last) => edited(last, form, alter));
  const set = setterFor(edit);

  return (
    <>
      <Blamed.Provider value={form.fault}>
        <div class={`setup ${look.forChildren ? "for-children" : ""}`}>
          <section class="paper margined opening">
            <h1>{name}</h1>
            <p>{initial?.description ?? base.description}</p>
            <SeatFields players={players} places={places} onPlaces={setPlaces} people={people} />
            <HeadStart form={form} draft={draft} edit={edit} />
            <div class="buttons">
              <button type="button" class="primary" disabled={stopped} onClick={() => start(players)}>
                <Icon name="play" />
                {t("setup.start")}
              </button>
              {players.length > 1 && (
                <button type="button" disabled={stopped} onClick={() => start(inviting(players, places.chosen))}>
                  <Icon name="letter" />
                  {t("setup.invite")}
                </button>
              )}
              <button type="button" onClick={() => toWorkshop(form)}>
                <Icon name="pencil" />
                {t("workshop.open")}
              </button>
            </div>
          </section>
          <section class="paper how-to-play">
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
          </section>
          <div class="column">
            {form.rules.length > 0 && (
              <HouseRules rules={form.rules} draft={draft} onChange={(next: Draft) => change(form, next)} onSet={set} />
            )}
            <section class="paper">
              <h2>{t("setup.options")}</h2>
              <OptionFields fields={form.options} typed={draft.settings} onSet={set} />
            </section>
          </div>
        </div>
      </Blamed.Provider>
      <PinnedProblem text={form.refusal ?? failure ?? starting.failure} />
    </>
  );
}
