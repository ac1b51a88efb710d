// The end of a game: everyone on a step, with something kind said of each.

import { byId, html, picture, rebuild, shortName } from "./dom.js";
import { offer } from "./guard.js";
import { trophies } from "./players.js";

/** @import { Ending } from "./messages" */
/** @typedef {(gifts: Ending["podium"][number]["gifts"]) => void} OnStep */

const CONFETTI = 28;
const STARS = 14;

/**
 * @param {Ending["podium"][number]} player
 * @param {string} finale
 * @param {OnStep} onStep
 */
function step({ place, colour, face, name, honour, wins, gifts }, finale, onStep) {
  const score = wins > 0 && trophies(wins);
  const isRace = finale === "race";
  const medal = isRace
    ? html("b", { class: "medal" }, String(place))
    : picture(finale === "home" ? "react-love" : "star", "medal");
  const block = html(
    "div",
    { class: "block" },
    medal,
    score,
    ...gifts.map(({ keepsake }) => picture(keepsake.image, "gift")),
  );
  const words = html("div", { class: "tribute", "data-box": "" }, shortName(name, "name"), html("span", {}, honour));
  const whole = html(
    "li",
    { class: `step place-${place} ${colour}` },
    isRace && place === 1 && picture(face.includes("hat-") ? "trophy" : "crown", "crown"),
    picture(face, "pilot"),
    block,
    words,
  );
  whole.addEventListener("click", () => onStep(gifts));
  return whole;
}

/** @param {string} light */
function scenery(light) {
  const stars = light === "moon" ? Array.from({ length: STARS }, () => picture("star", "mark twinkle")) : [];
  stars.forEach((star, index) => {
    Object.assign(star.style, { left: `${((index * 0.755) % 1) * 94}%`, top: `${((index * 0.57) % 1) * 42}%` });
    Object.assign(star.style, { width: `${4 + ((index * 1.7) % 4)}%`, animationDelay: `${index * 0.12}s` });
  });
  return html("div", { class: "scenery" }, ...stars, picture(light, "mark light"));
}

function confetti() {
  return Array.from({ length: CONFETTI }, (_, index) => {
    const scrap = html("i", { class: `confetti ${["red", "yellow", "blue", "green"][index % 4]}` });
    scrap.style.left = `${Math.random() * 100}%`;
    scrap.style.animationDelay = `${Math.random() * 1.6}s`;
    return scrap;
  });
}

/**
 * @param {Ending | null} ending
 * @param {OnStep} onStep
 */
export function showPodium(ending, onStep) {
  byId("podium").hidden = !ending;
  byId("podium").className = ending?.finale ?? "";
  byId("arena").classList.toggle("ended", !!ending);
  rebuild(byId("podium"), ending && [ending.finale, ending.podium], () => {
    if (!ending) return [];
    const steps = ending.podium.map((player) => step(player, ending.finale, onStep));
    const list = html("ol", { "data-fit": 0 }, ...steps);
    const postcard = ending.postcard && picture(ending.postcard.image, "mark postcard-won");
    if (ending.finale === "night") return [scenery("moon"), postcard, list];
    if (ending.finale === "home") return [scenery("sun"), postcard, list, ...confetti()];
    // It is read best first, and seen with the winner in the middle.
    steps.forEach((one, index) => one.style.setProperty("--order", String([1, 0][index] ?? 2)));
    return [ending.scenery && picture(ending.scenery, "mark place"), postcard, list, ...confetti()];
  });
}

/**
 * The box of one of this phone's players, until it is opened.
 * @param {Ending["podium"][number]["gifts"][number] | undefined} gift
 */
export function showGift(gift) {
  offer(byId("gift"), !!gift);
  byId("gift").setAttribute("aria-label", gift?.keepsake.name ?? "");
  rebuild(byId("gift"), gift, () => (gift ? [picture(gift.keepsake.image), picture("hand", "hand")] : []));
}
