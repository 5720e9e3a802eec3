#!/usr/bin/env bash
# Makes profiles/swop-240.icc. It needs Debian's argyll and icc-profiles-free, and a minute or two.
set -euo pipefail
cd "$(dirname "$0")/.."
data=/usr/share/color/icc
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cp "$data/TR003.ti3" "$work/"
# -l and -L limit all ink and black ink; -kx uses the most black, so that greys stay neutral.
colprof -qm -l240 -L100 -kx -S "$data/sRGB.icc" -cmt -dpp \
  -D "pnp SWOP Grade 3 coated, 240% ink (CGATS TR 003)" \
  -C "Made from the characterization data of ANSI/CGATS/SWOP TR 003-2007" \
  -O profiles/swop-240.icc "$work/TR003"
