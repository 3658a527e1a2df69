import { recall, remember } from "./storage";
import type { Session } from "./wire";

/** What the page may have to say before it has ever heard from the server. */
const FIRST_WORDS = {
  product: "Arkush",
  offline: "Arkush is not answering.",
  "unreachable.title": "Arkush cannot be reached just now",
  "unreachable.means": "This device may be offline, or the server may be switched off.",
  "unreachable.trying": "The page will open by itself as soon as the server answers.",
};

let messages: Record<string, string> = FIRST_WORDS;
let serverName = "";
let title = "";
let waiting = 0;

export function learnWords(session: Session) {
  messages = session.messages;
  serverName = session.server.name;
  document.documentElement.lang = session.language;
  const first = Object.fromEntries(Object.keys(FIRST_WORDS).map((key) => [key, messages[key]]));
  remember("first-words", JSON.stringify({ language: session.language, messages: first }));
}

/** Until the server answers, the page speaks the language of the last visit. */
export function recallWords() {
  const last = JSON.parse(recall("first-words") ?? "null");
  if (!last) return;
  messages = { ...FIRST_WORDS, ...last.messages };
  document.documentElement.lang = last.language;
}

export const language = () => document.documentElement.lang;

/** One of the page's own messages. Whatever needs a plural comes from the server ready-made. */
export function t(key: string, ...values: (string | number)[]) {
  return (messages[key] ?? key).replace(/\{(\d)\}/g, (_, index) => String(values[Number(index)]));
}

export function entitle(text: string) {
  title = text;
  const site = serverName || t("product");
  document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title ? `${title} — ${site}` : site}`;
}

/** Puts the number of matches that wait before every title. */
export function countInTitle(count: number) {
  waiting = count;
  entitle(title);
}
