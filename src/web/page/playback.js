// Plays each table's beats in turn, and catches up when the game runs ahead.

import { wantsNoMotion } from "./dom.js";

/** @import { Beat, Table } from "./messages" */

/** With more moves than this waiting, they are not worth watching. */
const MOST_BEHIND = 4;
const HURRIED = 0.3;

export class Playback {
  /**
   * @param {(beat: Beat, table: Table, duration: number) => (progress: number) => void} beginBeat
   * @param {() => void} onRest
   */
  constructor(beginBeat, onRest) {
    this.beginBeat = beginBeat;
    this.onRest = onRest;
    /** @type {{ beat: Beat, table: Table }[]} */
    this.waiting = [];
    this.frame = 0;
    this.isHurried = false;
    // A hidden page is given no frames.
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  get isPlaying() {
    return this.frame !== 0;
  }

  get movesBehind() {
    return new Set(this.waiting.map(({ table }) => table)).size;
  }

  /** @param {Table} table */
  add(table) {
    this.waiting.push(...table.beats.map((beat) => ({ beat, table })));
    if (document.hidden || wantsNoMotion() || this.movesBehind > MOST_BEHIND) this.skip();
    else if (!this.isPlaying) this.playNext();
  }

  hurry() {
    this.isHurried = this.isPlaying;
  }

  skip() {
    cancelAnimationFrame(this.frame);
    this.waiting = [];
    this.playNext();
  }

  playNext() {
    const isBehind = this.movesBehind > 1;
    const next = this.waiting.shift();
    if (!next) {
      this.frame = 0;
      this.isHurried = false;
      this.onRest();
      return;
    }
    const duration = Math.max(1, next.beat.milliseconds * (isBehind || this.isHurried ? HURRIED : 1));
    const start = performance.now();
    const step = () => {
      const progress = (performance.now() - start) / duration;
      if (progress >= 1) return this.playNext();
      show(progress);
      this.frame = requestAnimationFrame(step);
    };
    this.frame = requestAnimationFrame(step);
    const show = this.beginBeat(next.beat, next.table, duration);
    show(0);
  }
}
