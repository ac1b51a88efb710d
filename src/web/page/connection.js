// Keeps a socket to the computer, through locks, lost Wi-Fi and restarts.

import { artUrl } from "./dom.js";
import { phoneToken } from "./storage.js";

/** @import { ToComputer, ToPage } from "./messages" */
/** @typedef {"offline" | "full" | "expired"} Outage */

const HEARTBEAT = 5000;
/** A socket that has lost its Wi-Fi does not say so. It just never answers. */
const PATIENCE = 4000;
const FIRST_RETRY = 200;
const LONGEST_RETRY = 2500;
const TABLE_IS_FULL = 1013;

/** @type {Map<string, HTMLImageElement>} */
const fetchedPictures = new Map();

/**
 * Fetches each picture that a message names, so that it is there when its moment comes.
 * @param {string} key
 * @param {unknown} value
 */
function fetchPictures(key, value) {
  if ((key === "picture" || key === "face") && typeof value === "string" && !fetchedPictures.has(value)) {
    const image = new Image();
    image.src = artUrl(value);
    fetchedPictures.set(value, image);
  }
  return value;
}

export class Connection {
  /**
   * @param {string} language
   * @param {(message: ToPage) => void} onMessage
   * @param {(outage: Outage) => void} onOutage
   */
  constructor(language, onMessage, onOutage) {
    this.language = language;
    this.onMessage = onMessage;
    this.onOutage = onOutage;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.retryAfter = FIRST_RETRY;
    this.retry = 0;
    this.deadline = 0;
    setInterval(() => this.send({ type: "ping" }), HEARTBEAT);
    const check = () => (this.socket ? this.send({ type: "ping" }) : this.dial());
    addEventListener("online", check);
    addEventListener("offline", () => this.send({ type: "ping" }));
    document.addEventListener("visibilitychange", () => document.hidden || check());
    this.dial();
  }

  /** @param {ToComputer} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (message.type === "ping") this.expectAnswer();
  }

  expectAnswer() {
    this.deadline ||= window.setTimeout(() => this.hangUp("offline"), PATIENCE);
  }

  stopExpecting() {
    clearTimeout(this.deadline);
    this.deadline = 0;
  }

  dial() {
    clearTimeout(this.retry);
    const url = new URL(`socket?phone=${phoneToken()}&lang=${this.language}`, location.href);
    this.socket = new WebSocket(url.href.replace(/^http/, "ws"));
    this.socket.onmessage = (event) => {
      this.stopExpecting();
      this.retryAfter = FIRST_RETRY;
      this.onMessage(JSON.parse(event.data, fetchPictures));
    };
    this.socket.onclose = (event) => this.hangUp(event.code === TABLE_IS_FULL ? "full" : "offline");
    this.expectAnswer();
  }

  /** @param {Outage} outage */
  async hangUp(outage) {
    if (!this.socket) return;
    this.stopExpecting();
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
    this.retry = window.setTimeout(() => this.dial(), this.retryAfter);
    this.retryAfter = Math.min(2 * this.retryAfter, LONGEST_RETRY);
    this.onOutage(outage);
    // A socket is not told why it was turned away, but a plain request is.
    const answer = await fetch(`words/${this.language}`, { method: "HEAD" }).catch(() => null);
    // A tunnel may answer 404 too, while the computer is off.
    if (answer?.headers.has("x-no-such-link")) this.onOutage("expired");
  }
}
