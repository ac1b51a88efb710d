// The page shows what the computer sends and passes on taps. It knows no rules.

import { tileAt } from "./aim.js";
import { watchScreen } from "./arrange.js";
import { showBoard, showPieces, stageBeat } from "./board.js";
import { scrollLogToEnd, showRules, showScore } from "./book.js";
import { Connection } from "./connection.js";
import { closeRemote, focusControls, hasPicked, hasRemoteOpen, listenToControls, showControls } from "./controls.js";
import { countOn, isOnNextCell, showCount } from "./count.js";
import { knowPips, markFaces, showRoll, showWaiting, throwDie } from "./die.js";
import { byId, forgetWhatIsBuilt, html, plain, rebuild, say } from "./dom.js";
import { fitText } from "./fit.js";
import { guardControls, listenForTaps } from "./guard.js";
import { cardCode, toyCode } from "./later.js";
import { showLog, speak, trimLog } from "./log.js";
import { MenuSheet } from "./menu.js";
import { placeSheetsAnew, showLastingNotice, showPassingNotice } from "./notice.js";
import { Playback } from "./playback.js";
import { showNews, showPlayers } from "./players.js";
import { showGift, showPodium } from "./podium.js";
import { offerReactions, showReaction } from "./reactions.js";
import { SeatsSheet, showSwapQuestion } from "./seats.js";
import { catchBack, listenToSheets, showSheet, showThatThereIsMore } from "./sheets.js";
import { showSky } from "./sky.js";
import { chime, fanfare, playTones } from "./sound.js";
import { recall, remember } from "./storage.js";
import { showTask } from "./task.js";
import { Visit } from "./visit.js";

/** @import { Outage } from "./connection.js" */
/** @import { Sheet } from "./sheets.js" */
/** @import { Beat, Board, Colour, Ending, Me, Still, Table, ToComputer, ToPage, Words } from "./messages" */
/** @typedef {Extract<ToComputer, { type: "act" }>} Tap */

/** A shorter outage is not worth a word. */
const UNNOTICED = 900;

/** The part of a moment that names its game. */
const gameOf = (/** @type {string} */ moment) => moment.split("-")[0];

export class Page {
  /**
   * @param {string} language
   * @param {Words} words
   */
  constructor(language, { reactions, pilots }) {
    /** @type {Board | null} */
    this.board = null;
    /** @type {Table | null} */
    this.table = null;
    /** @type {Colour[]} */
    this.seats = [];
    /** @type {Sheet | null} */
    this.sheet = null;
    /** False until a connection has brought a table, and again when it is lost. */
    this.isCurrent = false;
    /** @type {Outage} */
    this.outage = "offline";
    this.outageTimer = 0;
    /** The game that was last seen, and how it ended. */
    this.last = { game: "", ending: /** @type {Ending | null} */ (null) };
    /** The last game's, until this phone's owner leaves it. */
    this.keptPodium = /** @type {Ending | null} */ (null);
    this.hasAskedForNext = false;
    this.hasStartedGame = false;
    this.hasPlayed = false;
    /** What the phone last called its owner for: a seat's turn, or the end. */
    this.calledFor = "";
    /** @type {Colour | null} */
    this.shownUp = null;
    /** How much of the log has been shown. */
    this.told = 0;
    const [send, refresh] = [this.send.bind(this), this.refresh.bind(this)];
    this.playback = new Playback(this.beginBeat.bind(this), this.showAtRest.bind(this));
    this.connection = new Connection(language, this.hear.bind(this), this.lose.bind(this));
    this.seatsSheet = new SeatsSheet(pilots, send, refresh);
    this.menuSheet = new MenuSheet((next) => this.startNext({ type: "next", ...next }), refresh);

    this.visit = new Visit(send, (isOpen) =>
      isOpen === (this.sheet === "hangar") ? refresh() : this.openSheet(isOpen ? "hangar" : null),
    );

    watchScreen(() => {
      placeSheetsAnew();
      refresh();
    });
    listenForTaps(refresh, () => this.table && this.tellOutage());
    listenToControls(this.act.bind(this), refresh, this.tapBoard.bind(this));
    listenToSheets(() => (closeRemote() ? refresh() : this.openSheet(null)));
    offerReactions(reactions, (reaction) => {
      send({ type: "react", reaction });
      if (this.sheet) this.openSheet(null);
    });
    this.listenToKeys();
  }

