// The buttons of whoever is up on this phone. One that cannot be used is disabled or gone.

import { listenForPlanes, showOptions } from "./board.js";
import { buttonById, byId, html, picture, rebuild, rich, svg } from "./dom.js";
import { drawn } from "./effects.js";
import { sign, signRow } from "./signs.js";

/** @import { Button, Offer } from "./messages" */
/** @typedef {{ offer: Offer | null, mayPlayAgain: boolean, mayFinish: boolean, mayEndTask: boolean, isOver: boolean, isLive: boolean }} Controls */

const [die, remote, again, finish, done] = ["die", "remote", "again", "finish", "done"].map(buttonById);

/** @type {Controls} */
let shown = { offer: null, mayPlayAgain: false, mayFinish: false, mayEndTask: false, isOver: false, isLive: false };
let isRemoteOpen = false;

/** @param {Button} button */
function option({ act, label, caption, signs, tag, closeUp }) {
  const words = caption.length > 0 && !closeUp && html("span", { class: "small" }, ...rich(caption));
  const place =
    closeUp &&
    svg(
      "svg",
      { class: "close-up", viewBox: closeUp.focus.join(" "), "aria-hidden": "true" },
      svg("use", { href: "#ground", opacity: 0.6 }),
      ...closeUp.figures.map(drawn),
    );
  const button = html(
    "button",
    { class: `key option ${tag ? "tagged" : ""} ${closeUp ? "placed" : ""}`, "data-act": act, "aria-label": label },
    tag && picture(tag.picture, "tag"),
    place,
    signRow(closeUp?.signs ?? signs),
    words,
  );
  button.style.setProperty("--tag", tag?.colour ?? null);
  return button;
}

/** In place of the die, while the faces of a remote-control one cover it. */
function justRoll() {
  const label = die.getAttribute("aria-label");
  return html(
    "button",
    { class: "key option", "data-act": "roll", "aria-label": label },
    html("span", { class: "signs" }, picture("die", "sign")),
    html("span", { class: "small" }, label),
  );
}

/** @param {Controls} controls */
export function showControls(controls) {
  const { offer, mayPlayAgain, mayFinish, mayEndTask, isOver, isLive } = (shown = controls);
  const hasRemote = !!offer && offer.mayRoll && offer.buttons.length > 0;
  isRemoteOpen &&= hasRemote;
  const choice = offer && (isRemoteOpen || !offer.mayRoll) ? offer : null;

  byId("choice").hidden = !choice;
  byId("choice").className = `card ${choice?.seat ?? ""}`;
  rebuild(byId("question"), choice, () => [
    !!choice?.rolled && sign({ kind: "face", colour: choice.seat, number: choice.rolled }),
    ...rich(choice?.question ?? []),
  ]);
  rebuild(byId("options"), choice, () => (choice ? [...choice.buttons.map(option), choice.mayRoll && justRoll()] : []));
  const options = Array.from(byId("options").querySelectorAll("button"));
  byId("options").dataset.crowd =
    options.length > 8 ? "throng" : options.length > 4 ? "many" : options.length > 2 ? "some" : "few";
  for (const button of options) button.disabled = !isLive;
  showOptions(choice);

  byId("news").hidden = !!choice || mayPlayAgain || mayEndTask;
  byId("thrower").hidden = !!choice || isOver || mayFinish || mayEndTask;
  if (choice) die.removeAttribute("data-act");
  else die.setAttribute("data-act", "roll");
  die.disabled = !isLive || !offer || !!choice;
  [remote.hidden, remote.disabled] = [!hasRemote, !isLive];
  [again.hidden, again.disabled] = [!mayPlayAgain, !mayPlayAgain || !isLive];
  [finish.hidden, finish.disabled] = [!mayFinish, !mayFinish || !isLive];
  [done.hidden, done.disabled] = [!mayEndTask, !mayEndTask || !isLive];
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
 * @param {() => void} onChange when other buttons are to be shown
 */
export function listenToControls(onAct, onChange) {
  byId("stage").addEventListener("click", (event) => {
    const act = event.target instanceof Element && event.target.closest("[data-act]:enabled")?.getAttribute("data-act");
    if (act) onAct(act);
  });
  remote.addEventListener("click", () => {
    isRemoteOpen = true;
    onChange();
  });
  listenForPlanes((piece) => {
    const button = shown.offer?.buttons.find((it) => it.piece === piece);
    if (button && shown.isLive) onAct(button.act);
  });
}
