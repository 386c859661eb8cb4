// The line to the host: it keeps the scene up to date, and comes back by itself after a lock or a restart.

import { PostedSocket } from "./posted.js";

const RETRY_MS = 1000;
const SILENCE_MS = 11000; // The host beats every four seconds.
const REFUSAL_MS = 8000;
const ENDS = [4001, 4002, 4003]; // The host gives its reason with each.
const TOO_BIG = 1009;

export class Connection {
  scene = null;
  connected = false;
  /** Why there is no use in trying again. */
  ended = null;
  refusal = null;
  #socket;
  #timer;
  #refusalTimer;

  /** `onchange` is told the names of the fields that changed. */
  constructor(token, onchange) {
    this.token = token;
    this.onchange = onchange;
    const wake = () => !document.hidden && !this.connected && !this.ended && this.#open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("hashchange", () => location.reload());
    this.#open();
  }

  /** Nothing is queued: a move made while the line is down would arrive in another moment of the game. */
  send(type, fields = {}) {
    if (!this.connected) return false;
    this.#socket.send(JSON.stringify({ type, ...fields }));
    return true;
  }

  tap(offer, text = "", number = this.scene.number, ago = 0) {
    return this.send("tap", { offer: offer.id, number, text, ago });
  }

  refuse(reason) {
    this.refusal = reason;
    clearTimeout(this.#refusalTimer);
    if (reason) this.#refusalTimer = setTimeout(() => this.refuse(null), REFUSAL_MS);
    this.onchange(["refusal"]);
  }

  #open() {
    this.#drop();
    this.#socket = Object.assign(location.protocol === "https:" ? new PostedSocket() : new WebSocket(`ws://${location.host}/live`), {
      onopen: () => this.#socket.send(JSON.stringify({ type: "hello", token: this.token })),
      onmessage: ({ data }) => this.#receive(JSON.parse(data)),
      onclose: (event) => this.#lose(event),
    });
    this.#watch();
  }

  #receive(message) {
    this.#watch();
    if (message.type === "beat") this.send("beat");
    if (message.type === "refused") this.refuse(message.reason);
    if (message.type === "scene") {
      this.scene = { ...this.scene, ...message.changes };
      this.connected = true;
      this.onchange(Object.keys(message.changes));
    }
  }

  #watch() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose({}), SILENCE_MS);
  }

  #lose({ code, reason }) {
    this.#drop();
    this.ended = ENDS.includes(code) ? reason : null;
    if (!this.ended) this.#timer = setTimeout(() => this.#open(), RETRY_MS);
    if (code === TOO_BIG) this.refuse("That was too long to send.");
    else if (reason && !this.ended) this.refuse(reason);
    this.onchange(["connected"]);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.connected = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }
}
