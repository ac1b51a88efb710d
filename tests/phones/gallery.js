// Draws the page at every size, in both languages, into target/gallery/phones/. Names pick scenes.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Computer, TARGET } from "./computer.js";
import { launch, Phone, SIZES } from "./phone.js";
import { SCENES } from "./scenes.js";

const folder = join(TARGET, "gallery/phones");
const wanted = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const browser = await launch();
after(() => browser.close());

for (const [name, { line, seat, then }] of Object.entries(SCENES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  test(name, async (context) => {
    for (const locale of ["zh", "en"]) {
      const link = await new Computer(context).serve(line);
      const phone = await Phone.open(context, browser, link, { locale, scale: 2 });
      if (seat) await phone.sit(seat, locale === "zh" ? "小梅" : "Grandpa");
      await then?.(phone);
      for (const [size, [width, height]] of Object.entries(SIZES)) {
        await phone.page.setViewportSize({ width, height });
        await sleep(300);
        await phone.page.screenshot({ path: join(folder, `${name}-${size}-${locale}.png`) });
      }
    }
  });
}
