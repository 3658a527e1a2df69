// Who this browser is to the server, and the name and language that its user chose.
import { recall, remember } from "./storage";

/** Works on plain HTTP too, where `crypto.randomUUID` is missing. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Storage may be erased under an open page, and a new token would then overwrite the cookie that keeps the seats. */
let heldToken = "";

/** It holds this browser's seats, and so is never replaced. */
export function token() {
  heldToken = recall("token") || remember("token", heldToken || randomId());
  return heldToken;
}

/** It adds the operator's rights to those seats. */
export function operatorKey() {
  return recall("key") ?? "";
}

export function chosenName() {
  return recall("name") ?? "";
}

export function chooseName(name: string) {
  remember("name", name);
}

export function chosenLanguage() {
  return recall("language");
}

export function chooseLanguage(code: string) {
  remember("language", code);
}
