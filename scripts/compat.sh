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

assets, work = Assets(), Path(sys.argv[1])
for name in ("room.css", "round.css", "options.css", "tv.css", "board.css"):
    (work / name).write_bytes(assets.files[name].body)
scripts = ("room.js", "round.js", "options.js", "picture.js", "waiting.js", "board.js")
(work / "room.js").write_bytes(b"".join(assets.files[name].body for name in scripts))
(work / "small.js").write_bytes(assets.early_js.encode() + assets.files["door.js"].body)
(work / "door.css").write_text(assets.door_css, encoding="utf-8")
PY
cp scripts/compat.cjs "$work"
cd "$work"
npm install --silent --no-save --prefix . "acorn@$ACORN" "acorn-walk@$ACORN_WALK" \
  "css-tree@$CSS_TREE" "@mdn/browser-compat-data@$COMPAT_DATA"
node compat.cjs room.js small.js room.css round.css options.css tv.css board.css door.css
