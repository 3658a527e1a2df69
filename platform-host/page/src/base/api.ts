// Requests to the server. The compiler checks each one against openapi.yaml, and knows the type of its answer.
import { chosenLanguage, operatorKey, token } from "./identity";
import { withStampsDrawn } from "./stamps";
import type { paths, Refusal } from "./wire";
import { t } from "./words";

type Method = "get" | "post" | "put" | "delete";
type Route<M extends Method> = { [R in keyof paths]: paths[R][M] extends object ? R : never }[keyof paths];

/** What a route is asked with: the values for the `{placeholders}` in its path, its query, and its body. */
type Options<Operation> = (Operation extends { parameters: infer All } ? Omit<All, "header" | "cookie"> : never) &
  Body<Operation> &
  Extras;
type Extras = { credentials?: Record<string, string>; signal?: AbortSignal };

type Body<Operation> = Operation extends { requestBody: { content: infer Content } }
  ? { body: Content extends { "application/json": infer Json } ? Json : Blob }
  : Operation extends { requestBody?: { content: { "application/json": infer Json } } }
    ? { body?: Json }
    : { body?: never };

type Answer<Operation> = Operation extends { responses: infer All }
  ? All[keyof All & (200 | 201)] extends { content: infer Content }
    ? keyof Content extends "text/csv" | "application/zip"
      ? Blob
      : Content[keyof Content]
    : never
  : never;

/** The options may be left out where a route needs none. */
type Call<M extends Method> = <R extends Route<M>>(
  route: R,
  ...options: object extends Options<paths[R][M]> ? [Options<paths[R][M]>?] : [Options<paths[R][M]>]
) => Promise<Answer<paths[R][M]>>;

type Values = Record<string, string | number | boolean | undefined>;
type AnyOptions = { path?: Values; query?: Values; body?: object } & Extras;

const askedAhead = new Map<string, Promise<unknown>>();

export const get = ((route: string, options: AnyOptions = {}) => {
  const address = addressOf(route, options);
  const answer = askedAhead.get(address) ?? request("GET", route, options);
  askedAhead.delete(address);
  return answer;
}) as Call<"get">;

/** Saves a round trip by asking for what the screen at this address is about to `get`. */
export function getAhead(route: Route<"get">, query?: Values) {
  const address = addressOf(route, { query });
  const answer = request("GET", route, { query });
  askedAhead.set(address, answer);
  answer.catch(() => askedAhead.delete(address));
  addEventListener("hashchange", () => askedAhead.delete(address), { once: true });
}

export const post = ((route: string, options?: AnyOptions) => request("POST", route, options)) as Call<"post">;
export const put = ((route: string, options?: AnyOptions) => request("PUT", route, options)) as Call<"put">;
export const remove = ((route: string, options?: AnyOptions) => request("DELETE", route, options)) as Call<"delete">;

/** A refusal becomes an error whose message is for the player. */
async function request(method: string, route: string, options: AnyOptions = {}): Promise<unknown> {
  const { body, signal, credentials = ownCredentials() } = options;
  const language = chosenLanguage();
  const response = await fetch(addressOf(route, options), {
    method,
    signal,
    headers: { ...credentials, ...(language && { "Accept-Language": language }) },
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error(t("offline"));
  });
  if (!response.ok) {
    const refusal: Refusal = await response.json().catch(() => ({ reason: t("offline") }));
    throw new Error(refusal.reason);
  }
  const type = response.headers.get("Content-Type") ?? "";
  if (/^(text\/csv|application\/zip)/.test(type)) return response.blob();
  return type.startsWith("text/plain") ? response.text() : withStampsDrawn(await response.json());
}

function addressOf(route: string, { path = {}, query = {} }: AnyOptions) {
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(path[name])));
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return given.length > 0 ? `${filled}?${new URLSearchParams(given)}` : filled;
}

function ownCredentials() {
  return { Authorization: `Bearer ${token()}`, ...(operatorKey() && { "Arkush-Key": operatorKey() }) };
}
