// Where a variant is saved. The operator's go into the data folder, for everybody. A guest's are theirs alone.

import { post } from "../../base/api";
import type { Draft } from "../../base/types";
import type { Inspection } from "../../base/wire";

/** `guest` says whose variants it was compared with, and so where it will be saved. */
export type Opened = { file: File; guest: boolean; inspection: Inspection };

export const isGuestVariant = (id: string) => id.startsWith("own:");

/** A gallery's entry as a draft that needs only its game. Any other base gives nothing. */
export async function copyOfEntry(base: string): Promise<Draft | undefined> {
  if (!base.startsWith("gallery:")) return undefined;
  const { text } = await post("/api/variant-files", { body: { base } });
  return (await inspect(new File([text], ""), true)).inspection.draft;
}

export async function inspect(file: File, guest: boolean): Promise<Opened> {
  const inspection = await post("/api/variant-inspections", { query: { name: file.name, guest }, body: file });
  return { file, guest, inspection };
}

/** @returns the id that it was saved under */
export async function save({ file, guest }: Opened, replace: boolean): Promise<string> {
  const route = guest ? "/api/guest-variants" : "/api/variants";
  return (await post(route, { query: { name: file.name, replace }, body: file })).id;
}
