// Strips of frames for the page's motions, in target/gallery/phones/. The page's clock is stepped.

import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Computer, eventually, TARGET } from "./computer.js";
import { launch, Phone } from "./phone.js";

const FRAMES = 16;
const folder = join(TARGET, "gallery/phones");
mkdirSync(folder, { recursive: true });
const browser = await launch();
after(() => browser.close());

/** The first roll of seed 7 is a 2. */
const FILMS = {
  cannon: { line: "--rules free --set head-start=red:38,green:70", seconds: 3.4 },
  pistol: { line: "--rules free --set head-start=red:30,green:56", seconds: 3.4 },
  banana: { line: "--rules free --set head-start=red:25,green:70", seconds: 2.4 },
  star: { line: "--rules free --set head-start=red:26,green:70", seconds: 2.4 },
  flight: { line: "--rules classic --players 2 --set head-start=red:16,blue:53", seconds: 4.6 },
  win: { line: "--rules party --set head-start=red:97,green:70", seconds: 4.4 },
};

for (const [name, { line, seconds }] of Object.entries(FILMS)) {
  test(name, async (context) => {
    const phone = await Phone.open(context, browser, null, { size: "small", locale: "zh", motion: true });
    await phone.page.clock.install();
    await phone.page.goto(await new Computer(context).serve(`${line} --seed 7`));
    await phone.sit("red", "小梅");
    const die = await eventually(async () => (await phone.look()).buttons[0]);
    await phone.page.clock.pauseAt(Date.now() + 1000);
    await phone.touch(die);
    await eventually(async () => !(await phone.look()).moment);
    const frames = [];
    while (frames.length < FRAMES) {
      frames.push(await phone.page.screenshot());
      await phone.page.clock.runFor(Math.round((1000 * seconds) / FRAMES));
    }
    const paths = frames.map((frame, index) => {
      const path = join(folder, `film-${name}-${String(index).padStart(2, "0")}.png`);
      writeFileSync(path, frame);
      return path;
    });
    execFileSync("montage", [...paths, "-tile", "8x", "-geometry", "+3+3", join(folder, `film-${name}.png`)]);
    paths.forEach((path) => rmSync(path));
  });
}
