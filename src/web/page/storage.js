// What the page remembers. A browser may refuse to, and then it lasts until the page is closed.

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {Map<string, string>} */
const inMemory = new Map();

/**
 * @param {Place} place
 * @param {string} key
 */
export function recall(place, key) {
  try {
    return window[place].getItem(`flying-chess ${key}`) ?? inMemory.get(key) ?? "";
  } catch {
    return inMemory.get(key) ?? "";
  }
}

/**
 * @param {Place} place
 * @param {string} key
 * @param {string} value
 */
export function remember(place, key, value) {
  inMemory.set(key, value);
  try {
    window[place].setItem(`flying-chess ${key}`, value);
  } catch {
    // It is in memory.
  }
}

/** By which the computer knows this phone again. Each link has its own, so no other table learns it. */
export function phoneToken() {
  const key = `phone ${location.pathname}`;
  if (!recall("localStorage", key)) {
    const bytes = Array.from(crypto.getRandomValues(new Uint8Array(16)));
    remember("localStorage", key, bytes.map((byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("localStorage", key);
}
