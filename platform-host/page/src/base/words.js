/** @type {Record<string, string>} */
let messages = {};

/** @param {import("./types.js").Session} session */
export function learnWords(session) {
  messages = session.messages;
  document.documentElement.lang = session.language;
}

export const language = () => document.documentElement.lang;

/**
 * One of the page's own messages. Whatever needs a plural comes from the server ready-made.
 * @param {string} key
 * @param {...(string | number)} values
 */
export function t(key, ...values) {
  return (messages[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

/** @param {string} title */
export function entitle(title) {
  document.title = title ? `${title} — ${t("product")}` : t("product");
}
