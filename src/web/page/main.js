// The page shows what the computer sends and passes on taps. It knows no rules.

import { showBoard, showPieces, stageBeat } from "./board.js";
import { Connection } from "./connection.js";
import { focusControls, listenToControls, showControls } from "./controls.js";
import { showRoll, showWaiting, throwDie } from "./die.js";
import { byId, forgetWhatIsBuilt, plain, rebuild } from "./dom.js";
import { scrollLogsToEnd, showLog, showRules, speak } from "./log.js";
import { showNews, showPlayers } from "./players.js";
import { showPodium } from "./podium.js";
import { Playback } from "./playback.js";
import { offerReactions, showReaction } from "./reactions.js";
import { listenForSeats, showSeats } from "./seats.js";
import { listenToSheets, showLastingNotice, showPassingNotice, showSheet } from "./sheets.js";
import { chime, fanfare, prepareSound } from "./sound.js";
import { recall, remember } from "./storage.js";
import { showTask } from "./task.js";

/** @import { Outage } from "./connection.js" */
/** @import { Sheet } from "./sheets.js" */
/** @import { Beat, Board, Colour, Still, Table, ToComputer, ToPage, Words } from "./messages" */
/** @typedef {Extract<ToComputer, { type: "act" }>} Tap */

/** However short the motion, the second half of a double tap must find the buttons deaf. */
const REST = 400;
/** A shorter outage is not worth a word. */
const UNNOTICED = 900;

