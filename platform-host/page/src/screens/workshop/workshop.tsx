import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { Problem, RulesInWords } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { printOut, tryOut } from "../../base/routes";
import type { Draft } from "../../base/types";
import type { Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { Look, styled } from "../../look/look";
import { GameOptions } from "../form/game-options";
import { HeadStart } from "../form/head-start";
import { HouseRules } from "../form/house-rules";
import { FaultContext } from "../form/option-fields";
import { Pieces } from "../form/pieces";
import { seatCountOf } from "../form/seat-settings";
import { type Edit, edited, setterFor } from "../form/settings";
import { useForm } from "../form/use-form";
import { defaultLevel, playersOf, resized } from "../setup/lineup";
import { startMatch } from "../setup/start-match";
import { copyOfEntry } from "../variants/saving";
import { ShareButton } from "../variants/share";
import { VariantEditor } from "../variants/variant-editor";
import {
  alike,
  detached,
  keepWork,
  openWorkshop,
  undone,
  untouched,
  type Work,
  withStep,
  workOn,
} from "../variants/work";
import { Fairness } from "./fairness";
import { Formulas } from "./formulas";
import { LivePicture } from "./live-picture";
import { SeatCountField } from "./seat-count-field";

const ICONS = { pieces: "squares", rules: "list", formulas: "formula", fair: "scales", save: "star" } as const;

const seatName = (number: number) => t("setup.seat", number);

/** Where a game's rules are changed with no code. */
export function WorkshopScreen({ id, session }: { id: string; session: Session }) {
  const [work, setWork] = useState(() => workOn(id));
  const rework = (change: (work: Work) => Work) => setWork((last) => keepWork(change(last)));
  const { draft, original } = work;
  const { value, failure } = useForm(draft, work.typedInto !== undefined, session, (drawings) =>
    rework((last) => ({ ...last, draft: { ...last.draft, settings: { ...last.draft.settings, ...drawings } } })),
  );
  // Asked for on each tab, so that an entry that has gone is noticed before the work is to be saved.
  const { value: copy, failure: gone } = useLoaded(() => copyOfEntry(id), [work.tab]);
  useEffect(() => {
    if (copy) rework((last) => ({ ...last, original: copy }));
  }, [copy]);
  const starting = useAction();
  useEffect(() => entitle(t("workshop.title")), [session]);

  const change = (next: Draft, typedInto?: string) => rework((last) => withStep(last, next, typedInto));
  const startOver = (
    <button type="button" class="quiet" disabled={alike(draft, untouched(id))} onClick={() => change(untouched(id))}>
      {t("workshop.afresh")}
    </button>
  );
  const goOnWithCopy = (failure || gone) && original && (
    <button type="button" class="primary" onClick={() => openWorkshop(detached(draft, original))}>
      {t("workshop.use-copy")}
    </button>
  );
  if (!value)
    return (
      failure && (
        <>
          <Problem text={failure} />
          <div class="buttons">
            {goOnWithCopy}
            {startOver}
          </div>
        </>
      )
    );

  const { base, form, tables, formulas, asked } = value;
  const look = styled(base, draft);
  const playable = form.refusal === null;
  const edit: Edit = (alter, typedInto) => rework((last) => withStep(last, edited(last.draft, form, alter), typedInto));
  const shared = { form, draft, edit };
  const players = playersOf(resized([], seatCountOf(form, draft).count), defaultLevel(look));

  const tabs = Object.entries({
    pieces:
      tables.length > 0 &&
      tables.map((table) => (
        <section key={table.key} class="paper">
          <h2>{table.name}</h2>
          <Pieces table={table} {...shared} />
        </section>
      )),
    rules: (
      <>
        <HeadStart {...shared} seatName={seatName} />
        <section class="paper">
          <h2>{t("setup.options")}</h2>
          <SeatCountField {...shared} />
          <GameOptions {...shared} seatName={seatName} />
        </section>
        {form.rules.length > 0 && (
          <HouseRules rules={form.rules} draft={draft} onChange={change} onSet={setterFor(edit)} />
        )}
      </>
    ),
    formulas: formulas.length > 0 && <Formulas questions={formulas} {...shared} />,
    fair: <Fairness key={JSON.stringify(asked)} draft={asked} playable={playable} />,
    save: <VariantEditor base={base} draft={draft} playable={playable} session={session} onChange={change} />,
  }).filter(([, content]) => content);
  const [open] = tabs.find(([name]) => name === work.tab) ?? tabs[0];
  const openTab = (tab: string) => {
    rework((last) => ({ ...last, tab }));
    scrollTo(0, Math.min(scrollY, document.querySelector("main")?.offsetTop ?? 0));
  };

  return (
    <Look.Provider value={look}>
      <FaultContext.Provider value={form.fault}>
        <h1 class="workshop-title">{t("workshop.of", draft.name || base.name)}</h1>
        <div class="workshop">
          <div class="workshop-bar">
            <LivePicture draft={asked} playable={playable} problem={form.refusal ?? failure ?? starting.failure} />
            <div class="buttons">
              <button
                type="button"
                class="primary"
                disabled={!playable || starting.busy}
                onClick={() => starting.run(() => startMatch(draft, players))}
              >
                <Icon name="play" />
                {t("workshop.try")}
              </button>
              <button type="button" disabled={work.earlier.length === 0} onClick={() => rework(undone)}>
                <Icon name="undo" />
                {t("workshop.undo")}
              </button>
            </div>
            <nav class="tabs" aria-label={t("workshop.title")}>
              {tabs.map(([name]) => (
                <button type="button" key={name} aria-pressed={name === open} onClick={() => openTab(name)}>
                  <Icon name={ICONS[name as keyof typeof ICONS]} />
                  {t(`workshop.tab.${name}`)}
                </button>
              ))}
            </nav>
          </div>
          <div class="column">
            {gone && !failure && <Problem text={gone} />}
            {goOnWithCopy}
            {tabs.map(([name, content]) => (
              <div key={name} class="column" hidden={name !== open}>
                {content}
              </div>
            ))}
            <section class="paper margined">
              <h2>{t("rules")}</h2>
              <RulesInWords lines={form.explanation} />
              {!playable && <p class="aside">{t("setup.no-rules")}</p>}
              <div class="buttons">
                <button type="button" disabled={!playable} onClick={() => tryOut(draft)}>
                  <Icon name="letter" />
                  {t("workshop.players")}
                </button>
                <button type="button" disabled={!playable} onClick={() => printOut(draft)}>
                  <Icon name="printer" />
                  {t("print.open")}
                </button>
                {open !== "save" && <ShareButton base={base} draft={draft} playable={playable} session={session} />}
                {startOver}
              </div>
            </section>
          </div>
        </div>
      </FaultContext.Provider>
    </Look.Provider>
  );
}
