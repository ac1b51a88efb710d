// What is drawn round the planes while a move is shown. The computer has worked out every frame.

import { artUrl, byId, svg } from "./dom.js";

/** @import { Effect, Figure } from "./messages" */

export const DEGREES = 180 / Math.PI;
const NO_TINT = "#ffffff";
/** Among a pose's numbers, and a picture's. */
const ANGLE = 4;

/**
 * The numbers at any point between two frames.
 * @param {number[][]} frames
 * @param {number} along
 * @param {boolean} hasAngle
 */
export function between(frames, along, hasAngle) {
  const [from, to] = [frames[Math.floor(along)], frames[Math.ceil(along)]];
  /** @param {number} angle */
  const shortWay = (angle) => Math.atan2(Math.sin(angle), Math.cos(angle));
  return from.map(
    (value, index) =>
      value + (along % 1) * (hasAngle && index === ANGLE ? shortWay(to[index] - value) : to[index] - value),
  );
}

/** @param {string} colour such as #ffd95a */
function tint(colour) {
  const id = `tint-${colour.slice(1)}`;
  if (!document.getElementById(id)) {
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
    const values = `${red} 0 0 0 0 0 ${green} 0 0 0 0 0 ${blue} 0 0 0 0 0 1 0`;
    byId("board").append(
      svg("filter", { id, "color-interpolation-filters": "sRGB" }, svg("feColorMatrix", { values })),
    );
  }
  return `url(#${id})`;
}

/**
 * The outline of a ribbon that thins out along a line.
 * @param {number[]} line the x and y of each point
 * @param {number} width
 */
function ribbon(line, width) {
  const last = line.length / 2 - 1;
  /** @param {number} side */
  const edge = (side) =>
    Array.from({ length: last + 1 }, (_, index) => {
      const [before, after] = [2 * Math.max(index - 1, 0), 2 * Math.min(index + 1, last)];
      const [across, down] = [line[after] - line[before], line[after + 1] - line[before + 1]];
      const reach = (side * width * (1 - index / last)) / (Math.hypot(across, down) || 1);
      return [line[2 * index] - down * reach, line[2 * index + 1] + across * reach];
    });
  return [...edge(1), ...edge(-1).reverse()].join(" ");
}

/**
 * An element, and its attributes for any of the shape's numbers.
 * @param {Effect | Figure} effect
 * @returns {[SVGElement, (numbers: number[]) => Record<string, string | number>]}
 */
export function shapeOf({ shape, picture, colour }) {
  switch (shape) {
    case "picture": {
      const filter = colour === NO_TINT ? null : tint(colour);
      return [
        svg("image", { href: artUrl(picture ?? ""), x: -50, y: -50, width: 100, height: 100, filter }),
        ([x, y, width, height, angle, opacity]) => ({
          transform: `translate(${x} ${y}) rotate(${angle * DEGREES}) scale(${width / 100} ${height / 100})`,
          opacity,
        }),
      ];
    }
    case "line":
      return [
        svg("polyline", { fill: "none", stroke: colour, "stroke-linecap": "round", "stroke-linejoin": "round" }),
        ([width, ...line]) => ({ "stroke-width": width, points: line.join(" ") }),
      ];
    case "trail":
      return [
        svg("polygon", { class: "trail", fill: colour }),
        ([size, ...line]) => ({ "stroke-width": size * 0.07, points: ribbon(line, size * 0.13) }),
      ];
    case "ring":
      return [
        svg("circle", { fill: "none", stroke: colour }),
        ([cx, cy, r, width]) => ({ cx, cy, r, "stroke-width": width }),
      ];
    case "disc":
      return [svg("circle", { fill: colour }), ([cx, cy, r, opacity]) => ({ cx, cy, r, opacity })];
  }
}

/** @param {Figure} figure */
export function drawn(figure) {
  const [element, attributes] = shapeOf(figure);
  for (const [name, value] of Object.entries(attributes(figure.numbers))) element.setAttribute(name, String(value));
  return element;
}

export function clearEffects() {
  byId("under").textContent = byId("over").textContent = "";
}

/**
 * Returns what shows the effect in any frame of its beat, or between two.
 * @param {Effect} effect
 * @returns {(frame: number) => void}
 */
export function stageEffect(effect) {
  const [element, attributes] = shapeOf(effect);
  const last = effect.frames.length - 1;
  byId(effect.isUnderPlanes ? "under" : "over").append(element);
  return (frame) => {
    const along = frame - effect.firstFrame;
    element.setAttribute("display", along < -0.5 || along >= last + 0.5 ? "none" : "inline");
    const numbers = between(effect.frames, Math.min(Math.max(along, 0), last), effect.shape === "picture");
    for (const [name, value] of Object.entries(attributes(numbers))) element.setAttribute(name, String(value));
  };
}
