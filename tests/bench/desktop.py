"""Measures the real window beside a bare eframe one. Run it from the project's folder, on Linux:

    xvfb-run -a -s '-screen 0 1600x900x24 -noreset' python3 tests/bench/desktop.py

It needs xdotool and openbox.
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

RUNS = 15
REST_SECONDS = 10
RELEASE = Path("target/release")


def xdotool(*words):
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.split()


def start(command):
    """eframe keeps a window hidden until its first frame is drawn, so being mapped marks that frame."""
    began = time.perf_counter()
    process = subprocess.Popen(command)
    while not (found := xdotool("search", "--onlyvisible", "--pid", str(process.pid))):
        assert process.poll() is None, "the window did not open"
    return process, found[-1], time.perf_counter() - began


def resident_megabytes(process):
    return int(Path(f"/proc/{process.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def idle(process):
    """The share of a core, and how often the main thread woke. A repaint needs a wake."""

    def counters():
        ticks = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]
        wakes = Path(f"/proc/{process.pid}/status").read_text().split("\nvoluntary_ctxt_switches:")[1].split()[0]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(wakes)

    before = counters()
    time.sleep(REST_SECONDS)
    seconds, wakes = (after - first for after, first in zip(counters(), before))
    return f"{100 * seconds / REST_SECONDS:.1f}% of a core, {wakes} wakes in {REST_SECONDS} s"


def stop(process):
    process.kill()
    process.wait()


def main():
    subprocess.run(["cargo", "build", "--release", "--bins"], check=True)
    subprocess.run(["cargo", "build", "--release", "--example", "bare"], check=True)
    manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
    time.sleep(1)
    with tempfile.TemporaryDirectory() as folder:
        commands = {"bare": [RELEASE / "examples/bare"], "game": [RELEASE / "flying-chess", "--data-dir", folder]}
        starts = {name: [] for name in [*commands, "empty"]}
        for run in range(RUNS):
            empty = [RELEASE / "flying-chess", "--data-dir", f"{folder}/empty-{run}"]
            for name, command in [*commands.items(), ("empty", empty)]:
                process, _, seconds = start(command)
                starts[name].append(seconds)
                stop(process)
        print(f"game, with an empty folder each time: first frame {statistics.median(starts['empty']):.3f} s")
        for name, command in commands.items():
            process, window, _ = start(command)
            for _ in range(5):
                xdotool("mousemove", "--window", window, "890", "180", "sleep", "2", "click", "1")
            time.sleep(8)
            print(f"{name}: first frame {statistics.median(starts[name]):.3f} s, {resident_megabytes(process):.0f} MB,",
                  f"program {command[0].stat().st_size / 1e6:.1f} MB\n  waiting: {idle(process)}")
            xdotool("windowminimize", window, "sleep", "2")
            print(f"  minimised: {idle(process)}")
            stop(process)
    stop(manager)


main()
