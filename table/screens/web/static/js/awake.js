// Keeping the screen on. A wake lock exists only on HTTPS and localhost, so on a home network a blank film plays.

const isApple = navigator.vendor?.startsWith("Apple");
let lock = null;
let film = null;
let failed = false;

export const AUTO_LOCK =
  "If the screen still goes dark, turn off auto-lock while you play. iPhone: Settings, Display & Brightness, " +
  "Auto-Lock. Android: Settings, Display, Screen timeout. After a lock, this page comes back by itself.";

export const mayFallAsleep = () => failed;

function makeFilm() {
  // It fills the window unseen, because browsers ignore a silent film that is small or hidden.
  const video = Object.assign(document.createElement("video"), { className: "awake", tabIndex: -1 });
  // Safari stays awake only for a sound track that is not muted, and that needs a touch. Muted, the others need none.
  video.muted = !isApple;
  for (const name of ["playsinline", "disableremoteplayback"]) video.setAttribute(name, "");
  video.setAttribute("aria-hidden", "true");
  for (const kind of ["webm", "mp4"]) {
    video.append(Object.assign(document.createElement("source"), { src: `/static/awake.${kind}`, type: `video/${kind}` }));
  }
  // Safari lets the screen sleep over a film that loops by itself, so there it is wound back by hand.
  video.loop = !isApple;
  video.ontimeupdate = () => {
    if (isApple && video.currentTime > video.duration / 2) video.currentTime = 0;
  };
  video.onended = hold;
  video.lastChild.onerror = () => report(true);
  document.body.prepend(video);
  return video;
}

function report(problem) {
  if (failed === problem) return;
  failed = problem;
  dispatchEvent(new Event("redraw"));
}

async function hold() {
  if (document.hidden || (lock && !lock.released)) return;
  try {
    lock = await navigator.wakeLock.request("screen");
    film?.pause();
    report(false);
  } catch {
    film ??= makeFilm();
    film.play().then(() => report(false), () => report(true));
  }
}

export function stayAwake() {
  for (const moment of ["visibilitychange", "click", "keydown"]) document.addEventListener(moment, hold);
  hold();
}
