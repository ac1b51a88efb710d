// The sheet on which a phone picks the next game, its preset and its players.

import { artUrl, byId, flag, html, key, picture, rebuild, say, shortName } from "./dom.js";

/** @import { Entrant, Game, Menu, NextGame } from "./messages" */

const MOST_PLAYERS = 4;

/** @param {Entrant} entrant */
function looks({ name, portrait, isOnPhone, isRepeatable }) {
  return [
    html("span", { class: "portrait" }, picture(portrait), isOnPhone && picture("phone", "mark")),
    isRepeatable ? name : shortName(name),
    isOnPhone && html("span", { class: "for-readers" }, say("phones-here")),
  ];
}

export class MenuSheet {
  /**
   * @param {(next: NextGame) => void} onStart
   * @param {() => void} onChange
   */
  constructor(onStart, onChange) {
    /** It outlasts a look at the table, but not the game. */
    this.draft = /** @type {NextGame | null} */ (null);
    this.hasPickedPreset = false;
    this.onChange = onChange;
    byId("start").addEventListener("click", () => this.draft && onStart(this.draft));
  }

  /** @param {Partial<NextGame>} change */
  change(change) {
    if (this.draft) this.draft = { ...this.draft, ...change };
    this.onChange();
  }

  /**
   * @param {Menu} menu
   * @param {string} moment
   */
  show(menu, moment) {
    const current = menu.games.find(({ isCurrent }) => isCurrent) ?? menu.games[0];
    const together = menu.modes.find(({ isCurrent }) => isCurrent)?.together ?? null;
    this.hasPickedPreset &&= !!this.draft;
    const draft = (this.draft ??= { moment, game: current.key, preset: null, together, players: menu.playing });
    const playing = draft.players.flatMap((wanted) => menu.entrants.filter((entrant) => entrant.key === wanted));
    draft.players = playing.map((entrant) => entrant.key);
    const hasLittleOne = playing.some(({ isLittle }) => isLittle);
    const usual = menu.games.find((game) => game.key === draft.game)?.preset ?? null;
    if (!this.hasPickedPreset) draft.preset = hasLittleOne || menu.isLittle ? "little" : usual;
    this.showGames(menu, draft, hasLittleOne);
    this.showModes(menu, draft);
    this.showPlayers(menu, playing);
    byId("start").toggleAttribute("data-off", playing.length < 2 || playing.every(({ isComputer }) => isComputer));
  }

  /**
   * @param {Menu} menu
   * @param {NextGame} draft
   */
  showModes({ games, modes: all }, draft) {
    const cannotRace = games.some((game) => game.key === draft.game && game.isTogether);
    const modes = all.filter(({ together }) => together || !cannotRace);
    rebuild(byId("modes"), [modes, draft.together], () =>
      modes.map(({ together, image, text }) =>
        key(
          { class: "tile", "data-together": together, "aria-pressed": String(together === draft.together) },
          () => this.change({ together }),
          picture(image),
          text,
        ),
      ),
    );
  }

  /**
   * @param {Menu} menu
   * @param {NextGame} draft
   * @param {boolean} hasLittleOne
   */
  showGames({ games, presets }, draft, hasLittleOne) {
    const card = (/** @type {Game} */ { key: game, title, about, postcard }) =>
      key(
        { class: "tile", "data-game": game, "aria-pressed": String(game === draft.game), title: about },
        () => {
          // The little rules go from board to board.
          this.hasPickedPreset &&= this.draft?.preset === "little";
          this.change({ game });
        },
        html("img", { src: postcard ? artUrl(postcard) : `game/${game}`, alt: "", loading: "lazy" }),
        title,
      );
    rebuild(byId("games"), [games, draft.game], () =>
      [...games].sort((one, other) => Number(!one.postcard) - Number(!other.postcard)).map(card),
    );
    const hasOwnRules = !hasLittleOne && games.some((game) => game.key === draft.game && game.preset === null);
    const choices = [
      ...presets,
      ...(hasOwnRules ? [{ preset: null, image: "rules", text: say("web-own-rules") }] : []),
    ];
    rebuild(byId("presets"), [choices, draft.preset], () =>
      choices.map(({ preset, image, text }) =>
        key(
          { class: "tile", "data-preset": preset, "aria-pressed": String(preset === draft.preset) },
          () => {
            this.hasPickedPreset = true;
            this.change({ preset });
          },
          picture(image),
          text,
        ),
      ),
    );
  }

  /**
   * @param {Menu} menu
   * @param {Entrant[]} playing
   */
  showPlayers({ entrants }, playing) {
    const keys = playing.map((entrant) => entrant.key);
    rebuild(byId("playing"), playing, () =>
      playing.map((entrant, index) =>
        key(
          // One computer player may take the place of another just like it.
          {
            class: "tile lit removable",
            "data-means": keys.length,
            "aria-label": `${entrant.name}: ${say("web-remove")}`,
          },
          () => this.change({ players: keys.filter((_, other) => other !== index) }),
          ...looks(entrant),
        ),
      ),
    );
    const others = entrants.filter((entrant) => entrant.isRepeatable || !keys.includes(entrant.key));
    rebuild(byId("entrants"), [others, keys], () =>
      others.map((entrant) =>
        key(
          { class: "tile", "data-means": keys.length, "data-off": flag(keys.length >= MOST_PLAYERS) },
          () => this.change({ players: [...keys, entrant.key] }),
          ...looks(entrant),
        ),
      ),
    );
  }
}
