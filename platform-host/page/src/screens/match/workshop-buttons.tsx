import { get } from "../../base/api";
import { Icon } from "../../base/icon";
import { Problem } from "../../base/parts";
import { useAction } from "../../base/requests";
import { go, workshopOf } from "../../base/routes";
import { t } from "../../base/words";
import { useLook } from "../../look/look";
import { openWorkshop, triedIn } from "../variants/work";

export function BackToWorkshop({ matchId }: { matchId: string }) {
  const base = triedIn(matchId);
  return (
    base && (
      <button type="button" onClick={() => go(workshopOf(base))}>
        <Icon name="pencil" />
        {t("workshop.back")}
      </button>
    )
  );
}

/** Takes a match's set-up to the workshop, with the look that it is shown in. */
export function SaveAsVariant({ matchId }: { matchId: string }) {
  const { id, forChildren } = useLook();
  const { busy, failure, run } = useAction();
  const open = async () => {
    const { base, rules, settings, name } = await get("/api/matches/{id}/draft", { path: { id: matchId } });
    openWorkshop({ base: id || base, rules, settings, complete: true, name, forChildren }, "save");
  };
  return (
    <>
      <button type="button" disabled={busy} onClick={() => run(open)}>
        <Icon name="star" />
        {t("workshop.from-match")}
      </button>
      <Problem text={failure} />
    </>
  );
}
