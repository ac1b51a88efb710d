// Scenery that answers a touch. The board's picture has it at rest, until it is first touched.

import { artUrl, byId, svg, wantsNoMotion } from "./dom.js";
import { between, shapeOf } from "./effects.js";
import { playTones } from "./sound.js";

/** @import { ToyPlay } from "./messages" */
/** @typedef {{ play: ToyPlay, show: (progress: number) => void, isPlaying: boolean }} Toy */

/** With no motion, a toy shows this instant of its play. */
const HEIGHT_OF_PLAY = 0.45;

/** @type {WeakMap<Element, Promise<Toy[]>>} */
const byPainting = new WeakMap();

/** @param {string} src */
function fetched(src) {
  return new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src }));
}

/**
 * @param {Element} painting
 * @param {string} key
 */
async function bringToLife(painting, key) {
  /** @type {ToyPlay[]} */
  const plays = await (await fetch(`toys/${key}`)).json();
  const pictures = plays.flatMap(({ parts }) => parts.map(({ picture }) => artUrl(picture ?? "")));
  await Promise.all([`bare/${key}`, ...pictures].map(fetched));
  const layer = svg("g", { id: "toys" });
  const toys = plays.map((play) => {
    const parts = play.parts.map((part) => ({ frames: part.frames, shape: shapeOf(part) }));
    layer.append(...parts.map(({ shape }) => shape[0]));
    const show = (/** @type {number} */ progress) => {
      for (const { frames, shape } of parts) {
        const attributes = shape[1](between(frames, progress * play.lastFrame, true));
        for (const [name, value] of Object.entries(attributes)) shape[0].setAttribute(name, String(value));
      }
    };
    show(0);
    return { play, show, isPlaying: false };
  });
  painting.setAttribute("href", `bare/${key}`);
  painting.after(layer);
  return toys;
}

/**
 * @param {string} key the board's
 * @param {number} index
 */
export async function touchToy(key, index) {
  const painting = byId("painting");
  const coming = byPainting.get(painting) ?? bringToLife(painting, key);
  byPainting.set(painting, coming);
  // If the computer is out of reach, the next touch tries again.
  const toy = (await coming.catch(() => void byPainting.delete(painting)))?.[index];
  if (!toy || toy.isPlaying) return;
  toy.isPlaying = true;
  playTones(toy.play.sound);
  const start = performance.now();
  const step = () => {
    const progress = (performance.now() - start) / toy.play.milliseconds;
    toy.isPlaying = progress < 1;
    toy.show(toy.isPlaying ? (wantsNoMotion() ? HEIGHT_OF_PLAY : progress) : 0);
    if (toy.isPlaying) requestAnimationFrame(step);
  };
  step();
}
