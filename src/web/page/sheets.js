// What lies over the table: a sheet, or a notice.

import { byId } from "./dom.js";

/** @typedef {"seats" | "book"} Sheet */

const NOTICE_LASTS = 4000;

/** @type {Sheet | null} */
let open = null;
let lasting = "";
let passing = 0;

/** @param {Sheet | null} sheet */
export function showSheet(sheet) {
  if (sheet === open) return;
  open = sheet;
  for (const id of ["seats", "book"]) byId(id).hidden = id !== sheet;
  byId("table").setAttribute("aria-hidden", String(sheet !== null));
  if (sheet) byId(sheet).focus();
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** @param {() => void} onClose */
export function listenToSheets(onClose) {
  for (const id of ["close-seats", "close-book"]) byId(id).addEventListener("click", onClose);
  document.addEventListener("keydown", (event) => open && event.key === "Escape" && onClose());
  // Safari 15 cannot make what is under a sheet inert.
  byId("table").addEventListener("focusin", () => open && byId(open).focus());
}

/** @param {string} text */
function write(text) {
  if (byId("notice").textContent !== text) byId("notice").textContent = text;
}

/** @param {string} text empty when all is well */
export function showLastingNotice(text) {
  lasting = text;
  document.body.classList.toggle("troubled", text !== "");
  if (!passing) write(text);
}

/** @param {string} text */
export function showPassingNotice(text) {
  clearTimeout(passing);
  write(text);
  passing = window.setTimeout(() => {
    passing = 0;
    write(lasting);
  }, NOTICE_LASTS);
}
