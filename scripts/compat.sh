#!/usr/bin/env bash
# Checks that the script and CSS, as served, suit Chrome 69 and iOS 12. Needs Node.
set -euo pipefail
ACORN=8.19.2 ACORN_WALK=8.3.5 CSS_TREE=3.2.1 COMPAT_DATA=8.1.9
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

.venv/bin/python - "$work" <<'PY'
import sys
from pathlib import Path

from app.web.render.assets import Assets

for name, body in Assets().files.items():
    (Path(sys.argv[1]) / name).write_bytes(body)
PY
cp scripts/compat.cjs "$work"
cd "$work"
npm install --silent --no-save --prefix . "acorn@$ACORN" "acorn-walk@$ACORN_WALK" \
  "css-tree@$CSS_TREE" "@mdn/browser-compat-data@$COMPAT_DATA"
node compat.cjs ./*.js ./*.css
