// The sheet that asks for a name and a seat.

import { byId, html, picture, rebuild } from "./dom.js";

/** @import { Colour, Seat, Table, ToComputer } from "./messages" */

const nameField = /** @type {HTMLInputElement} */ (byId("name"));

/**
 * @param {Seat} seat
 * @param {boolean} isMine
 * @param {Record<string, string>} words
 */
function chair(seat, isMine, words) {
  const sitter = [picture(seat.face), html("bdi", {}, seat.name)];
  if (isMine) {
    const leave = html(
      "button",
      { class: "key leave", "data-leave": seat.colour, "aria-label": `${seat.name}: ${words["web-leave"]}` },
      words["web-leave"],
    );
    return html("div", { class: `key chair mine ${seat.colour}` }, ...sitter, leave);
  }
  const note = html("span", { class: "small" }, seat.isFree ? words["web-sit"] : seat.note);
  const attributes = {
    class: `key chair ${seat.colour}`,
    "data-act": `sit:${seat.colour}`,
    disabled: seat.isFree ? null : "",
  };
  return html("button", attributes, ...sitter, note);
}

/**
 * @param {Table | null} table null while the sheet is shut
 * @param {Colour[]} mine
 * @param {Record<string, string>} words
 */
export function showSeats(table, mine, words) {
  const seats = table?.seats ?? [];
  nameField.placeholder = words["web-name"];
  nameField.hidden = !table?.mayRename || !seats.some((seat) => seat.isFree);
  if (!table) nameField.value = "";
  rebuild(byId("chairs"), [seats, mine], () => seats.map((seat) => chair(seat, mine.includes(seat.colour), words)));
  byId("close-seats").textContent = words[mine.length > 0 ? "web-done" : "web-watch"];
}

/** @param {(message: ToComputer) => void} send */
export function listenForSeats(send) {
  nameField.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && nameField.blur());
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest('[data-act^="sit:"]:enabled, [data-leave]');
    if (!(button instanceof HTMLElement)) return;
    const { act, leave } = button.dataset;
    if (act) send({ type: "sit", seat: /** @type {Colour} */ (act.slice("sit:".length)), name: nameField.value });
    else send({ type: "leave", seat: /** @type {Colour} */ (leave) });
  });
}
