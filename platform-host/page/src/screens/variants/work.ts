// What is being made in the workshop. This browser keeps it for each game and variant, with the steps that led to it.

import { go, workshopOf } from "../../base/routes";
import { recall, remember } from "../../base/storage";
import type { Draft } from "../../base/types";

/** `original` spells out a base that may leave the server. */
export type Work = { draft: Draft; earlier: Draft[]; typedInto?: string; tab?: string; original?: Draft };

const MOST_STEPS = 20;

const noteOn = (base: string) => `workshop ${base}`;

export const untouched = (base: string): Draft => ({ base, settings: {} });

export const alike = (one: Draft, other: Draft): boolean => JSON.stringify(one) === JSON.stringify(other);

export const workOn = (base: string): Work =>
  JSON.parse(recall(noteOn(base)) || "null") ?? { draft: untouched(base), earlier: [] };

export function keepWork(work: Work) {
  remember(noteOn(work.draft.base), JSON.stringify(work));
  return work;
}

export function forgetWork(base: string) {
  remember(noteOn(base), "");
}

/** Typing on in one field is one step. */
export function withStep(work: Work, draft: Draft, typedInto?: string): Work {
  if (alike(draft, work.draft)) return work;
  const goesOn = typedInto !== undefined && typedInto === work.typedInto;
  return {
    ...work,
    draft,
    typedInto,
    earlier: goesOn ? work.earlier : [...work.earlier, work.draft].slice(-MOST_STEPS),
  };
}

export const undone = ({ draft, earlier, tab, original }: Work): Work => ({
  draft: earlier.at(-1) ?? draft,
  earlier: earlier.slice(0, -1),
  tab,
  original,
});

/** The same work, standing on the game of its original and so needing that no more. */
export const detached = (draft: Draft, original: Draft): Draft => ({
  ...original,
  ...draft,
  base: original.base,
  complete: true,
  rules: draft.rules ?? original.rules,
  settings: draft.complete ? draft.settings : { ...original.settings, ...draft.settings },
  basedOn: [...(original.basedOn ?? []), ...(draft.basedOn ?? [])],
});

/** A draft with changes of its own becomes the next step, so whatever was there is one Undo away. */
export function openWorkshop(draft: Draft, tab?: string) {
  const work = workOn(draft.base);
  if (!alike(draft, untouched(draft.base))) keepWork({ ...withStep(work, draft), tab: tab ?? work.tab });
  go(workshopOf(draft.base));
}

/** Notes a match that tries the work out, so that it can lead back. */
export function noteTrial(matchId: string, draft: Draft) {
  if (!alike(draft, untouched(draft.base)) && alike(draft, workOn(draft.base).draft))
    remember("trial", `${matchId} ${draft.base}`);
}

/** The game or variant whose workshop a match came from, or nothing. */
export function triedIn(matchId: string) {
  const [match, base] = (recall("trial") ?? "").split(" ");
  return match === matchId ? base : "";
}

export function passTrialOn(matchId: string, rematchId: string) {
  if (triedIn(matchId)) remember("trial", `${rematchId} ${triedIn(matchId)}`);
}
