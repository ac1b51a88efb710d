// My hangar, and a present as it is opened.

import { byId, html, key, picture, rebuild, shortName } from "./dom.js";
import { playTones, sayAloud } from "./sound.js";
import { stickerPage } from "./stickers.js";

/** @import { Earned, Hangar, HangarVisit, Keepsake, Looks, Unwrapped } from "./messages" */
/** @typedef {(visit: Omit<HangarVisit, "owner">) => void} OnDeed */

const UNWRAPPING = [79, 84, 88, 91, 96].map((pitch, index) => [0.75 + index * 0.1, 0.6, pitch, pitch]);

/** A second tap within this is the same tap, and takes nothing off again. */
const DOUBLE_TAP = 600;

let door = "wardrobe";
let lastTap = { present: "", time: 0 };

/** @param {Looks} looks */
function dressed({ portrait, plane, trail, die }) {
  const scraps = trail ? [1, 2, 3, 4].map((index) => picture(trail, `mark scrap scrap-${index}`)) : [];
  return html(
    "div",
    { class: "dressed" },
    ...scraps,
    picture(plane, "mark own-plane"),
    picture(portrait, "own-face"),
    die && picture(die, "mark own-die"),
  );
}

/** @param {Keepsake} keepsake */
function figure({ image, name }, className = "") {
  const shape = image.includes("-postcard") ? "postcard" : "";
  return html(
    "figure",
    { class: `${className} ${shape && "with-postcard"}` },
    picture(image, shape),
    html("figcaption", {}, name),
  );
}

/** @param {Earned[]} all */
function collected(all) {
  return html(
    "div",
    { class: "collected" },
    ...all.map(({ keepsake, isOwned }) => figure(keepsake, isOwned ? "" : "to-come")),
  );
}

/**
 * @param {Hangar} hangar
 * @param {OnDeed} onDeed
 */
function wardrobe({ shelves, words }, onDeed) {
  const rows = shelves.map((shelf) =>
    shelf.map(({ present, keepsake, isOwned, isWorn }) => {
      if (!isOwned) return picture(keepsake.image, "outline");
      const attributes = {
        "data-present": present,
        "data-sends": "",
        "aria-label": keepsake.name,
        "aria-pressed": String(isWorn),
      };
      const change = () => {
        const isRepeat = lastTap.present === present && performance.now() - lastTap.time < DOUBLE_TAP;
        lastTap = { present, time: performance.now() };
        if (!isRepeat) onDeed({ deed: isWorn ? "take-off" : "wear", present });
      };
      return key(attributes, change, picture(keepsake.image));
    }),
  );
  return [
    ...rows.map((row) => html("div", { class: "shelf" }, ...row)),
    html("p", { class: "small" }, words["photo-at-computer"]),
  ];
}

/** @param {Hangar} hangar */
function album({ album: pages, words }) {
  if (!pages?.length) return [html("p", {}, words["hangar-album-empty"])];
  return pages.map(({ title, pilots }) => {
    const steps = pilots.map(([place, colour, { image, name }]) =>
      html("span", { class: `posed posed-${place} ${colour}` }, picture(image), shortName(name)),
    );
    return html("figure", { class: "snapshot" }, html("div", {}, ...steps), html("figcaption", {}, title));
  });
}

/**
 * @param {Hangar} hangar
 * @param {OnDeed} onDeed
 * @param {() => void} onChange
 */
function showRooms(hangar, onDeed, onChange) {
  const { title, looks, wrapped, words, stickers } = hangar;
  rebuild(byId("hangar-stage"), [title, looks, wrapped], () => {
    const unwrap = () => onDeed({ deed: "unwrap", present: wrapped[wrapped.length - 1] });
    const label = { id: "waiting-gift", "data-sends": "", "aria-label": words["hangar-open"] };
    return [
      html("h2", {}, shortName(title)),
      dressed(looks),
      wrapped.length > 0 && key(label, unwrap, picture("box alone")),
    ];
  });
  const stick = stickerPage.bind(null, stickers, (present, spot) => onDeed({ deed: "stick", present, spot }));
  /** @type {[string, string, unknown, () => (Node | false)[]][]} */
  const rooms = [
    ["wardrobe", "hanger", hangar.shelves, () => wardrobe(hangar, onDeed)],
    // A sticker that has been moved is already in its place, and may be under a finger again.
    [
      "stickers",
      "sticker-page",
      stickers.map(({ present }) => present),
      () => [stick(), !stickers.length && html("p", {}, words["hangar-no-stickers"])],
    ],
    ["postcards", "postcard", hangar.postcards, () => [collected(hangar.postcards)]],
    ["badges", "trophy", hangar.badges.length > 0 && hangar.badges, () => [collected(hangar.badges)]],
    ["album", "album", hangar.album, () => album(hangar)],
  ];
  const open = rooms.filter(([, , contents]) => contents);
  const [shown, , contents, build] = open.find(([name]) => name === door) ?? open[0];
  rebuild(byId("hangar-doors"), [shown, open.length], () =>
    open.map(([name, image]) => {
      const enter = () => {
        door = name;
        onChange();
      };
      return key(
        { "aria-label": words[`hangar-${name}`], "aria-pressed": String(name === shown) },
        enter,
        picture(image),
      );
    }),
  );
  rebuild(byId("hangar-room"), [hangar.owner, shown, contents], () => [
    html("h3", {}, words[`hangar-${shown}`]),
    ...build(),
  ]);
}

/** @param {Unwrapped} unwrapped */
function showUnwrapping({ present, keepsake, looks, extras, spoken }) {
  const burst = [
    picture("rays", "mark rays"),
    picture(keepsake.image, "prize"),
    picture("box", "mark box"),
    picture("box-lid", "mark lid"),
  ];
  const isNew = rebuild(byId("hangar-stage"), present, () => [
    html("div", { class: "burst" }, ...burst),
    dressed(looks),
    html("h2", { role: "status" }, keepsake.name),
  ]);
  rebuild(byId("hangar-doors"), null, () => []);
  rebuild(byId("hangar-room"), extras, () => [
    html("div", { class: "collected extras" }, ...extras.map((extra) => figure(extra))),
  ]);
  if (!isNew) return;
  byId("hangar-stage").scrollIntoView();
  playTones(UNWRAPPING);
  setTimeout(() => sayAloud(spoken), 1400);
}

/**
 * @param {Hangar} hangar
 * @param {OnDeed} onDeed
 * @param {() => void} onChange
 * @param {() => void} onDone with the present that is open, or else with the hangar
 */
export function showHangar(hangar, onDeed, onChange, onDone) {
  const { unwrapped, words } = hangar;
  byId("hangar-stage").className = `${hangar.colour} ${unwrapped ? "unwrapping" : ""}`;
  if (unwrapped) showUnwrapping(unwrapped);
  else showRooms(hangar, onDeed, onChange);
  rebuild(byId("hangar-keys"), [hangar.owner, unwrapped?.present], () => {
    if (!unwrapped) return [key({ id: "close-hangar", class: "go", "data-fit": 0 }, onDone, words["hangar-done"])];
    const wear = () => {
      onDeed({ deed: "wear", present: unwrapped.present });
      onDone();
    };
    return [
      key({ id: "keep-present", "data-fit": 0, "data-slow": "" }, onDone, picture("box"), words["hangar-later"]),
      key(
        { id: "wear-present", class: "go", "data-fit": 0, "data-slow": "", "data-sends": "" },
        wear,
        picture(unwrapped.keepsake.image),
        words["hangar-wear"],
      ),
    ];
  });
}
