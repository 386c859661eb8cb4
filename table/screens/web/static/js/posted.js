// A stand-in for a WebSocket, made of plain requests. Under a home-made certificate, an iPhone allows nothing else.

export class PostedSocket {
  #stop = new AbortController();
  #key;
  #sending = Promise.resolve();

  constructor() {
    const closed = (event) => this.onclose?.(event ?? {});
    this.#read().then(closed, () => closed());
  }

  async #read() {
    const response = await fetch("/api/live", { method: "POST", signal: this.#stop.signal });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = "", piece; !(piece = await reader.read()).done; ) {
      const lines = (rest + piece.value).split("\n");
      rest = lines.pop();
      for (const data of lines) {
        const message = JSON.parse(data);
        if (message.type === "closed") return message;
        if (message.type !== "open") this.onmessage?.({ data });
        else (this.#key = message.key), this.onopen?.();
      }
    }
  }

  /** One at a time, so that they arrive in order. */
  send(body) {
    const post = () => fetch("/api/send", { method: "POST", body, headers: { "x-key": this.#key }, signal: this.#stop.signal });
    this.#sending = this.#sending.then(post).catch(() => this.close());
  }

  close() {
    this.#stop.abort();
  }
}
