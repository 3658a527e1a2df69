import type { Profile } from "../../base/wire";

/** The server tells a device's people apart in the same way. */
const keyOf = (name: string) =>
  name
    .normalize()
    .trim()
    .replace(/\s+/g, " ")
    .toLowerCase()
    .replace(/[’ʼ‘`´]/g, "'");

export const personCalled = (name: string, people: Profile[]): Profile | undefined =>
  people.find((person) => keyOf(person.name) === keyOf(name));

/** A name for one more person who is called this, such as "Sasha 2". */
export function freeName(name: string, people: Profile[]): string {
  let number = 2;
  while (personCalled(`${name} ${number}`, people)) number++;
  return `${name} ${number}`;
}
