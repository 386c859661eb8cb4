// Who is at the table, and whose turn it is.

import { h, unseen } from "./dom.js";
import { gameOf } from "./games/index.js";

export function players(scene) {
  const game = gameOf(scene);
  const seated = scene.players.map((name) =>
    h(
      "li.player",
      { key: name, "aria-current": name === scene.turn && "true" },
      h("span.medal", { "aria-hidden": "true", "data-initial": [...name][0] }),
      h(
        "span.about",
        null,
        h("b", null, name, name === scene.turn && unseen(" (their turn)")),
        " ",
        h("span.holding", null, scene.away.includes(name) ? "sitting out" : game.player(scene, name)),
      ),
    ),
  );
  return seated.length > 0 && h("ul.players", { "aria-label": "Players", class: seated.length > 4 && "many" }, seated);
}
