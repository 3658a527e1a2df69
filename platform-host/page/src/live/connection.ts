import { operatorKey, token } from "../base/identity";
import type { Answer, ClientMessage, Move, Point, Remark, Screen, ServerMessage } from "../base/wire";
import { patched } from "./patch";

/** A move as the page sends it: with an id so that it counts once, and the count of moves that it follows. */
export type SentMove = Move & { id: string; movesMade: number };

export type Reception = {
  state: "connecting" | "live" | "lost" | "ended";
  /** How often the server has been reached; it may have restarted in between. */
  arrivals: number;
  /** The last one that came. */
  screen?: Screen;
  /** The server's reason for turning the socket away, or for putting a move off. */
  obstacle?: string;
  /** The last that a player sent. */
  remark?: Remark;
};

/** How long a socket may be silent before it is pinged: at rest, and when an answer is due. */
const IDLE_MS = 20_000;
const ANSWER_MS = 2000;
const PONG_MS = 5000;
const FIRST_SCREEN_MS = 20_000;
const SHORTEST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
const NOT_FOUND = 404;
const HELD_BACK = 409;

const willPass = ({ status }: Answer) => status === 429 || status === 503;

/** Doubles with each failure. Chance keeps a restarted server's clients from all coming at once. */
const pauseAfter = (failures: number) =>
  Math.min(SHORTEST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (1 - Math.random() / 2);

/** A move's refusal, with the place on the sheet that it names. */
export class Refused extends Error {
  readonly at?: Point;

  constructor(reason?: string, at?: Point) {
    super(reason);
    this.at = at;
  }
}

/** Follows one match and carries its moves, over as many sockets as that takes. */
export class Connection {
  reception: Reception = { state: "connecting", arrivals: 0 };

  #address;
  #onChange;
  #view: { alone: number | null; language: string } | undefined;
  #socket: WebSocket | undefined;
  /** Whether this socket has brought its first screen. */
  #following = false;
  #failures = 0;
  /** Whatever is next for the socket: a ping, giving it up, or opening another. */
  #timer = 0;
  #unanswered = new Map<string, { move: SentMove; putOff: number; settle: (answer: Answer) => void }>();

  constructor(matchId: string, onChange: (reception: Reception) => void) {
    this.#address = `${location.origin.replace("http", "ws")}/api/matches/${encodeURIComponent(matchId)}/live`;
    this.#onChange = onChange;
  }

  /**
   * Begins to follow the match, or goes on with other eyes or in another language.
   * @param alone the seat that has a shared screen to itself
   */
  follow(alone: number | null, language: string) {
    this.#view = { alone, language };
    if (this.reception.state !== "ended") this.#open();
  }

  /**
   * Sends a move until the server decides on it. Its id lets it count only once.
   * @returns the warning, if the move is held back for one; rejected with the reason, if it is refused
   */
  play(move: SentMove): Promise<string | undefined> {
    return new Promise((resolve, reject) => {
      if (this.reception.state === "ended") throw new Error(this.reception.obstacle);
      const settle = ({ status, reason, at }: Answer) => {
        this.#unanswered.delete(move.id);
        if (status === 200 || status === HELD_BACK) resolve(reason);
        else reject(new Refused(reason, at));
      };
      this.#unanswered.set(move.id, { move, putOff: 0, settle });
      this.#sendMove(move.id);
    });
  }

  /** For when the device has slept or changed its network, and the socket may have died unnoticed. */
  check() {
    if (this.#following) this.#ping();
    else if (this.reception.state === "lost") this.#openOnceThere();
  }

  /** The server sends no notices about a match that is in sight. */
  reportSight() {
    this.#send({ type: "sight", hidden: document.hidden });
  }

  close() {
    this.#hangUp();
    this.reception = { ...this.reception, state: "ended" };
  }

  #open() {
    this.#hangUp();
    const socket = new WebSocket(this.#address);
    socket.onopen = () =>
      this.#send({ type: "follow", token: token(), key: operatorKey(), hidden: document.hidden, ...this.#view });
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#after(FIRST_SCREEN_MS, () => this.#lose());
  }

  /** Firefox holds back a socket for up to a minute after others have failed, so none is tried until the server is there. */
  async #openOnceThere() {
    this.#hangUp();
    this.#after(PONG_MS, () => this.#lose(this.reception.obstacle));
    const probe = this.#timer;
    const there = await fetch("/").then(
      (answer) => answer.ok,
      () => false,
    );
    if (probe !== this.#timer || this.reception.state === "ended") return;
    if (there) this.#open();
    else this.#lose();
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#following = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #lose(obstacle?: string) {
    this.#hangUp();
    this.#after(pauseAfter(this.#failures++), () => this.#openOnceThere());
    this.#report({ state: "lost", obstacle });
  }

  #receive({ screen, patch, answers = [], remarks, refusal }: ServerMessage) {
    if (refusal) return this.#turnedAway(refusal);
    if (screen || patch) this.#report({ screen: screen ?? patched(this.reception.screen, patch ?? []) });
    if (remarks) this.#report({ remark: remarks.at(-1) });
    for (const answer of answers) this.#answered(answer);
    this.#after(this.#unanswered.size > 0 ? ANSWER_MS : IDLE_MS, () => this.#ping());
    if (screen && !this.#following) this.#arrive();
  }

  #arrive() {
    this.#following = true;
    this.#failures = 0;
    this.#report({ state: "live", arrivals: this.reception.arrivals + 1, obstacle: undefined });
    for (const id of this.#unanswered.keys()) this.#sendMove(id);
  }

  /** Only an absent match is given up. Anything else, such as a missing plugin, may yet be mended. */
  #turnedAway(refusal: Answer) {
    if (!willPass(refusal)) for (const { settle } of this.#unanswered.values()) settle(refusal);
    if (refusal.status !== NOT_FOUND) return this.#lose(refusal.reason);
    this.#hangUp();
    this.#report({ state: "ended", obstacle: refusal.reason });
  }

  #answered(answer: Answer) {
    const { id = "" } = answer;
    const waiting = this.#unanswered.get(id);
    if (!waiting) return;
    this.#report({ obstacle: willPass(answer) ? answer.reason : undefined });
    if (!willPass(answer)) return waiting.settle(answer);
    const socket = this.#socket;
    // A later socket sends it as it arrives.
    setTimeout(() => socket === this.#socket && this.#sendMove(id), pauseAfter(++waiting.putOff));
  }

  #sendMove(id: string) {
    const waiting = this.#unanswered.get(id);
    if (!waiting || !this.#following) return;
    this.#send({ type: "move", ...waiting.move });
    this.#after(ANSWER_MS, () => this.#ping());
  }

  #ping() {
    this.#send({ type: "ping" });
    this.#after(PONG_MS, () => this.#lose());
  }

  #send(message: ClientMessage) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #after(pause: number, step: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, pause);
  }

  #report(change: Partial<Reception>) {
    this.reception = { ...this.reception, ...change };
    this.#onChange(this.reception);
  }
}
