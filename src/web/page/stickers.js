// The sticker page. A sticker is dragged, or moved with the arrow keys.

import { html, picture } from "./dom.js";

/** @import { Sticker } from "./messages" */

const NUDGE = 40;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {Sticker[]} stickers
 * @param {(present: string, spot: [number, number]) => void} onStick
 */
export function stickerPage(stickers, onStick) {
  const page = html("div", { id: "sticker-page" });
  for (const { present, keepsake, spot } of stickers) {
    const sticker = html("span", { tabindex: 0, role: "img", "aria-label": keepsake.name }, picture(keepsake.image));
    /** @type {(x: number, y: number) => void} */
    const put = (x, y) => {
      [spot[0], spot[1]] = [Math.round(Math.min(Math.max(x, 60), 940)), Math.round(Math.min(Math.max(y, 90), 910))];
      Object.assign(sticker.style, { left: `${spot[0] / 10}%`, top: `${spot[1] / 10}%` });
    };
    put(...spot);
    sticker.addEventListener("pointerdown", ({ pointerId }) => sticker.setPointerCapture(pointerId));
    sticker.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const { left, top, width, height } = page.getBoundingClientRect();
      if (sticker.hasPointerCapture(pointerId))
        put((1000 * (clientX - left)) / width, (1000 * (clientY - top)) / height);
    });
    sticker.addEventListener("lostpointercapture", () => onStick(present, spot));
    sticker.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      put(spot[0] + ARROWS[event.key][0] * NUDGE, spot[1] + ARROWS[event.key][1] * NUDGE);
    });
    sticker.addEventListener("keyup", ({ key }) => key in ARROWS && onStick(present, spot));
    page.append(sticker);
  }
  return page;
}
