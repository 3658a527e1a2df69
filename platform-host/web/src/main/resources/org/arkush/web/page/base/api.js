import { chosenLanguage, token } from "./identity.js";
import { t } from "./words.js";

/**
 * Calls the server. A refusal becomes an error whose message is for the player.
 * @param {string} method
 * @param {string} path
 * @param {object | Blob} [body]
 * @param {string} [bearer]
 */
export async function send(method, path, body, bearer = token()) {
  const language = chosenLanguage();
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${bearer}`, ...(language && { "Accept-Language": language }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error(t("offline"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({ reason: t("offline") }));
  throw new Error(refusal.reason);
}

/** @param {string} path */
export async function get(path) {
  return (await send("GET", path)).json();
}

/**
 * @param {string} path
 * @param {object | Blob} [body]
 */
export async function post(path, body) {
  return (await send("POST", path, body)).json();
}

/**
 * @param {string} key
 * @returns {Promise<boolean>}
 */
export async function isOperatorKey(key) {
  return (await (await send("GET", "session", undefined, key)).json()).operator;
}
