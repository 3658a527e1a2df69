// Changes to a draft's settings, which are a flat table of texts.
import type { Draft, Settings } from "../../base/types";
import type { SetupForm } from "../../base/wire";

/** Changes in a row to one key are one step to undo. */
export type Edit = (change: (settings: Settings) => Settings, typedInto?: string) => void;

const OF_A_SEAT = /^seat(\d+)\./;

/** The draft takes over its base's settings, so that those can be dropped too. */
export function edited(draft: Draft, form: SetupForm, change: (settings: Settings) => Settings): Draft {
  return {
    ...draft,
    complete: true,
    settings: change({ ...(draft.complete ? {} : form.settings), ...draft.settings }),
  };
}

/** The same draft, leaning on its base for no setting and no rule. */
export const spelledOut = (draft: Draft, form: SetupForm): Draft => ({
  ...edited(draft, form, (settings) => settings),
  rules: draft.rules ?? form.rules.filter((rule) => rule.on).map((rule) => rule.id),
});

/**
 * Makes in a draft the changes that lead from one spelled-out draft to another, and keeps the rest of it.
 * @param oneChoice keys that one control sets, and so change together
 */
export function withChanges(draft: Draft, before: Draft, after: Draft, oneChoice: string[]): Draft {
  const differs = (key: string) => before.settings[key] !== after.settings[key];
  const changed = (key: string) => (oneChoice.includes(key) ? oneChoice.some(differs) : differs(key));
  const settings = draft.complete ? draft.settings : { ...before.settings, ...draft.settings };
  const added = (after.rules ?? []).filter((rule) => !before.rules?.includes(rule));
  const dropped = (before.rules ?? []).filter((rule) => !after.rules?.includes(rule));
  const goes = (key: string) => changed(key) || dropped.some((rule) => isUnder(keyFor(key, 0), rule));
  return {
    ...draft,
    complete: true,
    rules: [...new Set([...(draft.rules ?? before.rules ?? []), ...added])].filter((rule) => !dropped.includes(rule)),
    settings: { ...without(settings, goes), ...without(after.settings, (key) => !changed(key)) },
  };
}

export const setterFor = (edit: Edit) => (key: string, text: string) =>
  edit((settings) => ({ ...settings, [key]: text }), key);

/** Whose own a key is, or 0 for everybody's. */
export const seatOf = (key: string) => Number(OF_A_SEAT.exec(key)?.[1] ?? 0);

export const keyFor = (key: string, seat: number): string =>
  `${seat ? `seat${seat}.` : ""}${key.replace(OF_A_SEAT, "")}`;

export const isUnder = (key: string, stem: string): boolean => `${key}.`.startsWith(`${stem}.`);

export const without = (settings: Settings, unwanted: (key: string) => boolean): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([key]) => !unwanted(key)));

/** Words that are typed anew stand for every language. */
export function worded(settings: Settings, key: string, words: string): Settings {
  return { ...without(settings, (other) => isUnder(other, key)), [key]: words };
}

/** Gives all that is under these keys to one seat, or with 0 to everybody. */
export function givenTo(settings: Settings, stems: string[], seat: number): Settings {
  return Object.fromEntries(
    Object.entries(settings).map(([key, text]) => [
      stems.some((stem) => isUnder(key, stem)) ? keyFor(key, seat) : key,
      text,
    ]),
  );
}
