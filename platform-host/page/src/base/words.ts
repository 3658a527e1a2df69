import type { Session } from "./wire";

let messages: Record<string, string> = {};
let serverName = "";

export function learnWords(session: Session) {
  messages = session.messages;
  serverName = session.server.name;
  document.documentElement.lang = session.language;
}

export const language = () => document.documentElement.lang;

/** One of the page's own messages. Whatever needs a plural comes from the server ready-made. */
export function t(key: string, ...values: (string | number)[]) {
  return (messages[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

export function entitle(title: string) {
  const site = serverName || t("product");
  document.title = title ? `${title} — ${site}` : site;
}
