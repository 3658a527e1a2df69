import { useState } from "preact/hooks";
import { get, post } from "../../base/api";
import { Icon } from "../../base/icon";
import { Dialog, Problem, RulesInWords } from "../../base/parts";
import { useLoaded, useSettled } from "../../base/requests";
import type { Draft } from "../../base/types";
import type { GuideStep } from "../../base/wire";
import { language, t } from "../../base/words";
import { Picture } from "../../paper/picture";

/** The server plays a match for the pictures, so it is not asked at every tap of a stepper. */
const PAUSE = 500;

/** How to play a set-up that is being chosen. While that is refused, the last guide stays and the form says why. */
export function Guide({ draft }: { draft: Draft }) {
  const settled = useSettled(draft, PAUSE);
  const { value, failure } = useLoaded(() => post("/api/guides", { body: settled }), [settled, language()]);
  return <Steps steps={value} failure={failure} />;
}

export function GuideButton({ matchId }: { matchId: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="question" />
        {t("guide.title")}
      </button>
      {open && (
        <Dialog title={t("guide.title")} onClose={() => setOpen(false)}>
          <MatchGuide matchId={matchId} />
        </Dialog>
      )}
    </>
  );
}

function MatchGuide({ matchId }: { matchId: string }) {
  const load = async () =>
    post("/api/guides", { body: await get("/api/matches/{id}/draft", { path: { id: matchId } }) });
  const { value, failure } = useLoaded(load, [matchId, language()]);
  return <Steps steps={value} failure={failure} />;
}

/** What differs from the usual game, and then the steps with their pictures. */
function Steps({ steps, failure }: { steps?: GuideStep[]; failure?: string }) {
  if (!steps) return failure ? <Problem text={failure} /> : <p class="guide-to-come" aria-busy="true" />;
  const changes = steps.filter((step) => step.changed).map((step) => step.text);
  return (
    <>
      {changes.length > 0 && (
        <div class="guide-changes">
          <h3>{t("guide.changes")}</h3>
          <RulesInWords lines={changes} />
        </div>
      )}
      <ol class="guide">
        {steps
          .filter((step) => !step.changed)
          .map(({ text, panels }) => (
            <li>
              <div class="illustration">
                {panels.map((panel) => (
                  <Picture panel={panel} explained />
                ))}
              </div>
              <p>{text}</p>
            </li>
          ))}
      </ol>
    </>
  );
}