  listenToKeys() {
    /** @type {(ids: string, onTap: () => void) => void} */
    const on = (ids, onTap) => ids.split(" ").forEach((id) => byId(id).addEventListener("click", onTap));
    on("open-seats book-seats watching unattended", () => this.openSheet("seats"));
    on("open-menu book-menu", () => this.openSheet("menu"));
    on("open-book", () => this.openSheet("book"));
    on("close-book close-menu stay", () => this.openSheet(null));
    // A name that a player has typed is not thrown away by Done.
    on("close-seats", () => {
      const hasAsked = this.seatsSheet.asksWhose;
      if (this.mine.length > 0 && !hasAsked) this.seatsSheet.save();
      if (hasAsked || !this.seatsSheet.asksWhose) this.openSheet(null);
    });
    on("agree", () => this.asker && this.send({ type: "move", seat: this.asker.colour }));
    on("book-hangar", () => this.visit.begin({ owner: this.visit.owners[0] }));
    on("gift", () => this.visit.collect(this.gifts));
    on("next-cell", () => this.countOut(false));
    on("go-on", () => {
      this.keptPodium = null;
      this.refresh();
    });
  }

  /**
   * A tap that the computer has not answered. It outlives a reload, and is sent again if its moment still stands.
   * @returns {Tap | null}
   */
  get tap() {
    return JSON.parse(recall("sessionStorage", "tap") || "null");
  }

  set tap(tap) {
    remember("sessionStorage", "tap", JSON.stringify(tap));
  }

  /** The seats that this phone can play just now. */
  get mine() {
    return (this.table?.seats ?? [])
      .filter((seat) => seat.isOpen && this.seats.includes(seat.colour))
      .map((seat) => seat.colour);
  }

  /** The task that is up, once its plane has been seen to land. */
  get task() {
    const task = this.table?.task;
    return task && (this.told > task.record + 1 || !this.playback.isPlaying) ? task : null;
  }

  /** The move that is being counted out, once its roll has been seen. */
  get count() {
    const count = this.table?.count;
    return count && this.told >= count.record && !this.keptPodium ? count : null;
  }

  get ownCount() {
    return this.count && this.mine.includes(this.count.seat) ? this.count : null;
  }

  /** @param {boolean} isAll */
  countOut(isAll) {
    const { table, ownCount } = this;
    if (table && ownCount && this.isCurrent)
      this.send({ type: "act", act: countOn(ownCount, isAll), moment: table.moment });
  }

  /** The buttons, if they are this phone's. */
  get offer() {
    const [offer, mine] = [this.task ? null : this.table?.offer, this.mine];
    const isMine = offer?.isForAnyone
      ? mine.length > 0
      : mine.some((it) => it === offer?.seat || it === offer?.standIn);
    return offer && isMine && !this.isCrewmatesTurn ? offer : null;
  }

  get isCrewmatesTurn() {
    return !!this.table?.onlyFor && this.table.onlyFor !== this.seatsSheet.me?.name;
  }

  /** Those of the podium that is in sight. Once the next game has begun, only their steps open them. */
  get gifts() {
    const ending = this.playback.isPlaying || this.task ? null : this.table?.ending;
    return ending?.podium.flatMap((step) => step.gifts) ?? [];
  }

  /** The seat that would like to swap with this phone's. */
  get asker() {
    const wish = this.table?.swaps.find(([, to]) => to === this.seatsSheet.me?.seat && this.mine.includes(to));
    return this.table?.seats.find((seat) => seat.colour === wish?.[0]);
  }

