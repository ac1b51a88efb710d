// A task, on a large card over the board.

import { byId, html, picture, rebuild, rich } from "./dom.js";

/** @import { Task } from "./messages" */

/**
 * Chinese characters are twice as wide as letters.
 * @param {string} text
 */
export function lengthOf(text) {
  const width = Array.from(text).reduce((sum, letter) => sum + (letter > "\u2e80" ? 2 : 1), 0);
  return width > 84 ? "longest" : width > 44 ? "long" : width > 14 ? "middling" : "short";
}

/** @param {Task | null} task */
export function showTask(task) {
  const card = byId("task");
  card.hidden = !task;
  card.className = `card ${task?.colour ?? ""}`;
  rebuild(card, task, () => {
    if (!task) return [];
    const title = html("h2", { "data-fit": 0 }, html("span", {}, ...rich(task.title)));
    return [
      html("header", {}, picture(task.face), title, picture(task.picture)),
      html(
        "div",
        { class: "deed", "data-fit": 0, "data-length": lengthOf(task.text + (task.back ?? "")) },
        html("p", { dir: "auto" }, task.text, task.back !== null && html("b", { class: "back" }, task.back)),
      ),
    ];
  });
  rebuild(byId("turn-task"), task?.turn, () =>
    task?.turn ? [picture(task.turn.image), html("span", {}, task.turn.label)] : [],
  );
}
