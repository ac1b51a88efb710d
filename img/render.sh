#!/usr/bin/env bash
# Renders svg/icon.svg for the packages. Needs librsvg2-bin, optipng and imagemagick.
set -euo pipefail
cd "$(dirname "$0")"
rsvg-convert --width 256 --height 256 svg/icon.svg --output icon.png
optipng -quiet -strip all icon.png
convert icon.png -define icon:auto-resize=256,48,32,16 icon.ico
