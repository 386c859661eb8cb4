// Private speech. Nothing is spoken until the player has said that only they can hear it, and only by a voice
// that lives on this device: a remote one would send the hand to somebody's server.

import { sitting } from "./device.js";

const synthesis = window.speechSynthesis;
let blocked = false;
let whispering = 0;

const redraw = () => dispatchEvent(new Event("redraw"));
synthesis?.addEventListener?.("voiceschanged", redraw);

function localVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en/i.test(voice.lang));
  return voices.find((voice) => voice.default) ?? voices.find((voice) => voice.lang === navigator.language) ?? voices[0];
}

const speaks = () => sitting.speech === "voice" && Boolean(localVoice());

export const hearsPrivately = () => speaks() || sitting.speech === "reader";

export function speechProblem() {
  if (sitting.speech !== "voice") return null;
  if (!localVoice()) return "This browser has no offline English voice. Install one, or use a screen reader.";
  return blocked ? "Touch the screen once, so that it may speak again." : null;
}

export function speak(text, rate = 1) {
  if (!speaks()) return null;
  const utterance = new SpeechSynthesisUtterance(text);
  const voice = localVoice();
  Object.assign(utterance, { voice, lang: voice.lang, rate });
  utterance.onerror = ({ error }) => {
    blocked ||= error === "not-allowed";
    redraw();
  };
  synthesis.speak(utterance);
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
  const utterance = speak(text, rate);
  if (!utterance) return;
  whispering += 1;
  utterance.onend = () => (whispering = Math.max(0, whispering - 1));
}

// Browsers let a page speak only once it has been touched, and iOS only from within the touch itself.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!blocked) return;
    blocked = false;
    speak("Private speech is on.");
    redraw();
  });
}
