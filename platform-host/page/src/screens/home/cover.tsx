import { get } from "../../base/api";
import { useNear } from "../../base/near";
import { useLoaded } from "../../base/requests";
import type { Card, Panel } from "../../base/wire";
import { language } from "../../base/words";
import { Look } from "../../look/look";
import { Picture } from "../../paper/picture";

const covers = new Map<string, Panel[]>();

/** The server plays a match to draw one, so each is asked for once. The user's own variants may change at any time. */
async function coverOf({ id, name, own }: Card, signal: AbortSignal): Promise<Panel[]> {
  const key = `${id} ${name} ${language()}`;
  const cover = covers.get(key) ?? (await get("/api/games/{id}/picture", { path: { id }, signal }));
  if (!own) covers.set(key, cover);
  return cover;
}

/** A game's picture. It is fetched once it is about to be scrolled into view, and holds up no screen that comes next. */
export function Cover({ game }: { game: Card }) {
  const [frame, near] = useNear<HTMLDivElement>();
  const { value: panels } = useLoaded(
    async (signal) => (near ? coverOf(game, signal) : []),
    [near, game.id, language()],
  );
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
