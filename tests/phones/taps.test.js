// No tap does what was not meant.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Computer, eventually, seeded } from "./computer.js";
import { launch, Phone } from "./phone.js";
import { CROWDED, REMOTE, SCENES } from "./scenes.js";

const browser = await launch();
after(() => browser.close());

/** The page's clock only moves when the test says so, so that a slow machine cannot stretch a pause. */
async function seated(context, line, seats = ["red"], options = {}) {
  const [computer, phones] = [new Computer(context), []];
  if (options.board) computer.write("board.toml", options.board);
  const link = await computer.serve(line);
  for (const seat of seats) {
    const phone = await Phone.open(context, browser, null, options);
    await phone.page.clock.install();
    await phone.page.goto(link);
    await phone.sit(seat);
    phones.push(phone);
  }
  for (const { page } of phones) await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  return { computer, link, phones, phone: phones[0] };
}

/** Time passes, with a chance for the computer to answer. */
async function wait(phone, milliseconds) {
  await sleep(120);
  await phone.page.clock.runFor(milliseconds);
}

const TASKS =
  "format = 2\nname = 'x'\ncells = 30\n[[tile]]\nname = 't'\neffect = 'task'\nsteps = [1, 2]\ntasks = ['Sing']";
const played = (computer) => computer.saved().actions;

for (const place of ["#die", "#news"]) {
  test(`tapping on and on at ${place} through a win starts nothing, and each phone keeps its podium`, async (context) => {
    const { computer, phones } = await seated(context, "--rules free --set head-start=red:98", ["red", "green"]);
    const [[red, green], spot] = [phones, await phones[0].middleOf(place)];
    await red.act("roll");
    for (let tap = 0; tap < 12; tap++) {
      await wait(red, 450);
      await red.touch(spot);
    }
    assert.deepEqual([computer.saved().winners, await red.page.isVisible("#again")], [["red"], true]);
    // The present has come to be where the news was, so that finger has opened it.
    assert.equal(await red.page.isVisible("#hangar"), place === "#news");
    if (place === "#news") {
      await wait(red, 1300);
      await red.tap("#keep-present");
    }
    await wait(red, 1300);
    await red.act("again");
    await green.page.locator("#go-on").waitFor();
    assert.deepEqual([await red.page.isVisible("#podium"), await green.page.isVisible("#podium")], [false, true]);
    await wait(green, 1300);
    await green.tap("#go-on");
    assert.ok(await green.page.isHidden("#podium"));
  });
}

for (const [what, next, options] of [
  ["roll the next die", "roll", "--actions 1"],
  ["start a new game", "again", "--seats human,easy,human --set head-start=green:28 --actions 1 --pace 0"],
]) {
  test(`the second of two taps on Done, 200 ms apart, does not ${what}`, async (context) => {
    const { computer, phones } = await seated(
      context,
      `--rules board.toml ${options}`,
      ["red", next === "roll" ? "green" : "yellow"],
      { board: TASKS },
    );
    const [[first, second], before] = [phones, computer.saved().text];
    const { x, y, width, height } = await second.page.locator("#done").boundingBox();
    await first.act("done");
    await second.page.locator("#done").waitFor({ state: "hidden" });
    await wait(second, 200);
    for (const share of [0.2, 0.85]) await second.touch({ x: x + width * share, y: y + height / 2 });
    await wait(second, 2000);
    assert.equal(computer.saved().text, before);
    await second.act(next);
    await eventually(() => computer.saved().text !== before);
  });
}

for (const [gap, scatter] of [
  [280, 60],
  [500, 0],
]) {
  test(`tapping round the die every ${gap} ms chooses no plane, and the finger is told to pause`, async (context) => {
    const line = "--rules classic --players 2 --set head-start=red:9 --actions 6_r2_5_r2_1_6_r3_1_r3_1 --seed 3";
    const { computer, phone } = await seated(context, line);
    const [{ x, y }, random, before] = [await phone.middleOf("#die"), seeded(5), played(computer).length];
    for (let tap = 0; tap < 8; tap++) {
      await phone.touch({ x: x + scatter * (2 * random() - 1), y: y + scatter * (random() - 0.5) });
      await phone.page.locator("#choice").waitFor();
      await wait(phone, gap);
      if (tap === 4) await phone.isTold("Stop tapping for a moment");
    }
    assert.equal(played(computer).length, before + 1);
  });
}

test("someone who is only eager gets their button at the next try but one", async (context) => {
  const { phones } = await seated(context, "--rules board.toml --seed 7", ["red", "green"], { board: TASKS });
  const [red, green] = phones;
  await red.act("roll");
  await green.page.locator("#done").waitFor();
  const done = await green.middleOf("#done");
  for (const pause of [100, 800, 800]) await wait(green, pause).then(() => green.touch(done));
  await red.page.locator("#task").waitFor({ state: "hidden" });
});

test("a finger that came down before a button appeared does not press it by lifting", async (context) => {
  const { computer, phones } = await seated(context, "--rules free --set head-start=red:98", ["red", "green"]);
  const [red, green] = phones;
  const [touch, finger] = [await green.page.context().newCDPSession(green.page), await green.middleOf("#news")];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
  await red.page.evaluate(() => document.querySelector("#die").click());
  await green.page.locator("#again").waitFor();
  await green.page.clock.runFor(1500);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await wait(green, 100);
  assert.deepEqual(computer.saved().winners, ["red"]);
});

