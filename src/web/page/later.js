// Code that most visits do without is fetched when it is first needed.

import { html } from "./dom.js";

/**
 * Returns what gives the code, or null until it has come.
 * @template Code
 * @param {() => Promise<Code>} fetchCode
 * @param {string} [styleSheet]
 * @returns {(isNeeded: boolean, onArrival: () => void) => Code | null}
 */
export function later(fetchCode, styleSheet) {
  /** @type {Code | null} */
  let code = null;
  let isFetching = false;
  const fetchStyles = () => {
    const link = document.head.appendChild(html("link", { rel: "stylesheet", href: styleSheet }));
    return new Promise((resolve, reject) => ([link.onload, link.onerror] = [resolve, reject]));
  };
  return (isNeeded, onArrival) => {
    if (isNeeded && !code && !isFetching) {
      isFetching = true;
      Promise.all([fetchCode(), styleSheet && fetchStyles()]).then(
        ([arrived]) => {
          code = arrived;
          onArrival();
        },
        // A browser never fetches a module again once that has failed.
        () => setTimeout(() => (document.body.matches(".cut-off") ? (isFetching = false) : location.reload()), 2000),
      );
    }
    return code;
  };
}

export const cardCode = later(() => import("./card.js"), "card.css");
export const hangarCode = later(() => import("./hangar.js"), "hangar.css");
export const toyCode = later(() => import("./toys.js"));
