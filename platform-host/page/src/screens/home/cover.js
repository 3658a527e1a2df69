import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../../base/api.js";
import { html } from "../../base/html.js";
import { useLoaded } from "../../base/requests.js";
import { language } from "../../base/words.js";
import { Look } from "../../look/look.js";
import { Picture } from "../../paper/picture.js";

/** @import { Card, Panel } from "../../base/types.js" */

/** @type {Map<string, Panel[]>} */
const covers = new Map();

/**
 * The server plays a match to draw one, so each is asked for once. The user's own variants may change at any time.
 * @param {Card} game
 * @returns {Promise<Panel[]>}
 */
async function coverOf({ id, name, own }) {
  const key = `${id} ${name} ${language()}`;
  const cover = covers.get(key) ?? (await get(`games/${encodeURIComponent(id)}/picture`));
  if (!own) covers.set(key, cover);
  return cover;
}

/**
 * A game's picture, which is fetched only once it is about to be scrolled into view.
 * @param {{game: Card}} props
 */
export function Cover({ game }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [near, setNear] = useState(false);
  useEffect(() => {
    const lookout = new IntersectionObserver((seen) => seen.some((each) => each.isIntersecting) && setNear(true), {
      rootMargin: "200px",
    });
    if (frame.current) lookout.observe(frame.current);
    return () => lookout.disconnect();
  }, []);
  const { value: panels } = useLoaded(async () => (near ? coverOf(game) : []), [near, game.id, language()]);
  return html`
    <div class="illustration" ref=${frame}>
      <${Look.Provider} value=${game}>${panels?.map((panel) => html`<${Picture} panel=${panel} />`)}<//>
    </div>`;
}
