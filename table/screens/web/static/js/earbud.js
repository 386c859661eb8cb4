// Private speech. Nothing is spoken until the player has said that only they can hear it, and only by a voice
// that the browser calls local: a remote one would send the hand to somebody's server.

import { sitting } from "./device.js";

export const ON = "Private speech is on.";
export const VOICE_CAVEAT =
  /Android/.test(navigator.userAgent) &&
  "Android does not tell a page whether its voice works offline. To keep your hand on this phone, install the " +
    "English voice data in Settings, Text-to-speech, or use a screen reader.";

// Apple's joke and robot voices. Their names are translated, so their identifiers count too.
const NOVELTY = /com\.apple\.(eloquence|speech\.synthesis)|\b(Albert|(Bad|Good) News|Bahh|Bells|Boing|Bubbles|Cellos|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const MOST_MISSED = 3;

const synthesis = window.speechSynthesis;
let blocked = false;
let missed = [];
let whispering = 0;

const redraw = () => dispatchEvent(new Event("redraw"));
synthesis?.addEventListener?.("voiceschanged", redraw);

/** Android writes "en_US", and Firefox there "eng-US-f000". */
const dialect = (tag) => tag.toLowerCase().replace(/^eng/, "en").split(/[-_]/, 2).join("-");

function localVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en\b/.test(dialect(voice.lang)));
  const marked = voices.filter((voice) => voice.default);
  if (marked.length === 1) return marked[0]; // Safari marks every one.
  const sober = voices.filter(({ name, voiceURI }) => !NOVELTY.test(`${name} ${voiceURI}`));
  return sober.find((voice) => dialect(voice.lang) === dialect(navigator.language)) ?? sober[0] ?? voices[0];
}

const speaks = () => sitting.speech === "voice" && Boolean(localVoice());

export const hearsPrivately = () => speaks() || sitting.speech === "reader";

export function speechProblem() {
  if (sitting.speech !== "voice") return null;
  if (!localVoice()) return "This browser has no offline English voice. Install one, or use a screen reader.";
  return blocked ? "Touch the screen once, so that it may speak again." : null;
}

/** What is `kept` is said after the next touch, if the browser will not say it now. */
export function speak(text, rate = 1, kept = false) {
  if (!speaks()) return null;
  const utterance = new SpeechSynthesisUtterance(text);
  const voice = localVoice();
  Object.assign(utterance, { voice, lang: voice.lang.replaceAll("_", "-"), rate });
  const refused = () => {
    blocked = true;
    if (kept) missed = [...missed, [text, rate]].slice(-MOST_MISSED);
    queueMicrotask(redraw);
  };
  utterance.onerror = ({ error }) => error === "not-allowed" && refused();
  synthesis.speak(utterance);
  // iOS reports no error: it only leaves the queue empty.
  if (!synthesis.speaking && !synthesis.pending) refused();
  return utterance;
}

export function hush() {
  whispering = 0;
  synthesis?.cancel();
}

/** A switch's choices go by quickly: each cuts off the last, but never the host. */
export function speakChoice(text, rate) {
  if (!speaks() || (whispering > 0 && synthesis.speaking)) return;
  hush();
  speak(text, rate);
}

export function whisper(text, rate) {
  const utterance = speak(text, rate, true);
  if (!utterance) return;
  whispering += 1;
  utterance.onend = () => (whispering = Math.max(0, whispering - 1));
}

// Browsers let a page speak only once it has been touched, and iOS only from within the touch itself.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!blocked) return;
    blocked = false;
    whispering = 0;
    speak(ON);
    for (const words of missed.splice(0)) whisper(...words);
    redraw();
  });
}