  /** What a phone without a seat has to be asked or told. It is, until its owner puts that away. */
  get question() {
    const me = this.seatsSheet.me;
    if (this.mine.length > 0 || this.keptPodium) return "";
    return me ? (me.aside ?? "") : "who";
  }

  /** @returns {Sheet | null} */
  get sheetInForce() {
    const isAsked = this.question !== "" && this.question !== recall("sessionStorage", "answered");
    return this.asker ? "swap" : (this.sheet ?? (isAsked ? "seats" : null));
  }

  /** @param {Sheet | null} sheet */
  openSheet(sheet) {
    if (this.sheetInForce === "swap") this.send({ type: "stay" });
    if (this.sheetInForce === "seats") remember("sessionStorage", "answered", this.question);
    this.sheet = sheet;
    this.visit.isWanted = sheet === "hangar";
    this.refresh();
    scrollLogToEnd();
  }

  /** @param {ToComputer} message */
  send(message) {
    this.connection.send(message);
  }

  /** @param {string} act */
  act(act) {
    if (act === "count") return this.countOut(true);
    if (!this.table || !this.isCurrent || this.tap) return;
    const isOnTask = ["done", "turn-task"].includes(act);
    /** @type {Tap} */
    const tap = { type: "act", act, moment: (isOnTask ? this.task : this.table)?.moment ?? "" };
    // These leave their buttons up if they are lost, to be tapped again.
    if (!isOnTask && !["hint", "stand-in"].includes(act)) this.tap = tap;
    [this.hasPlayed, this.keptPodium] = [true, null];
    if (act === "again" || act === "fly-on") this.startNext(tap);
    else this.send(tap);
    this.refresh();
  }

  /** Whoever asks for the next game has left the podium. */
  startNext(/** @type {ToComputer} */ message) {
    this.hasAskedForNext = true;
    this.send(message);
  }

  /** @param {DOMPoint} point */
  tapBoard(point) {
    if (this.ownCount && this.board) return isOnNextCell(point, this.ownCount, this.board) && this.countOut(false);
    const { board } = this;
    const toy = board?.toys.findIndex(([x, y, size]) => Math.hypot(point.x - x, point.y - y) < size * 0.5) ?? -1;
    /** @type {() => unknown} */
    const touch = () => toyCode(true, touch)?.touchToy(board?.key ?? "", toy);
    if (toy >= 0) return void touch();
    if (this.playback.isPlaying) return this.playback.hurry();
    const tile = board && tileAt(point, board);
    if (tile) showPassingNotice(tile.picture, tile.text);
  }

  /** @param {ToPage} message */
  hear(message) {
    switch (message.type) {
      case "board":
        if (!this.isCurrent) forgetWhatIsBuilt();
        // Its table follows, and nothing of the last one belongs on it.
        this.table = null;
        this.playback.skip();
        this.board = message;
        document.title = `${say("title")} · ${message.title}`;
        showBoard(message);
        showRules(message);
        markFaces(message.asks);
        break;
      case "hangar":
        // A podium that the table has left behind is not sent again.
        for (const gift of this.keptPodium?.podium.flatMap((step) => step.gifts) ?? []) {
          if (gift.owner === message.owner && !message.wrapped.includes(gift.wrapped ?? "")) gift.wrapped = null;
        }
        this.visit.hear(message);
        break;
      case "you":
        this.visit.owners = message.hangars;
        this.become(message.seats, message.me);
        break;
      case "table":
        this.follow(message);
        break;
      case "reaction":
        showReaction(message);
        break;
      case "refused":
        this.tap = null;
        this.hasAskedForNext = false;
        if (message.why !== "stale") showPassingNotice("stay", message.text);
        this.refresh();
        break;
      case "pong":
        break;
    }
  }

