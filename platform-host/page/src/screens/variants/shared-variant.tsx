import { useEffect, useState } from "preact/hooks";
import { post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog, Problem, RulesInWords } from "../../base/parts";
import { useAction, useLoaded } from "../../base/requests";
import { go, HOME, setupOf, tryOut } from "../../base/routes";
import type { FullDraft, Session } from "../../base/wire";
import { entitle, t } from "../../base/words";
import { Look, PLAIN, styled } from "../../look/look";
import { Picture } from "../../paper/picture";
import { inspect, type Opened, save } from "./saving";
import { VariantReview } from "./variant-review";
import { openWorkshop } from "./work";

/** Where a variant's link leads. `id` is the variant itself, as a line. */
export function SharedVariantScreen({ id: line, session }: { id: string; session: Session }) {
  const { value: opened, failure } = useLoaded(() => inspect(new File([line], ""), !session.operator), [line, session]);
  useEffect(() => entitle(opened?.inspection.name ?? ""), [opened]);

  if (opened) return <SharedVariant opened={opened} />;
  return (
    failure && (
      <>
        <Problem text={failure} />
        <a class="button quiet" href={HOME}>
          {t("join.home")}
        </a>
      </>
    )
  );
}

function SharedVariant({ opened }: { opened: Opened }) {
  const { name, description, explanation, taken, draft } = opened.inspection;
  const [clashing, setClashing] = useState(false);
  const { busy, failure, run } = useAction();
  const saved = (id: string) => go(setupOf(id));
  const keep = () => (taken === "no" ? run(() => save(opened, false).then(saved)) : setClashing(true));
  return (
    <div class="join column shared-variant">
      <section class="paper margined">
        <h1>{name}</h1>
        {description && <p>{description}</p>}
        <Sample draft={draft} />
        <div class="buttons">
          <button type="button" class="primary" onClick={() => tryOut(draft)}>
            <Icon name="play" />
            {t("setup.start")}
          </button>
          <button type="button" onClick={() => openWorkshop(draft)}>
            <Icon name="pencil" />
            {t("workshop.open")}
          </button>
          <button type="button" disabled={busy} onClick={keep}>
            <Icon name="star" />
            {t("variant.save")}
          </button>
        </div>
        <Problem text={failure} />
      </section>
      <section class="paper margined">
        <h2>{t("rules")}</h2>
        <RulesInWords lines={explanation} />
      </section>
      {clashing && (
        <Dialog title={t("variant.save")} onClose={() => setClashing(false)}>
          <VariantReview opened={opened} onSaved={saved} />
        </Dialog>
      )}
    </div>
  );
}

/** Its frame has its size from the start, so that the buttons under it stay put. */
function Sample({ draft }: { draft: FullDraft }) {
  const { value: panels = [], failure } = useLoaded(() => post("/api/pictures", { body: draft }), [draft]);
  return (
    <div class="sample">
      <Look.Provider value={styled(PLAIN, draft)}>
        {panels.map((panel) => (
          <div key={panel.id} class="illustration">
            <Picture panel={panel} whole />
          </div>
        ))}
      </Look.Provider>
      <Problem text={failure} />
    </div>
  );
}
