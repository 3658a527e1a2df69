import { get } from "../../base/api";
import { useNear } from "../../base/near";
import { useLoaded } from "../../base/requests";
import type { Card, Panel } from "../../base/wire";
import { language } from "../../base/words";
import { Look } from "../../look/look";
import { Picture } from "../../paper/picture";

const covers = new Map<string, Panel[]>();

/** The server plays a match to draw one, so each is asked for once. The user's own variants may change at any time. */
async function coverOf({ id, name, own }: Card): Promise<Panel[]> {
  const key = `${id} ${name} ${language()}`;
  const cover = covers.get(key) ?? (await get("/api/games/{id}/picture", { path: { id } }));
  if (!own) covers.set(key, cover);
  return cover;
}

/** A game's picture, which is fetched only once it is about to be scrolled into view. */
export function Cover({ game }: { game: Card }) {
  const [frame, near] = useNear<HTMLDivElement>();
  const { value: panels } = useLoaded(async () => (near ? coverOf(game) : []), [near, game.id, language()]);
  return (
    <div class="illustration" ref={frame}>
      <Look.Provider value={game}>
        {panels?.map((panel) => (
          <Picture panel={panel} />
        ))}
      </Look.Provider>
    </div>
  );
}
