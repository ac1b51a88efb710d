// The log and the rules.

import { byId, html, picture, plain, rebuild, rich } from "./dom.js";
import { sign } from "./signs.js";

/** @import { Board, Row } from "./messages" */

const LINES_KEPT_FOR_READERS = 12;

/**
 * Where the last row that was read out begins. Null before the first look at a game.
 * @type {number | null}
 */
let lastSpoken = null;

/** @type {WeakMap<Element, string>} */
const rowsShown = new WeakMap();

/** @param {string} text */
export function speak(text) {
  const lines = byId("spoken");
  lines.append(html("p", {}, text));
  if (lines.children.length > LINES_KEPT_FOR_READERS) lines.children[0].remove();
}

/**
 * Rows that have not changed stay as they are, under the reader's eye or finger.
 * @param {HTMLElement} list
 * @param {Row[]} rows
 */
function fill(list, rows) {
  const keys = rows.map((row) => JSON.stringify(row));
  const old = new Map(Array.from(list.children, (item) => [rowsShown.get(item), item]));
  if (old.size === keys.length && keys.every((key) => old.has(key))) return;
  const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  for (const [key, item] of old) {
    if (!key || !keys.includes(key)) item.remove();
  }
  rows.forEach((row, index) => {
    if (old.has(keys[index])) return;
    const item = html("li", {}, sign(row.sign), html("span", {}, ...rich(row.text)));
    rowsShown.set(item, keys[index]);
    list.insertBefore(item, list.children[index] ?? null);
  });
  if (wasAtEnd) list.scrollTop = list.scrollHeight;
}

/**
 * @param {Row[]} log
 * @param {number} told
 */
export function showLog(log, told) {
  const rows = log.filter((row) => row.first < told);
  for (const list of [byId("log"), byId("book-log")]) fill(list, rows);
  const newest = rows.length > 0 ? rows[rows.length - 1].first : -1;
  const unspoken = rows.filter((row) => row.first > (lastSpoken ?? newest));
  unspoken.forEach((row) => speak(plain(row.text)));
  lastSpoken = newest;
}

export function scrollLogsToEnd() {
  for (const list of [byId("log"), byId("book-log")]) list.scrollTop = list.scrollHeight;
}

addEventListener("resize", scrollLogsToEnd);

/** @param {Board} board */
export function showRules(board) {
  byId("book-title").textContent = board.title;
  byId("log").dataset.goal = board.rules.slice(0, 2).map(plain).join(" ");
  rebuild(byId("rules"), board, () => [
    ...board.legend.map((entry) => html("li", {}, picture(entry.picture, "sign"), entry.text)),
    ...board.rules.map((rule) => html("li", {}, html("span", {}, ...rich(rule)))),
  ]);
}
