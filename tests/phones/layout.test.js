// Every scene at every size: nothing off the screen, covered or too small for a finger, and fit for a screen reader.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { Computer } from "./computer.js";
import { launch, Phone, SIZES } from "./phone.js";
import { SCENES } from "./scenes.js";

const browser = await launch();
after(() => browser.close());

function layoutFaults() {
  const within = document.querySelector(".sheet:not([hidden])") ?? document.body;
  const buttons = Array.from(within.querySelectorAll("button, input")).filter((it) => it.getClientRects().length > 0);
  const faults = buttons.flatMap((button) => {
    button.scrollIntoView({ block: "nearest" });
    const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
    const name = button.dataset.act ?? button.getAttribute("aria-label") ?? button.id;
    return [
      (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) && `${name} is off the screen`,
      !button.contains(document.elementFromPoint(left + width / 2, top + height / 2)) && `${name} is covered`,
      Math.min(width, height) < (button.className === "sit" ? 24 : 34) && `${name} is ${width} by ${height}`,
    ];
  });
  const board = document.querySelector("#board").getBoundingClientRect();
  const isSmall = Math.min(board.width, board.height) < 0.78 * Math.min(innerWidth, innerHeight, 700);
  return [
    ...faults,
    isSmall && "the board is small",
    document.documentElement.scrollWidth > innerWidth && "it scrolls",
  ].filter(Boolean);
}

for (const [name, { line, seat, then }] of Object.entries(SCENES)) {
  test(name, async (context) => {
    for (const locale of ["zh", "en"]) {
      const phone = await Phone.open(context, browser, await new Computer(context).serve(line), { locale });
      if (seat) await phone.sit(seat, locale === "zh" ? "爷爷奶奶外公外婆爸爸妈妈哥哥姐姐" : "W".repeat(16));
      await then?.(phone);
      await phone.page.waitForFunction(() => document.body.dataset.moment);
      for (const [size, [width, height]] of Object.entries(SIZES)) {
        await phone.page.setViewportSize({ width, height });
        assert.deepEqual(await phone.page.evaluate(layoutFaults), [], `${size} ${locale}`);
      }
      await phone.page.evaluate(axe.source);
      const { violations } = await phone.page.evaluate(() => window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 90))}`),
        [],
      );
    }
  });
}
