// The states of the page that are looked at and checked at every size. `_` stands for a space.
//
// The phone takes the scene's `seat`. `then` may use `other`, which seats another phone that has no page.

import { Computer } from "./computer.js";
import { Phone } from "./phone.js";
import { Socket } from "./socket.js";

export const CROWDED = "--rules classic --players 4 --set head-start=red:9 --actions 6_r2_5_r2_1_1_1_3_r2_1_1_1_3";
export const REMOTE = "--rules party --actions 6_2";
export const LAST_ROLL = "--rules free --players 4 --set head-start=red:98,green:60,yellow:30";
export const LAST_STOP_ROLL = "--rules tour-1 --set head-start=red:30 --seed 1";
/** Her first roll is a 5. */
export const COUNTING = "--rules lucky --name 小梅 --seed 2";
const OPENING = "--rules classic --actions 6_3_6_4_6_2_6_5_4_2_1_3";
const PLANES = "--rules classic --set head-start=red:14 --actions 6_r2_3_r2_1_1_1_6_r3_1_r3_1_1_1_6";

const BOARD = "format = 2\nname = 'x'\ncells = 30\n[[tile]]\nname = 't'\nsteps = [1, 2, 3, 4, 5, 6]\n";
const LONG_TASK = `${BOARD}effect = 'task'\ntasks = [{ zh = '${"唱一首歌给大家听，".repeat(8)}好不好', en = '${"Sing a song. ".repeat(6)}' }]`;
const TARGETS = `${BOARD.replace("1, 2, 3, 4, 5, 6", "20")}effect = 'push'\namount = 3\n[rules]\npieces = 2\nlaunch = 'none'`;

/** Red has been asked that card, which is the only one in its deck. */
export function asking(card, seat = "red") {
  return {
    board: `format = 1\nname = 'x'\n[[card]]\n${card}`,
    line: "--rules free --set ask=1,2,3 --deck board.toml --actions 1 --pace 0",
    seat,
  };
}
export const SUM = "front = '47 + 38 = ?'\nback = '85'";
export const DUCKS = "front = 'How many?'\nback = '10'\nchoices = ['8', '9', '10']\npicture = 'duck'\ncount = 10";
export const RIDDLE = "front = '什么东西有脚却不会走？'\nback = '桌子'";
const QUIZ = `front = '${"Which of these is the slowest? ".repeat(12)}'\nback = 'A snail'
choices = ['A frog', 'A snail', '${"一只背着房子的乌龟".repeat(4)}', 'A hare', 'A bee', 'A fish']`;

async function turn({ phone }) {
  await phone.act("turn");
  await phone.page.locator("#card .back").waitFor();
}

async function win({ phone }) {
  await phone.act("roll");
  await phone.page.locator("#again:enabled").waitFor();
}

async function unwrap({ phone }) {
  await win({ phone });
  await phone.tap("#gift");
  await phone.page.locator("#wear-present:enabled").waitFor();
}

async function household({ other }) {
  const phone = await other({ type: "meet", name: "奶奶" });
  for (const name of ["Great-uncle Bart", "Mei"]) await phone.ask({ type: "meet", name });
}

