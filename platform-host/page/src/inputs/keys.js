import { html } from "../base/html.js";

/** So many fit across the narrowest phone at a finger's width. An alphabet has to make do with more. */
const ACROSS = { few: 7, many: 11 };

/**
 * Keys on the screen, in even rows.
 * @param {object} props
 * @param {string} props.keys a space leaves a key's place empty
 * @param {string} [props.spent] each of its letters puts one such key out of use
 * @param {string} [props.chosen]
 * @param {(sign: string) => void} props.onPress
 */
export function Keys({ keys, spent = "", chosen, onPress }) {
  const signs = [...keys];
  const rows = Math.ceil(signs.length / (signs.length > 2 * ACROSS.few ? ACROSS.many : ACROSS.few));
  /** @type {(sign: string, among: string[]) => number} */
  const count = (sign, among) => among.filter((each) => each === sign).length;
  /** @type {(sign: string, place: number) => unknown} */
  const key = (sign, place) =>
    sign === " "
      ? html`<span />`
      : html`<button type="button" class=${sign === chosen ? "hinted" : ""} onClick=${() => onPress(sign)}
          disabled=${count(sign, signs.slice(0, place)) < count(sign, [...spent.toUpperCase()])}>${sign}</button>`;
  return html`<div class="keys ${rows > 2 ? "alphabet" : ""}" style=${{ "--across": Math.ceil(signs.length / rows) }}>${signs.map(key)}</div>`;
}
