// The end of a game: everyone on a step, with something kind said of each.

import { byId, html, picture, rebuild, rich } from "./dom.js";

/** @import { Ending } from "./messages" */

const CONFETTI = 28;

/** @param {Ending["podium"][number]} player */
function step({ place, colour, face, name, honour, wins }) {
  const score = wins > 0 && html("span", { class: "wins" }, picture("trophy"), `×${wins}`);
  const block = html("div", { class: "block" }, html("b", { class: "medal" }, String(place)), score);
  const words = html("div", { class: "tribute" }, html("bdi", { class: "name" }, name), html("span", {}, honour));
  return html(
    "li",
    { class: `step place-${place} ${colour}` },
    place === 1 && picture("crown", "crown"),
    picture(face, "pilot"),
    block,
    words,
  );
}

function confetti() {
  return Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = html("i", { class: `confetti ${["red", "yellow", "blue", "green"][index % 4]}` });
    scrap.style.left = `${Math.random() * 100}%`;
    scrap.style.animationDelay = `${Math.random() * 1.6}s`;
    return scrap;
  });
}

/** @param {Ending | null} ending */
export function showPodium(ending) {
  byId("podium").hidden = !ending;
  if (ending) document.body.dataset.winners = ending.winners.join(" ");
  else delete document.body.dataset.winners;
  rebuild(byId("podium"), ending?.podium ?? null, () => {
    if (!ending) return [];
    const steps = ending.podium.map(step);
    // It is read best first, and seen with the winner in the middle.
    steps[0].style.order = "1";
    steps.slice(2).forEach((later) => (later.style.order = "2"));
    return [html("h2", { class: ending.winners[0] }, ...rich(ending.title)), html("ol", {}, ...steps), ...confetti()];
  });
}
