// Reloads, lost Wi-Fi and a computer that dies.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Computer, eventually, seeded, Wifi } from "./computer.js";
import { launch, moveOnce, Phone } from "./phone.js";

const browser = await launch();
after(() => browser.close());

test("no action is lost or doubled through 50 reloads, 50 cuts and 5 kills at random moments", async (context) => {
  const [computer, random, phones] = [new Computer(context), seeded(11), []];
  const wifi = await Wifi.to(context, await computer.serve("--rules classic --players 2 --set mercy=1 --seed 2"));
  for (const seat of ["red", "blue"]) {
    phones.push(await Phone.open(context, browser, wifi.link));
    await phones.at(-1).sit(seat);
  }
  const faults = {
    reload: (phone) => (random() < 0.7 ? phone : phones[Math.floor(random() * 2)]).page.reload(),
    cut: () => wifi.cut(),
    async kill() {
      await computer.kill(computer.server);
      await sleep(random() * 500);
      await computer.serve("game.fxq");
    },
  };
  const plan = Object.entries({ reload: 50, cut: 50, kill: 5 }).flatMap(([fault, count]) => Array(count).fill(fault));
  const shuffled = plan.map((fault) => [random(), fault]).sort(([one], [other]) => one - other);
  const taps = [];
  for (const [, fault] of shuffled) {
    // A slow line, so that the fault may come before the tap arrives, or before its answer does.
    wifi.delay = random() * 40;
    const { phone, act, moment } = await moveOnce(phones, random);
    await sleep(random() * 60);
    await faults[fault](phone);
    taps.push(act);
    // It is never tapped again.
    const next = moment.replace(/\d+$/, taps.length);
    await eventually(
      async () => (await Promise.all(phones.map((it) => it.look()))).every((look) => look.moment === next),
      `${fault}: ${next}`,
    );
  }
  assert.deepEqual(
    computer.saved().actions.map((action) => action.replace(/^\d$/, "roll")),
    taps,
  );
  for (const phone of phones) await phone.agreesWith(computer);
});

test("a tap into Wi-Fi that has silently gone is played once it is back", async (context) => {
  const computer = new Computer(context);
  const wifi = await Wifi.to(context, await computer.serve("--rules free --seed 1"));
  const phone = await Phone.open(context, browser, wifi.link);
  await phone.sit("red");
  wifi.goSilent();
  await phone.act("roll");
  await eventually(() => computer.saved().actions.length === 1);
  await phone.agreesWith(computer);
});

test("a page says when the computer is away, and has no buttons until it is back", async (context) => {
  const computer = new Computer(context);
  const phone = await Phone.open(context, browser, await computer.serve("--rules free"));
  await phone.sit("red", "Ann");
  await computer.kill(computer.server);
  await phone.page.getByText("Reconnecting...").waitFor();
  assert.deepEqual((await phone.look()).buttons, []);
  await computer.serve("game.fxq");
  await phone.act("roll");
  await phone.page.locator("#log").getByText("Ann rolls").waitFor();
});

test("a page outlasts a tunnel that says there is no such page while the computer is off", async (context) => {
  const computer = new Computer(context);
  const phone = await Phone.open(context, browser, await computer.serve("--rules free"));
  await phone.sit("red");
  await computer.kill(computer.server);
  let asked = 0;
  const tunnel = createServer((_, answer) => answer.writeHead(404, { connection: "close" }).end(String(asked++)));
  tunnel.listen(computer.port, "127.0.0.1");
  await eventually(() => asked >= 4);
  await new Promise((closed) => tunnel.close(closed).closeAllConnections());
  await computer.serve("game.fxq");
  await phone.act("roll");
  await eventually(() => computer.saved().actions.length === 1);
});
