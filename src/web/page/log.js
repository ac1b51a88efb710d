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

/** @param {string} text */
export function speak(text) {
  const lines = byId("spoken");
  lines.append(html("p", {}, text));
  if (lines.children.length > LINES_KEPT_FOR_READERS) lines.children[0].remove();
}

/**
 * @param {Row[]} log
 * @param {number} told
 */
export function showLog(log, told) {
  const rows = log.filter((row) => row.first < told);
  for (const list of [byId("log"), byId("book-log")]) {
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
    const isNew = rebuild(list, rows, () =>
      rows.map((row) => html("li", {}, sign(row.sign), html("span", {}, ...rich(row.text)))),
    );
    if (isNew && wasAtEnd) list.scrollTop = list.scrollHeight;
  }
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
  rebuild(byId("rules"), board, () => [
    ...board.legend.map((entry) => html("li", {}, picture(entry.picture, "sign"), entry.text)),
    ...board.rules.map((rule) => html("li", {}, html("span", {}, ...rich(rule)))),
  ]);
}
