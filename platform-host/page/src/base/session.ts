// Finds out who this browser is, as the page opens.

import { get, put } from "./api";
import { chooseLanguage, randomId, token } from "./identity";
import { recall, remember } from "./storage";
import type { Session } from "./wire";

/** A key that came in the address, and is not checked yet. */
let offeredKey = "";

/** Takes the operator's key out of the address, so that it is not shared along with a link. */
export function takeKeyFromAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const key = given.get("key");
  if (!key || !/^[\w-]{22,128}$/.test(key)) return false;
  offeredKey = key;
  const language = given.get("lang");
  if (language && /^[a-z]{2,3}(-[a-z0-9]{2,4}){0,2}$/.test(language)) chooseLanguage(language);
  history.replaceState(null, "", "/#/");
  return true;
}

/** Nothing is to be asked in this browser's name until this has ended. */
export async function settleIdentity() {
  if (!recall("token")) await recoverToken();
  // Arkush 1.0.0 kept the key in the token's place.
  if (recall("key") === null) {
    const wasKey = await isOperatorKey(token());
    remember("key", recall("key") ?? (wasKey ? token() : ""));
  }
  if (offeredKey && (await isOperatorKey(offeredKey))) remember("key", offeredKey);
  offeredKey = "";
  if (token() === recall("key")) remember("token", randomId());
}

export async function openSession(): Promise<Session> {
  const [session] = await Promise.all([get("/api/session"), put("/api/token")]);
  return session;
}

/** If this fails no new token is made, since that would overwrite the cookie. */
async function recoverToken() {
  const kept = await get("/api/token", { credentials: {} });
  // Another tab may have got there first.
  if (!recall("token")) remember("token", kept.token ?? randomId());
  remember("key", recall("key") ?? "");
}

async function isOperatorKey(key: string): Promise<boolean> {
  return (await get("/api/session", { credentials: { Authorization: `Bearer ${key}` } })).operator;
}

export const moderates = ({ role }: Session) => role === "moderator" || role === "operator";
