#!/usr/bin/env bash
# Renders every picture in svg/ to png/, and the Windows icon. Needs librsvg2-bin, optipng and imagemagick.
set -euo pipefail
cd "$(dirname "$0")"
for source in svg/*.svg; do
    name=$(basename "$source" .svg)
    case $name in
        plane-* | die* | icon | trophy) size=256 ;;
        *) size=160 ;;
    esac
    rsvg-convert --width $size --height $size "$source" --output "png/$name.png"
done
optipng -quiet -strip all png/*.png
convert png/icon.png -define icon:auto-resize=256,48,32,16 icon.ico
