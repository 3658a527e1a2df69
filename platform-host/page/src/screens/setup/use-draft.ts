import { useKeptInHistory } from "../../base/kept-in-history";
import type { Draft, Settings } from "../../base/types";
import type { SetupForm } from "../../base/wire";
import { spelledOut, withChanges } from "../form/settings";
import { alike, openWorkshop, untouched, workOn } from "../variants/work";

/**
 * The set-up screen's draft. The workshop may hold other work on the same game, so only the changes made here go there.
 */
export function useDraft(id: string, initial?: Draft) {
  const [draft, setDraft] = useKeptInHistory("draft", initial ?? untouched(id));
  // A draft from elsewhere, such as a friend's file, is a variant of its own and is not mixed with the work.
  const [foreign] = useKeptInHistory("foreign", initial !== undefined && !alike(initial, workOn(id).draft));
  const [before, setBefore] = useKeptInHistory("before", null as Draft | null);

  return {
    draft,
    change(form: SetupForm, next: Draft | ((last: Draft) => Draft)) {
      setBefore((first) => first ?? spelledOut(draft, form));
      setDraft(next);
    },
    refit(drawings: Settings) {
      setDraft((last) => ({ ...last, settings: { ...last.settings, ...drawings } }));
    },
    toWorkshop(form: SetupForm) {
      const work = workOn(id).draft;
      const headStarts = form.handicaps.seats.map(({ key }) => key);
      // Written at once, since the screen is left before it could be drawn again.
      history.replaceState({ ...history.state, foreign: false, before: null }, "");
      if (foreign || alike(work, untouched(id))) openWorkshop(draft);
      else openWorkshop(before ? withChanges(work, before, spelledOut(draft, form), headStarts) : work);
    },
  };
}
