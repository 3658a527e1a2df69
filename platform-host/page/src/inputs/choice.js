import { useUnsent } from "../base/unsent.js";

/** @import { Prompt, Subject } from "../base/types.js" */
/** @import { SpotPrompt, Unit } from "./gesture.js" */

/** `next` is those who came after the subject, which may since have no prompts left. */
const NO_WISH = { subject: "", verb: "", next: /** @type {string[]} */ ([]), fold: -1 };

/**
 * Whose order is being given on a sheet, and which. Unless the player chooses, it is the next one who can aim.
 * @param {Prompt[]} prompts
 * @param {number} fold a choice lasts until the next one
 */
export function useChoice(prompts, fold) {
  const [kept, keep] = useUnsent("(choice)", NO_WISH);
  const wish = kept.fold === fold ? kept : NO_WISH;
  const spots = /** @type {SpotPrompt[]} */ (prompts.filter(({ input }) => input.type === "spot"));
  /** @type {Map<string, Subject>} */
  const subjects = new Map(spots.flatMap(({ input: { subject } }) => (subject ? [[subject.id, subject]] : [])));
  const ids = [...subjects.keys()];
  /** @param {string} [id] */
  const promptsOf = (id) => spots.filter(({ input }) => input.subject?.id === id);
  /** @param {string} id */
  const aimOf = (id) => promptsOf(id).find(({ input }) => !input.carries);

  const chosen = subjects.get(wish.subject) ?? subjects.get([...wish.next, ...ids].find(aimOf) ?? "");
  const wished = (chosen?.id ?? "") === wish.subject;
  const offered = [...(chosen ? promptsOf(chosen.id) : []), ...promptsOf()];

  const barred = prompts.flatMap((prompt) => prompt.barred ?? []);
  const everybody = new Map([
    ...subjects,
    ...barred.map(({ subject }) => /** @type {const} */ ([subject.id, subject])),
  ]);
  /** @type {(id: string, carries: boolean) => string | undefined} */
  const whyNot = (id, carries) => barred.find((each) => each.subject.id === id && each.carries === carries)?.reason;
  /** @type {(subject: Subject) => Unit} */
  const unitOf = (subject) => ({
    subject,
    chosen: wished && subject.id === chosen?.id,
    aim: aimOf(subject.id),
    step: promptsOf(subject.id).find(({ input }) => input.carries),
    whyNoAim: whyNot(subject.id, false),
    whyNoStep: whyNot(subject.id, true),
  });
  return {
    /** Those who have a prompt. */
    subjects: [...subjects.values()],
    /** Those too who have none left. */
    units: [...everybody.values()].map(unitOf),
    chosen,
    offered,
    active: /** @type {SpotPrompt | undefined} */ (
      offered.find(({ verb }) => wished && verb === wish.verb) ?? offered[0]
    ),
    choose: (subject = "", verb = "") => keep({ subject, verb, next: ids.slice(ids.indexOf(subject) + 1), fold }),
  };
}

/** @typedef {ReturnType<typeof useChoice>} Choice */