export const SCENES = {
  seats: { line: "--rules classic --seats human,human,normal,human" },
  household: { line: "--rules classic --players 3 --name Dad", then: household },
  naming: { line: "--rules free --name Dad", then: ({ phone, name }) => phone.page.locator("#name").fill(name) },
  mine: {
    line: "--rules sprint --players 4",
    seat: "green",
    async then({ phone, other }) {
      await other({ type: "sit", seat: "red", name: "奶奶" });
      await phone.openSeats();
    },
  },
  renaming: {
    line: "--rules free",
    seat: "red",
    then: ({ phone }) => phone.openSeats().then(() => phone.tap("#rename")),
  },
  asked: {
    line: "--rules free",
    seat: "red",
    async then({ phone, other }) {
      await (await other({ type: "sit", seat: "green", name: "Mei" })).ask({ type: "move", seat: "red" });
      await phone.page.locator("#agree").waitFor();
    },
  },
  freed: {
    line: "--rules free",
    seat: "red",
    async then({ phone, computer }) {
      computer.type("free red");
      await phone.page.locator(".aside").waitFor();
    },
  },
  newcomer: {
    line: "--rules classic --players 3 --name Dad",
    async then({ phone, name }) {
      await phone.page.locator("#name").fill(name);
      await phone.tap("#save-name");
      await phone.page.locator(".aside").waitFor();
    },
  },
  watching: { line: OPENING, then: ({ phone }) => phone.tap("#close-seats") },
  free: { line: "--rules free --actions 2_2_5_1_3_6", seat: "red" },
  classic: { line: OPENING, seat: "red" },
  teams: { line: "--rules ring --set teams=on --set mercy=3 --actions 6_3_1_6_4_2", seat: "yellow" },
  unattended: { line: "--rules classic --players 3 --actions 6_6", seat: "blue" },
  waiting: {
    line: "--rules classic --players 3 --actions 6_6",
    seat: "blue",
    then: ({ other }) => other({ type: "sit", seat: "red" }),
  },
  ladders: { line: "--rules ladders --actions 3_5_4_2", seat: "red" },
  moved: { line: "--rules lucky --seed 7", seat: "red", then: ({ phone }) => phone.act("roll") },
  away: {
    line: "--rules classic",
    seat: "yellow",
    async then({ phone, other }) {
      (await other({ type: "sit", seat: "red", name: "Grandma" })).wire.close();
      await phone.page.locator("#stand-in").waitFor();
    },
  },
  planes: { line: PLANES, seat: "red" },
  crowded: { line: CROWDED, seat: "red" },
  picked: { line: PLANES, seat: "red", then: ({ phone }) => phone.touchBoard('[data-picks="r2"]') },
  hit: {
    line: "--rules classic --players 2 --set head-start=red:30,blue:7 --actions 6_r2_3",
    seat: "red",
    then: ({ phone }) => phone.touchBoard('[data-picks="r1"]'),
  },
  hint: {
    line: CROWDED,
    seat: "red",
    then: ({ phone }) => phone.tap("#hint").then(() => phone.page.locator(".option.lit").waitFor()),
  },
  targets: {
    board: TARGETS,
    line: "--rules board.toml --players 4 --set head-start=red:18,green:7,yellow:7,blue:8 --actions 2_r1",
    seat: "red",
  },
  swap: { line: "--rules lucky --players 3 --actions 6", seat: "red" },
  party: { line: REMOTE, seat: "red" },
  remote: { line: REMOTE, seat: "red", then: ({ phone }) => phone.tap("#remote") },
  real: { line: REMOTE, hasRealDie: true, seat: "red" },
  item: { line: REMOTE, seat: "red", then: ({ phone }) => phone.tap('[data-seat="red"]') },
  task: { line: "--rules birthday --actions 1_2_3", seat: "yellow" },
  "long-task": { board: LONG_TASK, line: "--rules board.toml --actions 1", seat: "red" },
  sum: asking(SUM),
  "sum-missed": { ...asking(SUM), then: turn },
  ducks: asking(DUCKS),
  "ducks-watched": asking(DUCKS, "green"),
  quiz: asking(QUIZ),
  riddle: { ...asking(RIDDLE), then: turn },
  finish: {
    line: "--rules free --seats human,easy,easy --set ending=places --set head-start=red:98 --pace 60000",
    seat: "red",
    then: ({ phone }) => phone.act("roll").then(() => phone.page.locator("#finish").waitFor()),
  },
  win: { line: LAST_ROLL, seat: "red", then: win },
  book: { line: LAST_ROLL, seat: "red", then: (table) => win(table).then(() => table.phone.tap("#open-book")) },
  menu: {
    line: LAST_ROLL,
    seat: "red",
    async then(table) {
      await household(table);
      await win(table);
      await table.phone.tap("#open-menu");
    },
  },
  lingering: {
    line: LAST_ROLL,
    seat: "red",
    async then(table) {
      const starter = await table.other({ type: "sit", seat: "green" });
      await win(table);
      await starter.act("again");
      await table.phone.tap("#notice.passing");
    },
  },
  "whose-name": {
    line: "--rules free --name Dad",
    async then({ phone, name }) {
      await phone.tap("[data-person]");
      await phone.has("red");
      await phone.openSeats();
      await phone.tap("#rename");
      await phone.page.locator("#name").fill(name);
      await phone.tap("#save-name");
      await phone.page.locator("#someone-else").waitFor();
    },
  },
  counting: {
    line: COUNTING,
    hasFamily: true,
    async then({ phone }) {
      await phone.sit("red");
      await phone.act("roll");
      for (const number of [1, 2, 3]) await phone.countCell(number);
      await phone.page.locator("#next-cell", { hasText: "4" }).waitFor();
    },
  },
  towing: {
    line: "--rules lucky --players 3 --set together=5 --set head-start=red:98,green:40,yellow:60 --actions 1_1_1",
    seat: "red",
  },
  sunny: { line: "--rules classic --preset little --players 3 --set together=22", seat: "red" },
  home: {
    line: "--rules lucky --players 4 --set together=5 --set head-start=red:98,green:98,yellow:98,blue:98 --actions 1_1_1",
    seat: "blue",
    then: win,
  },
  night: { line: "--rules lucky --set together=5 --actions 1_1_1_1_1_1_1_1_3 --seed 1", seat: "green", then: win },
  stop: { line: "--rules tour-2 --seed 1", seat: "red" },
  "stop-podium": { line: LAST_STOP_ROLL, seat: "red", then: win },
  present: { line: LAST_STOP_ROLL, seat: "red", then: unwrap },
  hangar: {
    line: LAST_STOP_ROLL,
    seat: "red",
    async then({ phone }) {
      await unwrap({ phone });
      await phone.tap("#wear-present");
      await phone.tap("#open-book");
      await phone.tap("#book-hangar");
      await phone.page.locator("#close-hangar:enabled").waitFor();
    },
  },
  stopped: {
    line: OPENING,
    seat: "red",
    async then({ phone, computer }) {
      computer.type("quit");
      await phone.page.locator("#notice.lasting").waitFor();
    },
  },
  unreachable: {
    line: OPENING,
    seat: "red",
    async then({ phone, computer }) {
      await computer.kill(computer.server);
      await phone.page.locator("#notice.lasting", { hasText: "Wi-Fi" }).waitFor();
    },
  },
};

/** Returns the phone, showing that scene. */
export async function stage(
  context,
  browser,
  { board, line, hasFamily, hasRealDie, seat, then },
  { name, ...options },
) {
  const computer = new Computer(context);
  if (hasFamily) computer.takeInFamily();
  if (board) computer.write("board.toml", board);
  await computer.serve(line);
  if (hasRealDie) {
    await computer.kill(computer.server);
    computer.write("game.fxq", computer.saved().text.replace(/^dice = .*\nseed = .*/m, 'dice = "entered"'));
    await computer.serve("game.fxq");
  }
  const phone = await Phone.open(context, browser, computer.link, options);
  const other = async (request) => {
    const socket = await Socket.open(context, computer.link);
    await socket.ask(request);
    return socket;
  };
  await phone.page.locator("#table:not([hidden])").waitFor();
  if (seat) await phone.sit(seat, name);
  await then?.({ phone, computer, other, name });
  // A notice stays up for as long as it is being looked at.
  await phone.page.evaluate(() => {
    const last = setTimeout(() => {});
    if (document.querySelector("#notice.passing")) for (let timer = 0; timer < last; timer++) clearTimeout(timer);
  });
  return phone;
}
