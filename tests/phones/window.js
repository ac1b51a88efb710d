// The real window on $DISPLAY, with a mouse.

import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";

import { promisify } from "node:util";
import { eventually, PROGRAMS } from "./computer.js";

export const AUTOSAVE = "data/current.fxq";

const xdotool = (...words) => execFileSync("xdotool", words.map(String), { encoding: "utf8", timeout: 60_000 });

export class Window {
  static async open(computer, ...flags) {
    const window = new Window();
    window.folder = computer.folder;
    const words = ["--data-dir", "data", "--lang", "en", "--listen", "127.0.0.1", ...flags];
    window.child = computer.start(join(PROGRAMS, "flying-chess"), words);
    window.id = xdotool("search", "--sync", "--onlyvisible", "--pid", window.child.pid).trim().split("\n").at(-1);
    await window.find("Game");
    return window;
  }

  xdotool(command, ...words) {
    xdotool(command, ...words, this.id);
  }

  /** Waits until a control can be used, and gives its middle. */
  async find(...label) {
    const words = [join(import.meta.dirname, "../find_control.py"), String(this.child.pid), ...label];
    return (await promisify(execFile)("/usr/bin/python3", words)).stdout.trim().split(" ").map(Number);
  }

  async click(label) {
    const [x, y] = await this.find(label);
    xdotool("mousemove", "--window", this.id, x - 2, y, "mousemove", "--window", this.id, x, y, "click", 1);
  }

  async type(label, text) {
    await this.click(label);
    xdotool("windowfocus", "--sync", this.id, "type", "--delay", 40, text);
  }

  press(key) {
    xdotool("windowfocus", "--sync", this.id, "key", key);
  }

  screenshot(path = join(this.folder, "window.png")) {
    execFileSync("import", ["-window", this.id, path]);
    return path;
  }

  /** As a camera would, from the screen. */
  scan() {
    return eventually(() => {
      try {
        return execFileSync(
          "zbarimg",
          ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", this.screenshot()],
          {
            encoding: "utf8",
          },
        ).trim();
      } catch {
        return null;
      }
    }, "a QR code was shown");
  }

  get isListening() {
    const folder = `/proc/${this.child.pid}/fd`;
    const target = (name) => {
      try {
        return readlinkSync(join(folder, name));
      } catch {
        return "closed meanwhile";
      }
    };
    const own = readdirSync(folder).map(target);
    const sockets = readFileSync("/proc/net/tcp", "utf8")
      .split("\n")
      .map((line) => line.trim().split(/\s+/));
    return sockets.some((fields) => fields[3] === "0A" && own.includes(`socket:[${fields[9]}]`));
  }

  /** How often the thread that draws has been woken. */
  get wakings() {
    const status = readFileSync(`/proc/${this.child.pid}/task/${this.child.pid}/status`, "utf8");
    return Number(status.match(/^voluntary_ctxt_switches:\s*(\d+)/m)[1]);
  }
}
