// The board, its planes, and whatever flashes over them.

import { artUrl, byId, rebuild, svg } from "./dom.js";
import { between, clearEffects, DEGREES, drawn, stageEffect } from "./effects.js";

/** @import { Beat, Board, Piece, Still } from "./messages" */
/** @typedef {Record<"group" | "shadow" | "body" | "nose" | "pile" | "face" | "plane", SVGElement>} Token */

/** @type {Map<string, Token>} */
const tokens = new Map();

/**
 * @param {string} name
 * @param {number} size
 */
export function image(name, size, attributes = {}) {
  return svg("image", { href: artUrl(name), x: -size / 2, y: -size / 2, width: size, height: size, ...attributes });
}

/** @param {number[]} rect */
function placed([x, y, width, height], grow = 0) {
  return { x: x - grow, y: y - grow, width: width + 2 * grow, height: height + 2 * grow };
}

/** @param {Board["landmarks"][number]} landmark */
function landmark({ picture, at, size, facing }) {
  // What points left is mirrored, so that it is never upside down.
  const upright = Math.cos(facing) < -0.3 ? -1 : 1;
  return image(picture, size, { transform: `translate(${at}) rotate(${facing * DEGREES}) scale(1 ${upright})` });
}

/** @param {Board["homes"][number]} home */
function home({ colour, rect, name }) {
  const [x, y, width, height] = rect;
  if (name === undefined) {
    const runway = svg("path", { d: `M${x + 10} ${y + height / 2}h${width - 20}` });
    return svg("g", { class: `apron ${colour}` }, svg("rect", { ...placed(rect), rx: 10 }), runway);
  }
  const characters = Array.from(name);
  const fitting = /[\u2e80-\uffff]/.test(name) ? 5 : 9;
  const shown = characters.length > fitting ? `${characters.slice(0, fitting - 1).join("")}…` : name;
  return svg("text", { class: `plate ${colour}`, x: x + width / 2, y: y + height / 2, dy: ".36em" }, shown);
}

/** @param {Board} board */
export function showBoard(board) {
  tokens.clear();
  byId("pieces").textContent = "";
  byId("pieces").classList.toggle("ridden", board.hasRiders);
  const { corner } = board;
  const numberSize = board.cell * 0.22 + 7.5;
  rebuild(byId("ground"), board, () => [
    svg("rect", { ...placed(board.frame, 5), rx: corner + 5, transform: "translate(0 4)", fill: "#0004" }),
    svg("image", { ...placed(board.frame), id: "painting", href: `board/${board.key}` }),
    svg("rect", { ...placed(board.frame, 1.5), rx: corner, fill: "none", stroke: board.rim, "stroke-width": 7 }),
    ...board.homes.map(home),
    ...board.numbers.map(([number, [x, y]]) =>
      svg("text", { class: "cell", x, y, dy: ".32em", "font-size": numberSize }, String(number)),
    ),
    ...board.landmarks.map(landmark),
  ]);
}

/**
 * It is drawn 100 wide.
 * @param {Piece} piece
 * @returns {Token}
 */
function makeToken({ id, colour }) {
  const counter = [
    svg("circle", { class: "halo", r: 58, cy: 5 }),
    svg("circle", { class: "edge", r: 47, cy: 11 }),
    svg("circle", { class: "disc", r: 47 }),
  ];
  const plane = image(`plane-${colour}`, 145, { class: "aloft plane" });
  const nose = svg(
    "g",
    {},
    image(`emblem-${colour}`, 85, { class: "emblem" }),
    svg("circle", { class: "aloft aura", r: 62 }),
    plane,
  );
  const face = svg("image", { x: -44, y: -44, width: 88, height: 88 });
  const head = svg(
    "g",
    { class: "head" },
    svg("circle", { class: "disc", r: 48 }),
    svg("circle", { class: "halo", r: 39 }),
    face,
  );
  const pin = svg("g", { class: "pin" }, svg("path", { class: "disc tip", d: "M0-26 26-62H-26Z" }), head);
  const pile = svg("text", { class: "pile", x: 42, y: -26 });
  const star = image("finished", 100, { class: "star" });
  const body = svg(
    "g",
    {},
    svg("circle", { class: "glow", r: 62 }),
    svg("g", { class: "counter" }, ...counter),
    svg("g", { class: "hull" }, nose),
    star,
    pile,
    pin,
  );
  const shadow = svg("ellipse", { class: "shade", rx: 40, ry: 26 });
  return { group: svg("g", { "data-piece": id }, shadow, body), shadow, body, nose, pile, face, plane };
}

