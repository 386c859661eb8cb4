// Telling the host that this player is busy typing or scanning, which holds its timers.

const EVERY_MS = 1500;

let until = 0;
let timer = null;

/** Each real keystroke or press buys a while, and no more: a page left alone lets the game go on. */
export function holdFor(connection, seconds) {
  until = Date.now() + seconds * 1000;
  if (timer) return;
  const remind = () => {
    timer = Date.now() < until ? setTimeout(remind, EVERY_MS) : null;
    if (timer) connection.send("composing");
  };
  remind();
}

export function letGo() {
  until = 0;
}
