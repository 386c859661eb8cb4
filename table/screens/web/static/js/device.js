// What belongs to this device and not to its player: how the page looks, and the seats that it has taken.

const prefers = (query) => matchMedia(`(${query})`).matches;

function stored(store, name) {
  try {
    return JSON.parse(window[store].getItem(`hearthside.${name}`)) ?? {};
  } catch {
    return {};
  }
}

/** Where a browser forbids storage, choices last until the page is closed. */
function memory(store, name, defaults = {}, shown = true) {
  const values = { ...defaults, ...stored(store, name) };
  const change = (changes) => {
    Object.assign(values, changes);
    try {
      window[store].setItem(`hearthside.${name}`, JSON.stringify({ ...stored(store, name), ...changes }));
    } catch {}
    if (!shown) return;
    dress();
    dispatchEvent(new Event("redraw"));
  };
  return [values, change];
}

export const [device, changeDevice] = memory("localStorage", "device", {
  look: prefers("prefers-contrast: more") ? "contrast" : "dark",
  size: 1,
  motion: !prefers("prefers-reduced-motion: reduce"),
  announce: false,
});

// An earbud is vouched for in one sitting at one seat, and a switch must not take over another seat's tab.
export const [sitting, changeSitting] = memory("sessionStorage", `seat.${location.hash}`, { speech: "off" });
export const [draft, keepDraft] = memory("sessionStorage", `draft.${location.hash}`, { text: "" }, false);
export const [habits, changeHabits] = memory("localStorage", `habits.${location.hash}`, { scanning: false, ready: false });
export const [tokens, keepTokens] = memory("localStorage", "tokens", { seats: [] });

function dress() {
  const root = document.documentElement;
  root.dataset.look = device.look;
  root.dataset.motion = device.motion ? "on" : "off";
  root.style.setProperty("--size", device.size);
}

dress();
