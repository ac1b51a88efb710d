"""Cuts the bundled fonts from Noto Sans CJK. Needs fonttools and Debian's fonts-noto-cjk."""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/opentype/noto")
SIMPLIFIED_CHINESE = 2


def characters(*encodings):
    latin = {*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "–—‘’“”…•−←→")}
    return latin | {
        code for code in range(0x180, 0xFFF0) if any(chr(code).encode(name, "ignore") for name in encodings)
    }


# Bold falls back to regular for the rarer characters.
for weight, wanted in (("Regular", characters("gbk", "big5")), ("Bold", characters("gb2312"))):
    font = TTFont(SOURCE / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"], notdef_outline=True))
    cutter.populate(unicodes=wanted)
    cutter.subset(font)
    font.save(Path(__file__).with_name(f"NotoSansSC-{weight}.otf"))
