/** So many fit across the narrowest phone at a finger's width. An alphabet has to make do with more. */
const ACROSS = { few: 7, many: 11 };

type KeysProps = {
  /** A space leaves a key's place empty. */
  keys: string;
  /** Each of its letters puts one such key out of use. */
  spent?: string;
  chosen?: string;
  onPress: (sign: string) => void;
};

/** Keys on the screen, in even rows. */
export function Keys({ keys, spent = "", chosen, onPress }: KeysProps) {
  const signs = [...keys];
  const rows = Math.ceil(signs.length / (signs.length > 2 * ACROSS.few ? ACROSS.many : ACROSS.few));
  const count = (sign: string, among: string[]): number => among.filter((each) => each === sign).length;
  const key = (sign: string, place: number) =>
    sign === " " ? (
      <span />
    ) : (
      <button
        type="button"
        class={sign === chosen ? "hinted" : ""}
        onClick={() => onPress(sign)}
        disabled={count(sign, signs.slice(0, place)) < count(sign, [...spent.toUpperCase()])}
      >
        {sign}
      </button>
    );
  return (
    <div class={`keys ${rows > 2 ? "alphabet" : ""}`} style={{ "--across": Math.ceil(signs.length / rows) }}>
      {signs.map(key)}
    </div>
  );
}
