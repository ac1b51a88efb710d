// A card for each player, and the news.

import { byId, html, picture, rebuild, rich, say, shortName } from "./dom.js";
import { showPassingNotice } from "./notice.js";
import { signRow } from "./signs.js";

/** @import { Colour, Player, Seat, Still } from "./messages" */

/** @type {{ seats: Seat[], players: Player[] }} */
let shown = { seats: [], players: [] };

/** @param {number} count */
export function trophies(count) {
  return html("span", { class: "wins" }, picture("trophy"), `×${count}`);
}

/**
 * @param {Seat} seat
 * @param {Player} player
 */
function inWords(seat, { status, more }) {
  return [seat.name, status, ...more].join(" · ");
}

/**
 * @param {Seat} seat
 * @param {Player} player
 */
function about(seat, player) {
  const portrait = html(
    "span",
    { class: "portrait" },
    picture(player.face),
    ...player.marks.map((mark) => picture(mark, `mark mark-${mark}`)),
    seat.hasPresent && picture("box alone", "mark present"),
    seat.team !== null && picture(seat.team ? "react-love" : "finished", "mark team"),
  );
  const bar = html("i");
  bar.style.width = `${player.progress * 100}%`;
  return [
    portrait,
    html("span", { class: "who" }, shortName(seat.name), player.wins > 0 && trophies(player.wins)),
    html("span", { class: "status", "data-box": "", "aria-hidden": "true" }, player.status),
    html("span", { class: "brief", "aria-hidden": "true" }, player.brief),
    html("span", { class: "for-readers" }, [player.status, ...player.more].join(", ")),
    html("span", { class: "progress" }, bar),
  ];
}

/** A tap on a card says what its item does, or else what it has no room for. */
function explain(/** @type {number} */ index) {
  const [seat, player] = [shown.seats[index], shown.players[index]];
  if (player.item) showPassingNotice(player.item.picture, player.item.text);
  else showPassingNotice(player.face, inWords(seat, player));
}

/**
 * @param {Seat[]} seats
 * @param {Still} still
 * @param {Colour[]} mine
 * @param {(seat: Seat) => boolean} onFace says whether the tap has opened a hangar
 */
export function showPlayers(seats, still, mine, onFace) {
  const list = byId("players");
  shown = { seats, players: still.players };
  list.className = seats.length > 2 ? "crowd" : "pair";
  const colours = seats.map(({ colour }) => colour);
  rebuild(list, colours, () =>
    colours.map((colour, index) => {
      const card = html("div", { class: "about", "data-box": "" });
      card.addEventListener("click", ({ target }) => {
        // An item lies on its holder's face, and matters more just then.
        const isOnFace = target instanceof Element && target.matches(".portrait") && !shown.players[index].item;
        if (!isOnFace || !onFace(shown.seats[index])) explain(index);
      });
      return html("li", { "data-seat": colour }, card, html("span"));
    }),
  );
  still.players.forEach((player, index) => {
    const [seat, item] = [seats[index], list.children[index]];
    const isMine = mine.includes(seat.colour);
    item.className = `player ${seat.colour} ${still.lit === seat.colour ? "up" : ""}`;
    rebuild(item.children[0], [seat, player], () => about(seat, player));
    rebuild(item.children[1], isMine, () => [isMine && html("span", { class: "yours" }, say("web-yours"))]);
  });
}

/**
 * @param {Still["news"]} news
 * @param {string} title the game's, until there is news
 */
export function showNews(news, title) {
  rebuild(byId("news"), [news, title], () => [
    signRow(news?.signs ?? [{ kind: "emblem", picture: "take-off", number: null }]),
    html("strong", {}, ...(news ? rich(news.title) : [title])),
    news && html("span", { class: "small" }, ...rich(news.detail)),
  ]);
}
