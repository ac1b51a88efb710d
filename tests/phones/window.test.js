// The real window as the table.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Computer, eventually, seeded } from "./computer.js";
import { launch, moveOnce, Phone, playOut } from "./phone.js";
import { AUTOSAVE, Window } from "./window.js";

const browser = await launch();
after(() => browser.close());

async function scanned(context, window, clicks = ["Play on phones"]) {
  for (const label of clicks) await window.click(label);
  const phone = await Phone.open(context, browser, await window.scan());
  window.press("Escape");
  return phone;
}

test("the code on the screen leads to a seat, and a phone and the mouse share a game through a kill", async (context) => {
  const computer = new Computer(context);
  let window = await Window.open(computer, "--seed", "7");
  assert.ok(!window.isListening);
  const phone = await scanned(context, window);
  assert.ok(window.isListening);
  await phone.sit("green", "奶奶");
  const count = () => computer.saved(AUTOSAVE).actions.length;
  const rollByMouse = async (before = count()) => {
    await window.click("Roll the die");
    await eventually(() => count() > before);
  };

  await rollByMouse();
  await phone.agreesWith(computer, AUTOSAVE);
  await phone.act("roll");
  await eventually(() => count() === 2);
  // The computer can play the phone's seat too.
  assert.equal(computer.saved(AUTOSAVE).turn, "green");
  await rollByMouse();
  await phone.agreesWith(computer, AUTOSAVE);

  await computer.kill(window.child);
  window = await Window.open(computer);
  while (computer.saved(AUTOSAVE).turn === "red") await rollByMouse();
  await moveOnce([phone], seeded(1));
  await phone.agreesWith(computer, AUTOSAVE);
  assert.match(computer.saved(AUTOSAVE).text, /colour = "green"\nplayer = "human"\nname = "奶奶"/);
});

test("a phone plays a computer to the end and into the next game while the window is minimised", async (context) => {
  const computer = new Computer(context);
  computer.start("openbox", []);
  await computer.serve("--rules lucky --seats human,normal --set head-start=red:80,green:80 --seed 1");
  await computer.kill(computer.server);
  const window = await Window.open(computer, "game.fxq");
  const phone = await scanned(context, window);
  await phone.sit("red");
  window.xdotool("windowminimize", "--sync");
  await playOut([phone], seeded(1));
  await phone.agreesWith(computer, AUTOSAVE);
  await phone.act("again");
  await eventually(async () => !(await phone.look()).winners);
  await moveOnce([phone], seeded(1));
});

test("in a game between computers, a phone plays this computer's seat", async (context) => {
  const computer = new Computer(context);
  const rules = "--rules lucky --set head-start=red:85,green:85";
  const invitation = await computer.host(`${rules} --seats normal,guest --pace 0`);
  const window = await Window.open(computer);
  await window.click("Game");
  await window.click("Join a network game...");
  await window.type("Invitation", invitation);
  window.press("Return");
  await eventually(() => computer.saved(AUTOSAVE).text.includes("share "));
  await window.find("--text", "'s turn");
  const phone = await scanned(context, window, ["Game", "Play on phones"]);
  assert.ok(await phone.page.locator('[data-act="sit:red"]').isDisabled());
  await phone.sit("green");
  await playOut([phone], seeded(1));
  assert.deepEqual([(await phone.look()).winners], computer.saved().winners);
});
