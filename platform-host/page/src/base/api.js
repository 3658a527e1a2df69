import { chosenLanguage, operatorKey, token } from "./identity.js";
import { withStampsDrawn } from "./stamps.js";
import { t } from "./words.js";

/**
 * Calls the server. A refusal becomes an error whose message is for the player.
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 * @param {Record<string, string>} [credentials]
 */
export async function send(method, path, body, credentials = ownCredentials()) {
  const language = chosenLanguage();
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { ...credentials, ...(language && { "Accept-Language": language }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error(t("offline"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ reason: t("offline") }));
  throw new Error(refusal.reason);
}

/** @type {Map<string, Promise<Response>>} */
const askedAhead = new Map();

/** @param {string} path */
export async function get(path) {
  const answer = askedAhead.get(path) ?? send("GET", path);
  askedAhead.delete(path);
  return withStampsDrawn(await (await answer).json());
}

/**
 * Saves a round trip by asking for what the screen at this address is about to `get`.
 * @param {string} path
 */
export function getAhead(path) {
  const answer = send("GET", path);
  askedAhead.set(path, answer);
  answer.catch(() => askedAhead.delete(path));
  addEventListener("hashchange", () => askedAhead.delete(path), { once: true });
}

/**
 * @param {string} path
 * @param {object | Blob} [body]
 */
export async function post(path, body) {
  return withStampsDrawn(await (await send("POST", path, body)).json());
}

function ownCredentials() {
  return { Authorization: `Bearer ${token()}`, ...(operatorKey() && { "Arkush-Key": operatorKey() }) };
}