/**
 * @param {Token} token
 * @param {number[]} pose
 */
function pose({ shadow, body, nose }, [x, y, size, lift, heading, bank]) {
  const scale = size / 100;
  // Edge on, a plane would vanish.
  const span = Math.max(Math.abs(Math.cos(bank)), 0.25);
  shadow.setAttribute("transform", `translate(${x + lift * 0.3} ${y + size * 0.12 + lift * 0.2}) scale(${scale})`);
  body.setAttribute("transform", `translate(${x} ${y - lift}) scale(${scale})`);
  nose.setAttribute("transform", `rotate(${heading * DEGREES}) scale(1 ${span})`);
}

/** @param {Still} still */
export function showPieces(still) {
  clearEffects();
  byId("over").append(...still.marks.map(drawn));
  byId("under").append(...still.marksUnder.map(drawn));
  // Whoever is up stands in front.
  const inOrder = [...still.pieces].sort(
    (one, other) => Number(one.colour === still.turn) - Number(other.colour === still.turn),
  );
  inOrder.forEach((piece, index) => {
    const token = tokens.get(piece.id) ?? makeToken(piece);
    tokens.set(piece.id, token);
    const player = still.players.find(({ colour }) => colour === piece.colour);
    const state = `${piece.isRetired ? "retired" : ""} ${piece.hasPin ? "pinned" : ""} ${player?.plane ? "in-costume" : ""}`;
    const [face, plane] = [artUrl(player?.face ?? ""), artUrl(player?.plane ?? `plane-${piece.colour}`)];
    if (token.plane.getAttribute("href") !== plane) token.plane.setAttribute("href", plane);
    const showsFace = piece.hasPin || byId("pieces").matches(".ridden");
    if (showsFace && token.face.getAttribute("href") !== face) token.face.setAttribute("href", face);
    token.group.setAttribute("class", `token ${piece.colour} ${state}`);
    // At the top of the board there is no room for a pin above.
    token.group.classList.toggle("topmost", piece.pose[1] < 1.3 * piece.pose[2]);
    token.group.dataset.step = String(piece.step);
    token.group.dataset.pose = piece.pose.slice(0, 2).join(" ");
    token.pile.textContent = piece.pile > 1 ? `×${piece.pile}` : "";
    pose(token, piece.pose);
    const there = byId("pieces").children[index];
    if (there !== token.group) byId("pieces").insertBefore(token.group, there ?? null);
  });
}

/**
 * Rings each plane that can be picked in its button's colour.
 * @param {(piece: string) => string | undefined} colourOf
 */
export function ringPlanes(colourOf) {
  for (const [id, { group }] of tokens) {
    group.classList.toggle("pickable", !!colourOf(id));
    group.style.setProperty("--tag", colourOf(id) ?? null);
  }
}

/**
 * Returns what shows the beat at any point from 0 to 1.
 * @param {Beat} beat
 * @returns {(progress: number) => void}
 */
export function stageBeat(beat) {
  const effects = beat.effects.map(stageEffect);
  const flights = Object.entries(beat.tracks).flatMap(([id, track]) => {
    const token = tokens.get(id);
    return token ? [{ token, track }] : [];
  });
  for (const { token, track } of flights) {
    const travels = track.some(([x, y, , lift]) => x !== track[0][0] || y !== track[0][1] || lift > 0);
    token.group.classList.toggle("flying", travels);
    if (travels) byId("pieces").append(token.group);
  }
  return (progress) => {
    const frame = progress * beat.lastFrame;
    for (const { token, track } of flights) pose(token, between(track, frame, true));
    for (const show of effects) show(frame);
  };
}
