// A few things to say to the table without typing.

import { byId, html, picture } from "./dom.js";

/** @import { Bubble, Reaction, Words } from "./messages" */

const LANES = 5;
const LASTS = 2600;
let lastLane = 0;

/**
 * @param {Words["reactions"]} reactions
 * @param {(reaction: Reaction) => void} onReact
 */
export function offerReactions(reactions, onReact) {
  for (const { reaction, picture: name, text } of reactions) {
    const button = html("button", { class: "key", "data-react": reaction, "aria-label": text }, picture(name));
    button.addEventListener("click", () => onReact(reaction));
    byId("reactions").append(button);
  }
}

/** @param {Bubble} bubble */
export function showReaction({ picture: emblem, face, seat, name, text }) {
  const bubble = html(
    "div",
    { class: `bubble card ${seat ?? "yellow"}` },
    face && picture(face),
    picture(emblem),
    name && html("bdi", { class: "for-readers" }, name),
    html("strong", {}, text),
  );
  lastLane = (lastLane + 2) % LANES;
  bubble.style.left = `${22 + 14 * lastLane}%`;
  byId("bubbles").append(bubble);
  setTimeout(() => bubble.remove(), LASTS);
}
