// Makes lines look drawn by hand. The same line always wobbles the same way, so nothing jumps when it is redrawn.
import rough from "roughjs";

const generator = rough.generator();
const MOST_REMEMBERED = 4000;

const drawn = new Map<string, string>();

function once(key: string, draw: (seed: number) => ReturnType<typeof generator.path>) {
  let path = drawn.get(key);
  if (path === undefined) {
    const seed = 1 + [...key].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
    path = draw(seed)
      .sets.map((set) => generator.opsToPath(set, 2))
      .join(" ");
    if (drawn.size >= MOST_REMEMBERED) drawn.clear();
    drawn.set(key, path);
  }
  return path;
}

/**
 * @param path SVG path data
 * @param place makes copies of one figure differ
 */
export function sketch(path: string, place: string = "") {
  return once(path + place, (seed) =>
    generator.path(path, { seed, roughness: 0.8, maxRandomnessOffset: 0.55, bowing: 2.5 }),
  );
}
