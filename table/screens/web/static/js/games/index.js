// Each game draws its own board. To add one, give it a module with these exports, and list it here:
//   title                       its name
//   player(scene, name)         what to show under a player's name
//   board(scene)                what lies on the table
//   secrets(view, connection)         what one seat holds; with a connection, its cards are buttons
//   dispute(scene)              what the table is deciding

import * as once from "./once.js";
import * as pollyanna from "./pollyanna.js";

const GAMES = { once, pollyanna };
const NOTHING = { title: "Hearthside", player() {}, board() {}, secrets() {}, dispute() {} };

export const gameOf = (scene) => ({ ...NOTHING, ...(scene.board.seats && GAMES[scene.game]) });