class Page {
  /**
   * @param {string} language
   * @param {Words} words
   */
  constructor(language, { words, reactions }) {
    this.words = words;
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
    /** The timer that ends the buttons' deafness. */
    this.resting = 0;
    /** What the phone last called its owner for: a seat's turn, or the end. */
    this.calledFor = "";
    /** @type {Colour | null} */
    this.shownUp = null;
    /** How much of the log has been shown. */
    this.told = 0;
    this.outageTimer = 0;
    this.playback = new Playback(
      (...beat) => this.beginBeat(...beat),
      () => this.showAtRest(),
    );
    this.connection = new Connection(
      language,
      (message) => this.hear(message),
      (outage) => this.lose(outage),
    );

    offerReactions(reactions, (reaction) => this.connection.send({ type: "react", reaction }));
    listenToControls(
      (act) => this.act(act),
      () => this.rest(),
    );
    listenForSeats((message) => this.connection.send(message));
    listenToSheets(() => this.openSheet(null));
    byId("open-seats").addEventListener("click", () => this.openSheet("seats"));
    byId("open-book").addEventListener("click", () => this.openSheet("book"));
    byId("board").addEventListener("click", () => {
      if (!this.playback.isPlaying) return;
      this.playback.hurry();
      this.rest();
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
    return task && this.told > task.record + 1 ? task : null;
  }

  /** The buttons, if they are this phone's. */
  get offer() {
    const offer = this.task ? null : this.table?.offer;
    return offer && (offer.isForAnyone ? this.mine.length > 0 : this.mine.includes(offer.seat)) ? offer : null;
  }

  /** A phone without a seat is asked, until it says that it only watches. */
  get sheetInForce() {
    const isAsked =
      this.mine.length === 0 && !recall("sessionStorage", "watching") && this.table?.seats.some((seat) => seat.isFree);
    return this.sheet ?? (isAsked ? "seats" : null);
  }

  /** @param {Sheet | null} sheet */
  openSheet(sheet) {
    if (this.sheetInForce === "seats") remember("sessionStorage", "watching", this.mine.length > 0 ? "" : "yes");
    this.sheet = sheet;
    this.rest();
    scrollLogsToEnd();
  }

  /** @param {string} act */
  act(act) {
    if (!this.table) return;
    /** @type {Tap} */
    const tap = { type: "act", act, moment: (this.task ?? this.table).moment };
    // A Done that is lost leaves its card up, to be tapped again.
    if (!this.task) this.tap = tap;
    this.connection.send(tap);
    this.connection.expectAnswer();
    this.rest();
  }

  /** After any tap that brings other buttons under the finger. */
  rest() {
    clearTimeout(this.resting);
    this.resting = window.setTimeout(() => {
      this.resting = 0;
      this.refresh();
    }, REST);
    this.refresh();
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
        document.title = `${this.words.title} · ${message.title}`;
        showBoard(message);
        showRules(message);
        break;
      case "you":
        if (this.isCurrent && message.seats.length > this.seats.length) {
          this.sheet = null;
          this.rest();
        }
        this.seats = message.seats;
        break;
      case "table":
        this.follow(message);
        break;
      case "reaction":
        showReaction(message);
        break;
      case "refused":
        this.tap = null;
        if (message.why !== "stale") showPassingNotice(message.text);
        this.refresh();
        break;
      case "pong":
        break;
    }
  }

  /** @param {Table} table */
  follow(table) {
    const wasCurrent = this.isCurrent;
    [this.table, this.isCurrent] = [table, true];
    clearTimeout(this.outageTimer);
    this.outageTimer = 0;
    showLastingNotice(table.trouble ?? "");
    const tap = this.tap;
    // A move that has gone on to another computer has been taken, though its moment still stands.
    if (tap?.moment !== table.moment || (wasCurrent && !table.offer)) this.tap = null;
    else if (!wasCurrent) this.connection.send(tap);
    byId("splash").hidden = true;
    byId("table").hidden = false;
    if (wasCurrent) this.playback.add(table);
    else this.playback.skip();
    this.refresh();
  }

  /** @param {Outage} outage */
  lose(outage) {
    this.isCurrent = false;
    this.refresh();
    // The page that is at an old link now says so, and asks for the new code.
    if (outage === "expired") location.reload();
    else this.outageTimer ||= window.setTimeout(() => showLastingNotice(this.words[`web-${outage}`]), UNNOTICED);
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
    const news = this.task?.title ?? still.heading ?? table.ending?.title ?? [];
    const heading = isMine && !this.task ? this.words["web-your-turn"] : plain(news);
    rebuild(byId("heading"), heading, () => [heading]);
    byId("heading").className = this.task?.colour ?? still.turn ?? table.ending?.winners[0] ?? "";
    showPieces(still);
    showPlayers(table.seats, still, this.mine, this.sheetInForce !== "seats", this.words);
    showNews(still.news, this.board?.title ?? "");
    showLog(table.log, still.told);
    showPodium(still.turn === null && !this.task ? table.ending : null);
  }

  showAtRest() {
    const { table, words } = this;
    if (!table) return;
    this.refresh();
    if (table.isMidMove && table.still.roll) showRoll(table.still.roll);
    else if (table.still.lit) showWaiting(table.still.lit);
    const up = this.offer?.isForAnyone === false ? this.offer.seat : "";
    const cause = table.ending ? "end" : up;
    if (cause !== this.calledFor && cause === "end") fanfare();
    if (cause !== this.calledFor && up) {
      chime();
      speak(this.mine.length === 1 ? words["web-your-turn"] : plain(table.still.heading ?? []));
    }
    this.calledFor = cause;
  }

  /** Brings all but a motion that is being played up to date. */
  refresh() {
    const { table, mine, sheetInForce: sheet } = this;
    if (!table) return;
    const isStill = !this.playback.isPlaying;
    if (isStill) this.showStill(table.still, table);
    showTask(this.task);
    showSheet(sheet);
    showSeats(sheet === "seats" ? table : null, mine, this.words);
    const isLive = this.isCurrent && !this.resting && !this.tap;
    showControls({
      offer: isStill ? this.offer : null,
      mayEndTask: mine.length > 0 && !!this.task,
      mayPlayAgain: isStill && !this.task && mine.length > 0 && !!table.ending?.mayPlayAgain,
      // Not while the last person's own finish is still being shown.
      mayFinish:
        mine.length > 0 &&
        !this.task &&
        table.mayFinish &&
        !table.seats.some((seat) => seat.isOpen && seat.colour === this.shownUp),
      isOver: isStill && !!table.ending,
      isLive,
    });
    if (isLive && !sheet) focusControls();
    document.body.dataset.moment = isStill && this.isCurrent ? table.moment : "";
  }
}

/**
 * @param {string} language
 * @returns {Promise<Words>}
 */
async function fetchWords(language) {
  for (;;) {
    const words = await fetch(`words/${language}`)
      .then((answer) => answer.json())
      .catch(() => null);
    if (words) return words;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

async function start() {
  const language = navigator.language.toLowerCase().startsWith("zh") ? "zh" : "en";
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  const words = await fetchWords(language);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words.words[element.getAttribute("data-label") ?? ""]);
  }
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = words.words[element.getAttribute("data-text") ?? ""];
  }
  prepareSound();
  return new Page(language, words);
}

start();
