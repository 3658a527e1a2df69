// Where a variant is saved. The operator's go into the data folder, for everybody. A guest's are theirs alone.

import { post } from "../../base/api";
import type { Inspection } from "../../base/wire";

/** `guest` says whose variants it was compared with, and so where it will be saved. */
export type Opened = { file: File; guest: boolean; inspection: Inspection };

export const isGuestVariant = (id: string) => id.startsWith("own:");

export async function inspect(file: File, guest: boolean): Promise<Opened> {
  const inspection = await post("/api/variant-inspections", { query: { name: file.name, guest }, body: file });
  return { file, guest, inspection };
}

/** @returns the id that it was saved under */
export async function save({ file, guest }: Opened, replace: boolean): Promise<string> {
  const route = guest ? "/api/guest-variants" : "/api/variants";
  return (await post(route, { query: { name: file.name, replace }, body: file })).id;
}
