// A card for each player, and the news.

import { byId, html, picture, rebuild, rich } from "./dom.js";
import { signRow } from "./signs.js";

/** @import { Colour, Player, Seat, Still } from "./messages" */

/**
 * @param {Seat} seat
 * @param {string | null} sitLabel set if the seat can be taken from here
 */
function card(seat, sitLabel) {
  const sit =
    sitLabel &&
    html(
      "button",
      { class: "sit", "data-act": `sit:${seat.colour}`, "aria-label": `${seat.name}: ${sitLabel}` },
      picture("add"),
    );
  return html("li", { "data-seat": seat.colour }, html("div", { class: "about" }), sit);
}

/**
 * @param {Seat} seat
 * @param {Player} player
 * @param {string | null} yours
 */
function about(seat, player, yours) {
  const portrait = html(
    "span",
    { class: "portrait" },
    picture(player.face),
    ...player.marks.map((mark) => picture(mark, `mark mark-${mark}`)),
  );
  const bar = html("i");
  bar.style.width = `${player.progress * 100}%`;
  return [
    portrait,
    html("bdi", { class: "who" }, seat.name),
    html("span", { class: "status" }, player.status),
    html("span", { class: "brief", "aria-hidden": "true" }, player.brief),
    html("span", { class: "for-readers" }, player.more.join(", ")),
    html("span", { class: "progress" }, bar),
    yours && html("span", { class: "yours" }, yours),
    seat.team !== null && picture(seat.team ? "react-love" : "finished", "team"),
  ];
}

/**
 * @param {Seat[]} seats
 * @param {Still} still
 * @param {Colour[]} mine
 * @param {boolean} offersSeats
 * @param {Record<string, string>} words
 */
export function showPlayers(seats, still, mine, offersSeats, words) {
  const list = byId("players");
  list.dataset.count = String(seats.length);
  rebuild(list, [seats, offersSeats], () =>
    seats.map((seat) => card(seat, offersSeats && seat.isFree ? words["web-sit"] : null)),
  );
  still.players.forEach((player, index) => {
    const [seat, item] = [seats[index], list.children[index]];
    const yours = mine.includes(seat.colour) ? words["web-yours"] : null;
    item.className = `player ${seat.colour} ${still.lit === seat.colour ? "up" : ""}`;
    rebuild(item.children[0], [player, yours], () => about(seat, player, yours));
  });
}

/**
 * @param {Still["news"]} news
 * @param {string} title the game's, until there is news
 */
export function showNews(news, title) {
  rebuild(byId("news"), [news, title], () => {
    if (!news) return [signRow([{ kind: "emblem", picture: "take-off", number: null }]), html("strong", {}, title)];
    return [
      signRow(news.signs),
      html("strong", {}, ...rich(news.title)),
      html("span", { class: "small" }, ...rich(news.detail)),
    ];
  });
}
