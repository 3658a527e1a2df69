/** @import { Profile } from "../../base/people.js" */

/**
 * The server tells a device's people apart in the same way.
 * @param {string} name
 */
const keyOf = (name) =>
  name
    .normalize()
    .trim()
    .replace(/\s+/g, " ")
    .toLowerCase()
    .replace(/[’ʼ‘`´]/g, "'");

/** @type {(name: string, people: Profile[]) => Profile | undefined} */
export const personCalled = (name, people) => people.find((person) => keyOf(person.name) === keyOf(name));

/**
 * A name for one more person who is called this, such as "Sasha 2".
 * @type {(name: string, people: Profile[]) => string}
 */
export function freeName(name, people) {
  let number = 2;
  while (personCalled(`${name} ${number}`, people)) number++;
  return `${name} ${number}`;
}
