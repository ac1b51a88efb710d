// The die: a cube that tumbles to the face that the computer has rolled.

import { artUrl, buttonById, html, picture } from "./dom.js";
import { dieFace } from "./signs.js";

/** @import { Colour, Player } from "./messages" */
/** @typedef {[Colour, number]} Roll */

/** By face: the turns about x and y, in degrees, that bring it to the front. */
const TURNS = [
  [0, 0],
  [0, 0],
  [0, -90],
  [-90, 0],
  [90, 0],
  [0, 90],
  [0, 180],
];
/** Corner on, so that no face seems to have been rolled. */
const WAITING = "rotateX(-30deg) rotateY(-42deg) rotateX(0deg) rotateY(0deg)";

const button = buttonById("die");
const sides = [1, 2, 3, 4, 5, 6].map((face) => dieFace(face, "side"));
// The faces have round corners, which these three plates keep from being holes.
const core = [1, 2, 3].map((plate) => html("span", { class: `core core-${plate}` }));
const cube = html("span", { class: "cube" }, ...core, ...sides);
const hop = html("span", { class: "hop" }, cube);
button.append(html("span", { class: "shadow" }), hop, picture("hand", "hand"));

/**
 * @param {number} face
 * @param {number} spins whole turns still to go
 */
function attitude(face, spins) {
  const [x, y] = TURNS[face];
  return `rotateX(-12deg) rotateY(-14deg) rotateX(${x - 360 * spins}deg) rotateY(${y - 360 * spins}deg)`;
}

/** @param {number[]} faces those that bring a question */
export function markFaces(faces) {
  sides.forEach((side, index) => side.classList.toggle("asks", faces.includes(index + 1)));
}

/** @type {Player[]} */
let players = [];

/** @param {Player[]} all some of whom may have a die of their own */
export function knowPips(all) {
  players = all;
}

/** @param {Colour} colour */
function paint(colour) {
  const pip = players.find((player) => player.colour === colour)?.pip;
  button.className = pip ? `${colour} own-pips` : colour;
  button.style.setProperty("--pip", pip ? `url("${artUrl(pip)}")` : null);
}

/** @param {Colour} colour */
export function showWaiting(colour) {
  paint(colour);
  cube.style.transform = WAITING;
}

/** @param {Roll} roll */
export function showRoll([colour, face]) {
  paint(colour);
  cube.style.transform = attitude(face, 0);
}

/**
 * @param {Roll} roll
 * @param {number} duration
 */
export function throwDie(roll, duration) {
  showRoll(roll);
  cube.animate(
    { transform: [attitude(roll[1], 1.6), attitude(roll[1], 0)] },
    { duration, easing: "cubic-bezier(.2,.6,.35,1)" },
  );
  const heights = [0, -34, 0, -10, 0].map((height) => `translateY(${height}%)`);
  hop.animate({ transform: heights, offset: [0, 0.25, 0.58, 0.76, 1], easing: ["ease-out", "ease-in"] }, duration);
}
