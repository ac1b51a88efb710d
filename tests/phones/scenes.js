// The states of the page that are looked at and checked at every size. `_` stands for a space.

const opening = "6_3_6_4_6_2_6_5_4_2_1_3";

export const SCENES = {
  seats: { line: "--rules classic --seats human,human,normal,human" },
  free: { line: "--rules free --actions 2_2_5_1_3_6", seat: "red" },
  classic: { line: `--rules classic --actions ${opening}`, seat: "red" },
  planes: { line: `--rules classic --set head-start=red:14 --actions 6_r2_3_r2_1_1_1_6_r3_1_r3_1_1_1_6`, seat: "red" },
  teams: { line: "--rules ring --set teams=on --set mercy=3 --actions 6_3_1_6_4_2", seat: "yellow" },
  mine: {
    line: "--rules sprint --players 3",
    seat: "green",
    then: (phone) => phone.page.locator("#open-seats").tap(),
  },
  waiting: { line: "--rules classic --players 3 --actions 6_6", seat: "blue" },
  swap: { line: "--rules lucky --players 3 --actions 6", seat: "red" },
  party: { line: "--rules party --actions 6_2", seat: "red" },
  remote: { line: "--rules party --actions 6_2", seat: "red", then: (phone) => phone.page.locator("#remote").tap() },
  ladders: { line: "--rules ladders --actions 3_5_4_2", seat: "red" },
  task: { line: "--rules birthday --actions 1_2_3", seat: "yellow" },
  book: {
    line: "--rules sprint --actions 6_4_6_2_1_6_5",
    seat: "red",
    then: (phone) => phone.page.locator("#open-book").tap(),
  },
  win: {
    line: "--rules free --players 4 --set head-start=red:98,green:60,yellow:30",
    seat: "red",
    then: (phone) => phone.act("roll").then(() => phone.page.locator("#again:enabled").waitFor()),
  },
};
