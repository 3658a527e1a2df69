/** Up to two rows of this many keys are laid out evenly. More keys wrap wherever the tray ends. */
const MOST_ACROSS = 7;

type KeysProps = {
  /** A space leaves a key's place empty. */
  keys: string;
  /** Each of its letters puts one such key out of use. */
  spent?: string;
  chosen?: string;
  onPress: (sign: string) => void;
};

/** Keys on the screen. */
export function Keys({ keys, spent = "", chosen, onPress }: KeysProps) {
  const signs = [...keys];
  const rows = Math.ceil(signs.length / MOST_ACROSS);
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