for (const size of ["small", "usual"]) {
  test(`on a ${size} screen a first tap on the badge 1 shows plane 1's way, and a second plays it`, async (context) => {
    const { computer, phone } = await seated(context, CROWDED, ["red"], { size });
    const [before, badge] = [played(computer), await phone.middleOf('#board text:text-is("1")')];
    assert.ok(await phone.page.locator("#board.near").isVisible());
    await phone.touch(await phone.middleOf('[data-picks="r2"]'));
    await phone.touch(badge);
    assert.match((await phone.page.locator("h1, #question").allTextContents()).join(), /^Tap it again!,Plane 1/);
    assert.ok((await phone.page.locator("#way polyline").count()) > 0);
    await wait(phone, 300);
    assert.deepEqual(played(computer), before);
    await phone.touch(badge);
    await eventually(() => played(computer).length > before.length);
    assert.equal(played(computer).at(-1), "r1");
  });
}

test("either plane of a glowing stack picks it, and its landing plays it", async (context) => {
  const { computer, phone } = await seated(
    context,
    "--rules classic --players 2 --set third-six=plays --actions 6_6_r2_6",
  );
  for (const piece of ["r1", "r2"]) {
    await phone.touch(await phone.middleOf('[data-picks="r3"]'));
    await phone.touch(await phone.middleOf(`[data-piece="${piece}"] .counter`));
    assert.equal(await phone.page.getAttribute(".option.lit", "data-act"), "r1");
  }
  await phone.touch(await phone.middleOf("#way circle >> nth=0"));
  await eventually(() => played(computer).at(-1) === "r1");
});

test("a way shows whoever would be hit, and a target is picked on the board too", async (context) => {
  const { phone } = await seated(context, SCENES.hit.line);
  await phone.touch(await phone.middleOf('[data-picks="r1"]'));
  assert.ok(await phone.page.isVisible('#way [href="art/burst"]'));
  const aiming = await seated(context, SCENES.targets.line, ["red"], { board: SCENES.targets.board, size: "small" });
  for (let tap = 0; tap < 2; tap++) await aiming.phone.touch(await aiming.phone.middleOf('[data-picks="y1"]'));
  await eventually(() => played(aiming.computer).at(-1) === "y1");
});

test("a double tap on Leave only leaves, and no tap on a free seat's card takes it", async (context) => {
  const { phone } = await seated(context, "--rules free");
  const { x, y, width, height } = await phone.page.locator('[data-seat="green"]').boundingBox();
  await phone.touch({ x: x + width - 6, y: y + height / 4 });
  await wait(phone, 1000);
  assert.deepEqual(await phone.seats(), ["red"]);
  await phone.tap("#open-seats");
  await wait(phone, 1000);
  const leave = await phone.middleOf("[data-leave]");
  await phone.touch(leave);
  await phone.page.locator('[data-act="sit:red"]').waitFor();
  await wait(phone, 250);
  await phone.touch(leave);
  await wait(phone, 1000);
  assert.deepEqual(await phone.seats(), []);
});

test("while it is cut off nothing looks live, and a tap says why at once", async (context) => {
  const { computer, phone } = await seated(context, CROWDED);
  await computer.kill(computer.server);
  await phone.page.locator("body.cut-off").waitFor();
  assert.equal(await phone.page.locator("button:is([data-act], [data-sends]):is(:enabled, :not(.off))").count(), 0);
  await phone.touch(await phone.middleOf('[data-picks="r1"]'));
  await phone.isTold("Reconnecting...");
});

test("Back closes the log and the remote die, which also has a key for it", async (context) => {
  const computer = new Computer(context);
  const phone = await Phone.open(context, browser, await computer.serve(REMOTE));
  await phone.sit("red");
  const back = () => phone.page.evaluate(() => history.back());
  for (const [opener, opened, close] of [
    ["#open-book", "#book", back],
    ["#open-book", "#book", () => phone.tap("#close-book")],
    ["#remote", "#choice", back],
    ["#remote", "#choice", () => phone.tap("#close-remote")],
  ]) {
    await phone.tap(opener);
    await close();
    await phone.page.locator(opened).waitFor({ state: "hidden" });
    await eventually(() => phone.page.evaluate(() => history.state === null));
  }
  assert.deepEqual([phone.page.url(), played(computer)], [computer.link, ["6", "2"]]);
});

test("a tap on a tile or an item says what it does", async (context) => {
  const { phone } = await seated(context, REMOTE);
  await phone.touch(await phone.middleOf('[data-seat="red"] .mark-remote'));
  await phone.isTold("Remote-control die: pick any number");
  await phone.touch(await phone.middleOf('#ground [href="art/banana"] >> nth=-1'));
  await phone.isTold(/Banana.*: back \d/);
});

test("the keyboard finds each next button, and a held key does not start the next game", async (context) => {
  const computer = new Computer(context);
  const phone = await Phone.open(context, browser, await computer.serve("--rules free --set head-start=red:98"));
  await phone.sit("red");
  await phone.page.locator("#die:focus").waitFor();
  await phone.page.keyboard.down("Enter");
  await phone.page.locator("#again:focus").waitFor();
  await phone.page.keyboard.down("Enter");
  await phone.page.keyboard.up("Enter");
  await sleep(200);
  assert.deepEqual(computer.saved().winners, ["red"]);
  await phone.page.keyboard.press("Enter");
  await eventually(() => computer.saved().winners.length === 0);
});
