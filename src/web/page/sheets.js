// What lies over the table. The phone's Back puts it away, and does not leave the game.

import { byId } from "./dom.js";
import { placeSheetsAnew } from "./notice.js";

/** @typedef {"seats" | "swap" | "menu" | "book" | "hangar"} Sheet */

/** @type {Sheet | null} */
let open = null;
/** Whether the browser's history has an entry for Back to use up. */
let hasEntry = false;
/** The page is taking that entry away itself. */
let isGoingBack = false;
let wantsEntry = false;

/** @param {Sheet | null} sheet */
export function showSheet(sheet) {
  if (sheet === open) return;
  open = sheet;
  for (const element of document.querySelectorAll(".sheet")) element.toggleAttribute("hidden", element.id !== sheet);
  document.body.classList.toggle("covered", sheet !== null);
  placeSheetsAnew();
  byId("table").setAttribute("aria-hidden", String(sheet !== null));
  if (sheet) {
    byId(sheet).focus();
    byId(sheet).querySelector(".leaf")?.scrollTo(0, 0);
  } else if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
}

/** An arrow points down while the sheet goes on below the fold. */
export function showThatThereIsMore() {
  const leaf = open && byId(open).querySelector(".leaf");
  leaf?.classList.toggle("goes-on", leaf.scrollHeight - leaf.scrollTop - leaf.clientHeight > 24);
}

/** @param {boolean} isWanted whether there is something for Back to put away */
export function catchBack(isWanted = wantsEntry) {
  wantsEntry = isWanted;
  if (isGoingBack || hasEntry === isWanted) return;
  if (isWanted) history.pushState("over the table", "");
  else history.back();
  [hasEntry, isGoingBack] = [isWanted, !isWanted];
}

/** @param {() => void} onBack by Back or by Escape */
export function listenToSheets(onBack) {
  // After a reload, the entry of the last visit is still there.
  hasEntry = history.state !== null;
  addEventListener("popstate", () => {
    const isOwnDoing = isGoingBack;
    [hasEntry, isGoingBack] = [history.state !== null, false];
    if (isOwnDoing || hasEntry) catchBack();
    else onBack();
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && onBack());
  document.addEventListener("scroll", showThatThereIsMore, true);
  for (const footer of document.querySelectorAll(".sheet footer")) {
    const scroll = () => footer.previousElementSibling?.scrollBy({ top: innerHeight / 2 });
    footer.addEventListener("click", ({ target }) => target === footer && scroll());
  }
  // Safari 15 cannot make what is under a sheet inert.
  byId("table").addEventListener("focusin", () => open && byId(open).focus());
}
