import { useUnsent } from "../base/unsent";
import type { Prompt, Subject } from "../base/wire";
import type { SpotPrompt, Unit } from "./gesture";

/** `next` is those who came after the subject, which may since have no prompts left. */
const NO_PICK = { subject: "", verb: "", next: [] as string[], fold: -1 };

/**
 * Whose order is being given on a sheet, and which. Unless the player chooses, it is the next one who can aim.
 * @param fold a choice lasts until the next one
 */
export function useChoice(prompts: Prompt[], fold: number) {
  const [kept, keep] = useUnsent("(choice)", NO_PICK);
  const pick = kept.fold === fold ? kept : NO_PICK;
  const spots = prompts.filter(({ input }) => input.type === "spot") as SpotPrompt[];
  const subjects = new Map<string, Subject>(
    spots.flatMap(({ input: { subject } }) => (subject ? [[subject.id, subject]] : [])),
  );
  const ids = [...subjects.keys()];
  const promptsOf = (id?: string) => spots.filter(({ input }) => input.subject?.id === id);
  const aimOf = (id: string) => promptsOf(id).find(({ input }) => !input.carries);

  const chosen = subjects.get(pick.subject) ?? subjects.get([...pick.next, ...ids].find(aimOf) ?? "");
  const isPicked = (chosen?.id ?? "") === pick.subject;
  const offered = [...(chosen ? promptsOf(chosen.id) : []), ...promptsOf()];

  const barred = prompts.flatMap((prompt) => prompt.barred ?? []);
  const everybody = new Map([...subjects, ...barred.map(({ subject }) => [subject.id, subject] as const)]);
  const whyNot = (id: string, carries: boolean): string | undefined =>
    barred.find((each) => each.subject.id === id && each.carries === carries)?.reason;
  const unitOf = (subject: Subject): Unit => ({
    subject,
    chosen: isPicked && subject.id === chosen?.id,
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
    active: offered.find(({ verb }) => isPicked && verb === pick.verb) ?? offered.at(0),
    choose: (subject = "", verb = "") => keep({ subject, verb, next: ids.slice(ids.indexOf(subject) + 1), fold }),
  };
}

export type Choice = ReturnType<typeof useChoice>;
