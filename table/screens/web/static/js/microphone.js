// This phone as its seat's microphone: always on, or held to talk. Until its player chooses, it hears nothing.

import { h } from "./dom.js";
import { drawer } from "./parts.js";

const MOST_WAITING = 10;
const BEFORE_PRESSING = 2;
const AFTER_LETTING_GO_MS = 400;
// The host compares microphones by how far a voice stands above the room, so the sound must be left as it is.
const AS_IT_IS = { echoCancellation: false, noiseSuppression: false, autoGainControl: false, channelCount: 1 };
const REFUSED = "The browser did not allow the microphone. Allow it in this page's settings, and try again.";
const MODES = { on: "Always on", held: "Hold to talk", off: "Off" };

let mode = "off";
let open = null;
let heldUntil = 0;
let waiting = [];
let sending = false;
let problem = null;

const redraw = () => dispatchEvent(new Event("redraw"));
const isSending = () => open?.context.state === "running" && (mode === "on" || Date.now() < heldUntil);

async function choose(connection, chosen) {
  open?.stream.getTracks().forEach((track) => track.stop());
  open?.context.close();
  [mode, open, waiting, problem] = [chosen, null, [], null];
  if (chosen !== "off") await listen(connection, chosen).catch(() => ([mode, problem] = ["off", REFUSED]));
  redraw();
}

async function listen(connection, chosen) {
  const context = new AudioContext(); // An iPhone allows this only within the touch.
  await context.audioWorklet.addModule("/static/js/tap.worklet.js");
  const stream = await navigator.mediaDevices.getUserMedia({ audio: AS_IT_IS });
  if (mode !== chosen || open) return stream.getTracks().forEach((track) => track.stop());
  const tap = new AudioWorkletNode(context, "tap");
  context.createMediaStreamSource(stream).connect(tap).connect(context.destination);
  tap.port.onmessage = ({ data }) => take(connection, data, context.sampleRate);
  context.onstatechange = redraw;
  stream.getTracks()[0].onended = () => choose(connection, "off");
  open = { context, stream };
}

/** Sound that cannot be sent in time is dropped: the table's microphone has heard it. */
async function take(connection, block, rate) {
  if (connection.ended) return choose(connection, "off");
  waiting = [...waiting, block].slice(isSending() ? -MOST_WAITING : -BEFORE_PRESSING);
  if (sending || !isSending()) return;
  sending = true;
  const headers = { "x-token": connection.token, "x-rate": rate, ...(mode === "held" && { "x-held": "yes" }) };
  const response = await fetch("/api/sound", { method: "POST", headers, body: new Blob(waiting.splice(0)) }).catch(() => null);
  sending = false;
  if ([403, 409].includes(response?.status)) {
    await choose(connection, "off");
    problem = await response.text();
    redraw();
  }
}

document.addEventListener("visibilitychange", () => !document.hidden && open?.context.resume());

export const microphoneProblem = () => problem;

/** A plain sign, always in view, for as long as the microphone is open. */
export function listeningSign(connection) {
  if (mode === "off") return null;
  const hold = (until) => (event) => {
    if (event.key && ![" ", "Enter"].includes(event.key)) return;
    if (event.key) event.preventDefault();
    heldUntil = Date.now() + until;
    if (until < Infinity) setTimeout(redraw, until + 50);
    redraw();
  };
  const [down, up] = [hold(Infinity), (event) => heldUntil === Infinity && hold(AFTER_LETTING_GO_MS)(event)];
  const presses = { onpointerdown: down, onkeydown: down, onpointerup: up, onpointerleave: up, onpointercancel: up, onkeyup: up, onblur: up };
  return h(
    "div.listening",
    { class: isSending() && "live" },
    h("p", { "aria-live": "polite" }, isSending() ? "This phone is listening" : "Not listening"),
    mode === "held" && h("button.primary", { ...presses, oncontextmenu: () => false }, "Hold to talk"),
    h("button", { key: "off", onclick: () => choose(connection, "off") }, "Switch off"),
  );
}

export function microphoneDrawer(connection) {
  const { microphone } = connection.scene;
  if (!microphone || !(isSecureContext || microphone.port)) return null;
  const about = h("p", null, "A microphone near you helps in a noisy room. The sound goes only to the host's computer, and is never kept.");
  const option = ([value, label]) => h("button", { key: value, "aria-pressed": String(mode === value), onclick: () => choose(connection, value) }, label);
  const steps = [
    "Open the secure page, below.",
    "Your browser will warn that it is not private, because the host made its own certificate.",
    "On an iPhone, tap Show Details, then Visit This Website. On Android, tap Advanced, then Proceed.",
    "Open this section there, and allow the microphone.",
  ];
  const wayThere = [
    h("ol.steps", null, steps.map((step) => h("li", { key: step }, step))),
    h("a.button", { href: `https://${location.hostname}:${microphone.port}/seat${location.hash}` }, "Open the secure page"),
  ];
  return drawer("Use this phone as my microphone", about, isSecureContext ? h("div.offers", null, Object.entries(MODES).map(option)) : wayThere);
}
