// This phone's visit to a hangar. The computer sends the hangar afresh in answer to each deed.

import { hangarCode } from "./later.js";

/** @import { Gift, Hangar, HangarVisit, ToComputer } from "./messages" */

export class Visit {
  /**
   * @param {(message: ToComputer) => void} send
   * @param {(isOpen: boolean) => void} onChange
   */
  constructor(send, onChange) {
    this.send = send;
    this.onChange = onChange;
    /** Those whose hangars this phone may open. @type {string[]} */
    this.owners = [];
    /** @type {Hangar | null} */
    this.hangar = null;
    /** It has been asked for, and not closed since. */
    this.isWanted = false;
    /** It has been opened only for a present. */
    this.isBrief = false;
  }

  /** Says whether this phone may. */
  begin(/** @type {HangarVisit} */ visit) {
    if (!this.owners.includes(visit.owner)) return false;
    [this.hangar, this.isWanted, this.isBrief] = [null, true, !!visit.deed];
    hangarCode(true, () => this.onChange(this.isWanted && !!this.hangar));
    this.send({ type: "hangar", ...visit });
    return true;
  }

  /** One that this phone may open. */
  wrappedAmong(/** @type {Gift[]} */ gifts) {
    return gifts.find(({ owner, wrapped }) => wrapped && this.owners.includes(owner));
  }

  /** Opens the present, or else its owner's hangar. */
  collect(/** @type {Gift[]} */ gifts) {
    const gift = this.wrappedAmong(gifts);
    if (gift?.wrapped) this.begin({ owner: gift.owner, deed: "unwrap", present: gift.wrapped });
    else gifts.some(({ owner }) => this.begin({ owner }));
  }

  /** @param {Hangar} hangar */
  hear(hangar) {
    this.hangar = hangar;
    if (this.isWanted) this.onChange(true);
  }

  show() {
    const { hangar } = this;
    if (!hangar) return;
    const leave = () => {
      const staysInside = !this.isBrief && !!this.hangar?.unwrapped;
      if (this.hangar) this.hangar.unwrapped = null;
      this.onChange(staysInside);
    };
    const send = (/** @type {Omit<HangarVisit, "owner">} */ deed) =>
      this.send({ type: "hangar", owner: hangar.owner, ...deed });
    hangarCode(false, () => {})?.showHangar(hangar, send, () => this.onChange(true), leave);
  }
}