  /**
   * @param {Colour[]} seats
   * @param {Me | null} me
   */
  become(seats, me) {
    if (this.sheet === "seats" && seats.some((seat) => !this.seats.includes(seat))) this.sheet = null;
    if (seats.length > 0) remember("sessionStorage", "answered", "");
    this.seats = seats;
    this.seatsSheet.follow(me);
    // A table that goes with it is on its way, and the old one must not be seen with the new seats.
    setTimeout(() => this.refresh(), 100);
  }

  /** @param {Table} table */
  follow(table) {
    const wasCurrent = this.isCurrent;
    [this.table, this.isCurrent] = [table, true];
    clearTimeout(this.outageTimer);
    this.outageTimer = 0;
    showLastingNotice(table.trouble ?? "");
    this.tellNotice(table);
    this.followGame(table);
    const tap = this.tap;
    // A move that has gone on to another computer has been taken, though its moment still stands.
    if (tap?.moment !== table.moment || (wasCurrent && !table.offer)) this.tap = null;
    else if (!wasCurrent) this.send(tap);
    byId("splash").hidden = true;
    byId("table").hidden = false;
    if (wasCurrent) this.playback.add(table);
    else this.playback.skip();
    this.refresh();
  }

  /** What happened before the page was first opened is no news. */
  tellNotice(/** @type {Table} */ { notice }) {
    const last = recall("sessionStorage", "notice");
    remember("sessionStorage", "notice", String(notice?.id));
    if (notice && last !== "" && last !== String(notice.id)) showPassingNotice(notice.picture, notice.text);
  }

  /** @param {Table} table */
  followGame({ moment, ending, menu }) {
    const isNewGame = gameOf(moment) !== this.last.game;
    if (isNewGame) {
      if (this.last.game) playTones(this.board?.tune ?? []);
      this.keptPodium = this.hasAskedForNext ? null : (this.last.ending ?? this.keptPodium);
      [this.menuSheet.draft, this.hasStartedGame, this.hasAskedForNext] = [null, this.hasAskedForNext, false];
    }
    if (this.sheet === "menu" && (isNewGame || !menu)) this.sheet = null;
    if (ending) this.keptPodium = null;
    this.last = { game: gameOf(moment), ending };
  }

  /** @param {Outage} outage */
  lose(outage) {
    [this.isCurrent, this.outage] = [false, outage];
    this.refresh();
    // The page that is at an old link now says so, and asks for the new code.
    if (outage === "expired") location.reload();
    else if (outage !== "offline") this.tellOutage();
    else this.outageTimer ||= window.setTimeout(() => this.tellOutage(), UNNOTICED);
  }

  tellOutage() {
    if (this.outage !== "expired") showLastingNotice(say(`web-${this.outage}`));
    guardControls();
  }

  /**
   * @param {Beat} beat
   * @param {Table} table
   * @param {number} duration
   */
  beginBeat(beat, table, duration) {
    this.showStill(beat.still, table);
    this.refresh();
    if (beat.still.turn !== this.calledFor) this.calledFor = "";
    if (beat.throw) throwDie(beat.throw, duration);
    else if (beat.still.roll) showRoll(beat.still.roll);
    return stageBeat(beat);
  }

  /**
   * @param {Still} still
   * @param {Table} table
   */
  showStill(still, table) {
    [this.shownUp, this.told] = [still.turn, still.told];
    const isMine = still.turn !== null && this.mine.length === 1 && this.mine[0] === still.turn;
    const ending = still.turn === null && !this.task ? table.ending : null;
    const news = this.keptPodium?.title ?? this.task?.title ?? still.heading ?? table.ending?.title ?? [];
    const isCrews = table.seats.some((seat) => seat.colour === still.turn && seat.isCrew);
    const isForAnother = this.isCrewmatesTurn || (isCrews && !table.onlyFor);
    const usual = isMine && !isForAnother && !this.task && !this.keptPodium ? say("web-your-turn") : plain(news);
    const heading = hasPicked(table.moment) ? say("web-tap-again") : usual;
    rebuild(byId("heading"), heading, () => [html("span", {}, heading)]);
    const colour = this.keptPodium?.winners[0] ?? this.task?.colour ?? still.turn ?? table.ending?.winners[0];
    byId("heading").className = colour ?? "";
    if (ending) document.body.dataset.winners = ending.winners.join(" ");
    else delete document.body.dataset.winners;
    if (this.board) showSky(still.sky, this.board);
    showPieces(still);
    knowPips(still.players);
    showPlayers(table.seats, still, this.mine, ({ owner }) => this.visit.begin({ owner: owner ?? "" }));
    showScore(table.seats, still);
    showNews(still.news, this.board?.title ?? "");
    showLog(table.log, still.told, this.board?.rules[0] ?? []);
    showPodium(this.keptPodium ?? ending, (gifts) => this.visit.collect(gifts));
  }

