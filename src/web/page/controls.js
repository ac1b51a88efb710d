// The buttons under the thumb. One that cannot be used is disabled or gone.

import { optionAt, pointOf, showOnBoard } from "./aim.js";
import { showChoice } from "./choice.js";
import { buttonById, byId, html, picture, rebuild, say, shortName } from "./dom.js";
import { offer as offerButton } from "./guard.js";

/** @import { Offer, Table, Task } from "./messages" */
/**
 * @typedef {object} Controls
 * @property {Table} table
 * @property {number} cell
 * @property {Offer | null} offer set if it is this phone's
 * @property {Task | null} task
 * @property {boolean} isSeated
 * @property {boolean} isStill whether the last move has been shown
 * @property {boolean} counts whether this phone is counting a move out
 * @property {boolean} keepsPodium of a game that the table has left behind
 * @property {boolean} mayFinish
 * @property {boolean} mayUndo
 * @property {boolean} isAnswered false while a tap is on its way
 */

let isRemoteOpen = false;
/** The option that has had its first tap on the board, and the moment of its choice. */
let picked = { act: /** @type {string | null} */ (null), moment: "" };

/** Says whether it was open. */
export function closeRemote() {
  const wasOpen = isRemoteOpen;
  [isRemoteOpen, picked.act] = [false, null];
  return wasOpen;
}

/** Whether an option has had its first tap at that moment. */
export function hasPicked(/** @type {string} */ moment) {
  return picked.moment === moment && picked.act !== null;
}

export function hasRemoteOpen() {
  return isRemoteOpen;
}

/** @param {Controls} controls */
export function showControls({
  table,
  cell,
  offer,
  task,
  isSeated,
  isStill,
  counts,
  keepsPodium,
  mayFinish,
  mayUndo,
  isAnswered,
}) {
  /** @type {(id: string, isShown: boolean) => void} */
  const show = (id, isShown) => offerButton(byId(id), isShown, isAnswered);
  const hasRemote = !!offer && offer.mayRoll && offer.buttons.length > 0;
  const moment = table.moment;
  if (picked.moment !== moment) [picked, isRemoteOpen] = [{ act: null, moment }, false];
  isRemoteOpen &&= hasRemote;
  const choice = offer && (isRemoteOpen || !offer.mayRoll) ? offer : null;

  const isOver = isStill && !!table.ending && !task;
  const mayEndTask = isSeated && !!task;
  const mayPlayAgain = isSeated && isOver && !!table.ending?.mayPlayAgain;
  const isAskedToHelp = isSeated && isStill && !task && !offer && !table.offer?.standIn && !keepsPodium;
  const standInLabel = isAskedToHelp ? (table.offer?.standInLabel ?? null) : null;
  const up = table.seats.find(({ colour }) => colour === table.offer?.seat);
  const isUnattended = isAskedToHelp && !!up?.isFree && !up.isAway;
  const isTaken = !!choice || mayEndTask || mayPlayAgain;
  byId("news").hidden = isTaken || keepsPodium;
  byId("thrower").hidden = isTaken || isOver || mayFinish || !isSeated || !!standInLabel || isUnattended;
  offerButton(byId("unattended"), isUnattended);
  offerButton(byId("go-on"), keepsPodium);
  offerButton(byId("watching"), !isSeated);
  offerButton(byId("open-menu"), mayPlayAgain);
  show("again", mayPlayAgain);
  const onwards = table.ending?.nextStop;
  byId("again").dataset.act = onwards ? "fly-on" : "again";
  rebuild(byId("again"), [mayPlayAgain, onwards], () =>
    mayPlayAgain
      ? [picture(onwards ? "take-off" : "button-again"), html("span", {}, onwards?.name ?? say("play-again"))]
      : [],
  );
  show("finish", mayFinish);
  show("done", mayEndTask && !task.turn);
  show("turn-task", mayEndTask && !!task.turn);
  show("remote", hasRemote && !choice && !keepsPodium);
  show("stand-in", !!standInLabel);
  show("hint", !!choice?.mayHint && !choice.hint);
  show("undo", mayUndo);
  byId("done").dataset.means = byId("turn-task").dataset.means = task?.moment;
  rebuild(byId("stand-in"), standInLabel, () => {
    const words = standInLabel?.map(([colour, text]) => (colour ? shortName(text, `name ${colour}`) : text));
    return words ? [picture("unplugged"), html("span", {}, ...words)] : [];
  });

  const die = buttonById("die");
  if (choice) delete die.dataset.act;
  else die.dataset.act = counts ? "count" : "roll";
  die.setAttribute("aria-label", say(counts ? "count-finish" : "roll-die"));
  // The die of another game, or of someone who is only being helped, is another button.
  die.dataset.means = `${moment.split("-")[0]} ${offer?.standIn ?? ""}`;
  die.toggleAttribute("data-off", !counts && (!offer || !!choice || !isAnswered));

  showChoice(choice, { moment, picked: picked.act, isUsable: isAnswered });
  const onBoard = choice && { buttons: choice.buttons, pieces: table.still.pieces, seat: choice.seat, cell };
  showOnBoard(onBoard, choice && (picked.act ?? choice.hint?.act ?? null));
  if (choice) byId("arena").dataset.means = moment;
  else delete byId("arena").dataset.means;
  byId("arena").toggleAttribute("data-off", !isAnswered);
}

/** So that a screen reader or a keyboard need not look for the next button. */
export function focusControls() {
  const focused = document.activeElement;
  if (focused !== document.body && !byId("stage").contains(focused)) return;
  if (focused?.matches("button:enabled") && focused.getClientRects().length > 0) return;
  const first = byId("stage").querySelector("[data-act]:enabled");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

/**
 * @param {(act: string) => void} onAct
 * @param {() => void} onChange when something else is to be shown
 * @param {(point: DOMPoint) => void} onBoard for a tap that picks nothing
 */
export function listenToControls(onAct, onChange, onBoard) {
  for (const place of [byId("stage"), byId("top")]) {
    place.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      const act = button?.dataset.act ?? button?.dataset.do;
      if (act) return onAct(act);
      if (button?.id === "remote") isRemoteOpen = true;
      if (button?.id === "close-remote") closeRemote();
      onChange();
    });
  }
  byId("board").addEventListener("click", (event) => {
    const act = optionAt(pointOf(event), picked.act);
    if (!act) onBoard(pointOf(event));
    if (act && act === picked.act) return onAct(act);
    picked.act = act;
    onChange();
  });
}
