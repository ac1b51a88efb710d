// The tour, its presents and its scenery, on phones.

import assert from "node:assert/strict";

import { after, test } from "node:test";
import { Computer, eventually, seeded } from "./computer.js";
import { launch, Phone, playOut } from "./phone.js";
import { LAST_STOP_ROLL } from "./scenes.js";

const browser = await launch();
after(() => browser.close());

const faceOf = (phone, seat) => phone.page.getAttribute(`[data-seat="${seat}"] .portrait img`, "src");

test("a stop is played to its end, and the present is worn at the next on every phone", async (context) => {
  const link = await new Computer(context).serve("--rules tour-1 --pace 0 --seed 1");
  const [mei, dad] = [await Phone.open(context, browser, link), await Phone.open(context, browser, link)];
  await Promise.all([mei.sit("red", "Mei"), dad.sit("green")]);
  await playOut([mei, dad], seeded(1));
  await mei.tap("#gift");
  await mei.page.locator("#hangar", { hasText: "A postcard from The Great Wall" }).waitFor();
  await mei.tap("#wear-present");
  await mei.page.locator("#gift").waitFor({ state: "hidden" });
  await mei.act("fly-on");
  await eventually(async () => (await dad.page.title()).endsWith("Panda Bamboo"));
  assert.match(await faceOf(dad, "red"), /with%20hat-/);

  // He was still at the podium, and his box is still there.
  await dad.tap(".step.green");
  await dad.tap("#keep-present");
  await dad.tap(".step.green");
  await dad.page.locator('[data-present][aria-pressed="false"]').waitFor();
  assert.doesNotMatch(await faceOf(dad, "green"), /hat-/);
});

test("a present that was left waits behind her face, and Back leaves the hangar", async (context) => {
  const phone = await Phone.open(context, browser, await new Computer(context).serve(LAST_STOP_ROLL));
  await phone.sit("red");
  await phone.act("roll");
  await phone.act("fly-on");
  await phone.page.locator("#podium").waitFor({ state: "hidden" });
  await phone.tap('[data-seat="red"] .portrait');
  await phone.tap("#waiting-gift");
  await phone.tap("#wear-present");
  await phone.tap('[data-present][aria-pressed="true"]');
  await phone.page.locator('[data-present][aria-pressed="false"]').waitFor();
  await phone.page.goBack();
  await phone.page.locator("#hangar").waitFor({ state: "hidden" });
});

test("her own picture is her face, and a sticker stays where it is put", async (context) => {
  const computer = new Computer(context);
  computer.takeInFamily("v4");
  const phone = await Phone.open(context, browser, await computer.serve("--rules tour-1 --name Mei --seed 1"));
  await phone.sit("red");
  const middleOfFace = await phone.page.$eval('[data-seat="red"] .portrait img', async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(64, 64).getContext("2d");
    canvas.drawImage(image, 0, 0, 64, 64);
    return canvas.getImageData(32, 40, 1, 1).data[3];
  });
  assert.equal(middleOfFace, 255);
  const sticker = phone.page.getByRole("img", { name: "Panda sticker" });
  for (const left of ["30%", "34%"]) {
    await phone.tap('[data-seat="red"] .portrait');
    await phone.press("Stickers");
    assert.equal(await sticker.evaluate(({ style }) => style.left), left);
    await sticker.press("ArrowRight");
    await phone.tap("#close-hangar");
    await phone.page.reload();
  }
});

test("scenery plays when it is touched, and comes back to rest", async (context) => {
  const link = await new Computer(context).serve("--rules tour-2 --seed 1");
  const phone = await Phone.open(context, browser, link, { motion: true });
  await phone.sit("red");
  const key = (await phone.page.getAttribute("#painting", "href")).split("/")[1];
  const [{ parts }] = await (await fetch(new URL(`toys/${key}`, phone.page.url()))).json();
  await phone.touch(await phone.onBoard(parts[0].frames[0]));
  const places = () => phone.page.$$eval("#toys image", (images) => images.map((it) => it.getAttribute("transform")));
  const isAtRest = async () => {
    const seen = await places();
    return (
      seen.length > 0 && parts.every(({ frames: [[x, y]] }, index) => seen[index].startsWith(`translate(${x} ${y})`))
    );
  };
  await phone.page.locator("#toys").waitFor({ state: "attached" });
  await eventually(async () => !(await isAtRest()), "it moved");
  await eventually(isAtRest, "it rested");
});