  showAtRest() {
    const { table } = this;
    if (!table) return;
    this.refresh();
    if (table.isMidMove && table.still.roll) showRoll(table.still.roll);
    else if (table.still.lit) showWaiting(table.still.lit);
    const up = this.offer?.isForAnyone === false ? this.offer.seat : "";
    const cause = table.ending ? "end" : up;
    if (cause !== this.calledFor && cause === "end") fanfare();
    if (cause !== this.calledFor && up) {
      chime();
      speak(this.mine.length === 1 ? say("web-your-turn") : plain(table.still.heading ?? []));
    }
    this.calledFor = cause;
  }

  /** @param {Table} table */
  showSheets(table) {
    const { mine, sheetInForce: sheet } = this;
    showSheet(sheet);
    this.seatsSheet.show(table, mine, {
      isOpen: sheet === "seats",
      offersSpareSeats: !this.hasPlayed && !table.ending,
    });
    showSwapQuestion(this.asker);
    if (sheet === "menu" && table.menu) this.menuSheet.show(table.menu, table.moment);
    if (sheet === "hangar") this.visit.show();
    byId("book-hangar").hidden = this.visit.owners.length === 0;
    byId("book-menu").hidden = !table.menu || (mine.length === 0 && !this.hasStartedGame);
  }

  /** Brings all but a motion that is being played up to date. */
  refresh() {
    const { table, mine } = this;
    if (!table) return;
    const isStill = !this.playback.isPlaying;

    if (isStill) this.showStill(table.still, table);
    const task = this.keptPodium ? null : this.task;
    showTask(task);
    showGift(this.visit.wrappedAmong(this.gifts));
    const card = isStill && !this.keptPodium ? table.card : null;
    const answer = (/** @type {string} */ act) => this.send({ type: "act", act, moment: card?.moment ?? "" });
    cardCode(!!table.card, () => this.refresh())?.showCard(card, this.offer && answer, () => this.refresh());
    if (this.board) showCount(this.count, !!this.ownCount, this.board);
    this.showSheets(table);
    showControls({
      table,
      cell: this.board?.cell ?? 0,
      // Only the die can be used without the board.
      offer: isStill && !table.card && (!this.keptPodium || this.offer?.mayRoll) ? this.offer : null,
      task,
      isSeated: mine.length > 0,
      isStill,
      counts: !!this.ownCount,
      keepsPodium: !!this.keptPodium,
      // Not while the last person's own finish is still being shown.
      mayFinish:
        mine.length > 0 &&
        !this.task &&
        table.mayFinish &&
        !table.seats.some((seat) => seat.isOpen && seat.colour === this.shownUp),
      mayUndo: mine.some((seat) => seat === table.undoer),
      isAnswered: !this.tap,
    });
    trimLog();
    fitText();
    showThatThereIsMore();
    guardControls(this.isCurrent);
    // From the very first question, Back leaves the page.
    const isFirstQuestion = !this.sheet && this.question === "who";
    catchBack((this.sheetInForce !== null && !isFirstQuestion) || hasRemoteOpen());
    if (!this.sheetInForce) focusControls();
    document.body.classList.toggle("cut-off", !this.isCurrent);
    document.body.dataset.moment = isStill && this.isCurrent ? table.moment : "";
  }
}
