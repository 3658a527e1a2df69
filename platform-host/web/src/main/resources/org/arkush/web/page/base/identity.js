// Who this browser is to the server, and the name and language that its user chose.
import { recall, remember } from "./storage.js";

/** A key that came in the address, and is not checked yet. */
let offeredKey = "";

/** Works on plain HTTP too, where `crypto.randomUUID` is missing. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function token() {
  return recall("token") ?? remember("token", randomId());
}

export function chosenName() {
  return recall("name") ?? "";
}

/** @param {string} name */
export function chooseName(name) {
  remember("name", name);
}

export function chosenLanguage() {
  return recall("language");
}

/** @param {string} code */
export function chooseLanguage(code) {
  remember("language", code);
}

/** Takes the operator's key out of the address, so that it is not shared along with a link. */
export function takeKeyFromAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const key = given.get("key");
  if (!key || !/^[\w-]{22,128}$/.test(key)) return false;
  offeredKey = key;
  const language = given.get("lang");
  if (language && /^[a-z]{2}$/.test(language)) chooseLanguage(language);
  history.replaceState(null, "", "/#/");
  return true;
}

/**
 * The token holds this browser's seats, so a link may replace it only with the operator's real key.
 * @param {(key: string) => Promise<boolean>} isReal
 */
export async function adoptKey(isReal) {
  const key = offeredKey;
  if (key && (await isReal(key))) remember("token", key);
  offeredKey = "";
}
