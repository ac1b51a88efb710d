// The real programs, each in a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

export const TARGET = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target");
export const PROGRAMS = join(TARGET, process.env.PROFILE ?? "debug");

/** Waits for something that is sure to happen; the limit only ends a hang. */
export async function eventually(probe, what) {
  const deadline = Date.now() + 60_000;
  while (Date.now() < deadline) {
    const found = await probe();
    if (found) return found;
    await sleep(15);
  }
  throw new Error(`it never happened: ${what ?? probe}`);
}

/** The same numbers from 0 to 1 on every run. */
export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((done) => server.close(done));
  return port;
}

export class Computer {
  /** `context` is a test's, and tidies up after it. */
  constructor(context) {
    this.folder = mkdtempSync(join(tmpdir(), "phones-"));
    this.children = [];
    context.after(async () => {
      for (const child of this.children) await this.kill(child, "SIGTERM");
      rmSync(this.folder, { recursive: true, force: true });
    });
  }

  start(program, words) {
    const child = spawn(program, words, { cwd: this.folder, stdio: ["pipe", "pipe", "inherit"] });
    this.children.push(child);
    return child;
  }

  async kill(child, signal = "SIGKILL") {
    if (child.exitCode === null && child.signalCode === null) {
      child.kill(signal);
      await once(child, "exit");
    }
  }

  /** Saves to `game.fxq`, and returns the link. */
  async serve(line) {
    this.port ??= await freePort();
    const own = `--data-dir data --lang en serve --save game.fxq --listen 127.0.0.1:${this.port} ${line}`;
    this.server = this.start(
      join(PROGRAMS, "flying-chess-cli"),
      own.split(" ").map((word) => word.replaceAll("_", " ")),
    );
    this.lines = createInterface({ input: this.server.stdout })[Symbol.asyncIterator]();
    this.link = (await this.lines.next()).value;
    if (!this.link) throw new Error(`it would not serve: ${line}`);
    return this.link;
  }

  /** For another computer. It saves to `game.fxq`, and returns the invitation. */
  async host(line) {
    const words = `--data-dir host --lang en host --save game.fxq --listen 127.0.0.1:0 ${line}`.split(" ");
    const [invitation] = await once(
      createInterface(this.start(join(PROGRAMS, "flying-chess-cli"), words).stdout),
      "line",
    );
    return invitation;
  }

  /** A line for `serve`. */
  type(line) {
    this.server.stdin.write(`${line}\n`);
  }

  /** In v2, 小梅 is little and counts, and the child lock is on. In v4, Mei has every present and a photo. */
  takeInFamily(version = "v2") {
    const sample = resolve(import.meta.dirname, `../data/${version}/household.sqlite`);
    cpSync(sample, join(this.folder, "data/household.sqlite"));
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  get code() {
    return readFileSync(join(this.folder, `data/phones/${this.port}.toml`), "utf8").match(/code = "(\d+)"/)[1];
  }

  replay(file, ...flags) {
    const words = ["--data-dir", "data", "replay", file, ...flags];
    return execFileSync(join(PROGRAMS, "flying-chess-cli"), words, { cwd: this.folder, encoding: "utf8" })
      .trimEnd()
      .split("\n");
  }

  saved(file = "game.fxq") {
    const positions = this.replay(file, "--json");
    const text = readFileSync(join(this.folder, file), "utf8");
    const actions = text
      .split("[journal]")[1]
      .replace(/#.*|\[end\]/g, "")
      .split(/\s+/)
      .filter(Boolean);
    return { ...JSON.parse(positions.at(-1)), text, actions };
  }
}

/** Stands between a phone and the computer, as Wi-Fi does, and fails as it does. */
export class Wifi {
  static async to(context, link) {
    const [wifi, url] = [new Wifi(), new URL(link)];
    const port = Number(url.port);
    Object.assign(wifi, { lines: new Set(), silent: new Set(), delay: 0, bytes: 0, holdsSockets: false });
    const server = createServer((near) => {
      const line = [near, connect(port, "127.0.0.1")];
      wifi.lines.add(line);
      line.forEach((end, index) => {
        let passedOn = Promise.resolve();
        end.setNoDelay(true).on("data", (bytes) => {
          wifi.bytes += bytes.length;
          if (wifi.holdsSockets && bytes.includes("Upgrade: websocket")) wifi.silent.add(line);
          const delayed = sleep(wifi.delay);
          passedOn = passedOn.then(() => delayed).then(() => wifi.silent.has(line) || line[1 - index].write(bytes));
        });
        end.on("error", () => {}).on("close", () => wifi.silent.has(line) || line.forEach((it) => it.destroy()));
      });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.after(() => {
      wifi.cut();
      server.close();
    });
    url.port = server.address().port;
    wifi.link = url.href;
    return wifi;
  }

  cut() {
    this.lines.forEach((line) => line.forEach((end) => end.destroy()));
    this.lines.clear();
  }

  /** What is sent on the open connections is lost, and neither end is told. */
  goSilent() {
    this.silent = new Set(this.lines);
  }
}
