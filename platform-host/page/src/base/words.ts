import type { Session } from "./wire";

let messages: Record<string, string> = {};

export function learnWords(session: Session) {
  messages = session.messages;
  document.documentElement.lang = session.language;
}

export const language = () => document.documentElement.lang;

/** One of the page's own messages. Whatever needs a plural comes from the server ready-made. */
export function t(key: string, ...values: (string | number)[]) {
  return (messages[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

export function entitle(title: string) {
  document.title = title ? `${title} — ${t("product")}` : t("product");
}
