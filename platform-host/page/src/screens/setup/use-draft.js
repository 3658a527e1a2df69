import { useKeptInHistory } from "../../base/kept-in-history.js";
import { alike, openWorkshop, untouched, workOn } from "../variants/work.js";
import { spelledOut, withChanges } from "./settings.js";

/** @import { Draft, Form } from "../../base/types.js" */

/**
 * The set-up screen's draft. The workshop may hold other work on the same game, so only the changes made here go there.
 * @param {string} id
 * @param {Draft} [initial]
 */
export function useDraft(id, initial) {
  const [draft, setDraft] = useKeptInHistory("draft", initial ?? untouched(id));
  // A draft from elsewhere, such as a friend's file, is a variant of its own and is not mixed with the work.
  const [foreign] = useKeptInHistory("foreign", initial !== undefined && !alike(initial, workOn(id).draft));
  const [before, setBefore] = useKeptInHistory("before", /** @type {Draft | null} */ (null));

  return {
    draft,
    /** @type {(form: Form, next: Draft | ((last: Draft) => Draft)) => void} */
    change(form, next) {
      setBefore((first) => first ?? spelledOut(draft, form));
      setDraft(next);
    },
    /** @param {Form} form */
    toWorkshop(form) {
      const work = workOn(id).draft;
      const headStarts = form.handicaps.seats.map(({ key }) => key);
      // Written at once, since the screen is left before it could be drawn again.
      history.replaceState({ ...history.state, foreign: false, before: null }, "");
      if (foreign || alike(work, untouched(id))) openWorkshop(draft);
      else openWorkshop(before ? withChanges(work, before, spelledOut(draft, form), headStarts) : work);
    },
  };
}
