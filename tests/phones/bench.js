// Prints the figures of docs/performance.md. Everything is on loopback, and shares the machine's cores.

import { once } from "node:events";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Computer, eventually, seeded, Wifi } from "./computer.js";
import { launch, moveOnce, Phone } from "./phone.js";
import { Socket } from "./socket.js";
import { Window } from "./window.js";

const COLOURS = ["red", "yellow", "blue", "green"];
const TAPS = 200;

const browser = await launch();
after(() => browser.close());

function spread(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const at = (share) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms, of ${times.length}`;
}

async function windowsLink(computer, ...flags) {
  const window = await Window.open(computer, ...flags);
  await window.click("Play on phones");
  const link = await window.scan();
  window.press("Escape");
  return { window, link };
}

test("the first visit, as far as a seat", async (context) => {
  for (const game of ["free", "lucky", "sprint", "ring", "classic", "party"]) {
    const wifi = await Wifi.to(context, await new Computer(context).serve(`--rules ${game} --players 4`));
    const phone = await Phone.open(context, browser, wifi.link, { locale: "zh" });
    await phone.sit("red");
    await sleep(500);
    context.diagnostic(`${game}: ${Math.round(wifi.bytes / 1000)} KB, both ways`);
  }
});

async function timeTaps(context, link) {
  const [phones, random, times] = [[], seeded(1), []];
  for (const seat of COLOURS) {
    phones.push(await Phone.open(context, browser, link, { motion: true }));
    await phones.at(-1).sit(seat);
  }
  for (const { page } of phones) {
    await page.evaluate(() => {
      const now = () => performance.timeOrigin + performance.now();
      addEventListener("click", () => (window.tapped = now()), true);
      // The frame after the page has heard of a move is the first to show it.
      const shown = () => document.body.dataset.moment || requestAnimationFrame(() => (window.shown ??= now()));
      new MutationObserver(shown).observe(document.body, { attributeFilter: ["data-moment"] });
    });
  }
  const isStill = async () => (await Promise.all(phones.map((it) => it.look()))).every((look) => look.moment);
  while (times.length < 40) {
    await eventually(isStill);
    await sleep(100);
    await Promise.all(phones.map(({ page }) => page.evaluate(() => delete window.shown)));
    const { phone } = await moveOnce(phones, random);
    await sleep(400);
    const shown = await Promise.all(phones.map(({ page }) => page.evaluate(() => window.shown)));
    times.push(Math.max(...shown) - (await phone.page.evaluate(() => window.tapped)));
  }
  context.diagnostic(spread(times));
}

test("from a tap to the first frame on the last of four pages, with serve", async (context) => {
  await timeTaps(context, await new Computer(context).serve("--rules classic --seed 3"));
});

test("the same with the window", async (context) => {
  await timeTaps(context, (await windowsLink(new Computer(context), "--rules", "classic", "--seed", "3")).link);
});

for (const [table, count] of [
  ["serve", 0],
  ["serve", 50],
  ["the window", 0],
  ["the window", 50],
]) {
  test(`from a tap to its answer, with ${table} and ${count} watchers`, async (context) => {
    const [computer, flags] = [new Computer(context), "--rules classic --seed 3"];
    const link =
      table === "serve" ? await computer.serve(flags) : (await windowsLink(computer, ...flags.split(" "))).link;
    const [player, watchers, own, last] = [await Socket.open(context, link), [], [], []];
    for (const seat of COLOURS) await player.ask({ type: "sit", seat });
    while (watchers.length < count) watchers.push(await Socket.open(context, link));
    // Reading for them would be this script's work, and not the table's.
    watchers.forEach(({ wire }) => wire.removeAllListeners("message"));
    for (let tap = 0; tap < TAPS; tap++) {
      const { offer, moment } = player.table;
      const heard = [player, ...watchers].map(({ wire }) => once(wire, "message").then(() => performance.now()));
      const start = performance.now();
      player.send({ type: "act", act: offer.mayRoll ? "roll" : offer.buttons[0].act, moment });
      const times = await Promise.all(heard);
      own.push(times[0] - start);
      last.push(Math.max(...times) - start);
      await sleep(30);
    }
    context.diagnostic(`the player: ${spread(own)}`);
    context.diagnostic(`the last of all: ${spread(last)}`);
  });
}

test("a minute of waiting at the window's table", async (context) => {
  const { window, link } = await windowsLink(new Computer(context));
  const wifi = await Wifi.to(context, link);
  const [phone, sent] = [await Phone.open(context, browser), []];
  phone.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  await phone.page.goto(wifi.link);
  await phone.sit("green");
  await sleep(45_000);
  const [bytes, wakings, before] = [wifi.bytes, window.wakings, sent.length];
  await sleep(60_000);
  context.diagnostic(`the phone sent ${sent.length - before} of ${[...new Set(sent.slice(before))]}`);
  context.diagnostic(`${wifi.bytes - bytes} bytes both ways; the window was woken ${window.wakings - wakings} times`);
});
