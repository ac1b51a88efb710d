"""Opens 50-megapixel pictures in the real window's hangar, and times each until it can be cropped.

    cargo build --release && .ci/by-label python3 tests/bench/photo.py [PROGRAM]

It needs Pillow.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

PROGRAM = sys.argv[1] if len(sys.argv) > 1 else "target/release/flying-chess"
SIZE = (8160, 6144)
KINDS = {
    "phone.jpg": {"quality": 92},
    "progressive.jpg": {"quality": 92, "progressive": True},
    "progressive-full-colour.jpg": {"quality": 92, "progressive": True, "subsampling": 0},
    "picture.png": {"compress_level": 1},
    "picture.webp": {"method": 0},
}


def kilobytes(process, field):
    return int(Path(f"/proc/{process.pid}/status").read_text().split(f"{field}:")[1].split()[0])


def measure(picture, data):
    process = subprocess.Popen([PROGRAM, "--data-dir", data, "--lang", "en"])
    xdotool = lambda *words: subprocess.check_output(["xdotool", *words], text=True).split()
    find = lambda label: subprocess.check_output(["/usr/bin/python3", "tests/find_control.py", str(process.pid), label], text=True)
    try:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", str(process.pid))[-1]
        for label in ["Fox's hangar", "Own picture", "File path"]:
            xdotool("windowfocus", window, "mousemove", "--window", window, *find(label).split(), "sleep", "1", "click", "1")
        xdotool("key", "ctrl+a", "type", str(picture))
        time.sleep(1)
        before, began = kilobytes(process, "VmRSS"), time.perf_counter()
        xdotool("key", "Return")
        find("Use it")
        seconds = time.perf_counter() - began
        return f"{seconds:.1f} s, {kilobytes(process, 'VmHWM') / 1e3:.0f} MB in all, from {before / 1e3:.0f} MB"
    finally:
        process.kill()
        process.wait()


with tempfile.TemporaryDirectory() as folder:
    grain = Image.effect_noise((SIZE[0] // 3, SIZE[1] // 3), 12).resize(SIZE, Image.BICUBIC)
    photo = Image.merge("RGB", [grain, Image.linear_gradient("L").resize(SIZE), Image.radial_gradient("L").resize(SIZE)])
    for name, options in KINDS.items():
        path = Path(folder, name)
        photo.save(path, **options)
        print(f"{name}, {path.stat().st_size / 1e6:.0f} MB: {measure(path, f'{folder}/{name}-data')}", flush=True)
