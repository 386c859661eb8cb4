// Nobody scrolls a television, or a phone on a stand. What does not fit is drawn smaller.

import { device, habits } from "./device.js";

const STEPS = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62];
const ROOM_FOR_A_HINT_PX = 60;
const root = document.documentElement;

export function fitTable() {
  const shrink = (to) => root.style.setProperty("--fit", to);
  shrink(1);
  // Whoever asked for larger text, or has a narrow window, would sooner scroll.
  const main = document.querySelector(".hall main");
  if (!main || device.size > 1 || getComputedStyle(main).getPropertyValue("--whole-screen") !== "1") return;
  for (const step of STEPS) {
    shrink(step);
    if (root.scrollHeight <= innerHeight) return;
  }
}

let fitted;

/** A hand too tall for the phone turns into slips, and stays so until it changes: cards must not jump about. */
export function fitHand(cards) {
  const hand = document.querySelector(".secrets");
  // An on-screen keyboard takes height for a moment only.
  if (!hand || document.activeElement?.tagName === "INPUT") return;
  const panel = document.querySelector(".switch")?.offsetHeight ?? ROOM_FOR_A_HINT_PX;
  const situation = [cards, innerWidth, device.size, habits.scanning, !document.querySelector(".settling")].join();
  if (situation !== fitted) hand.classList.remove("slips");
  fitted = situation;
  if (hand.getBoundingClientRect().bottom + scrollY > innerHeight - panel) hand.classList.add("slips");
}
