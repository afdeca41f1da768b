#!/usr/bin/env bash
# Rebuilds app/static/vendor from npm. Needs Node; the result is committed.
set -euo pipefail
HTMX=2.0.11 IDIOMORPH=0.8.0 ESBUILD=0.28.2
vendor=$(cd "$(dirname "$0")/../app/static/vendor" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
npm install --silent --no-save --prefix . "htmx.org@$HTMX" "idiomorph@$IDIOMORPH" "esbuild@$ESBUILD"

# Lowered to ES2015 for Chrome 69 and iOS 12.
for file in htmx.org/dist/htmx.min.js idiomorph/dist/idiomorph.min.js; do cat "node_modules/$file"; echo ';'; done |
  npx esbuild --minify --target=es2015 --legal-comments=none --log-level=error >"$vendor/htmx-idiomorph.js"

{
  echo "htmx-idiomorph.js holds these two libraries, minified and lowered by scripts/vendor.sh."
  printf '\n== htmx %s ==\n\n' "$HTMX"
  cat node_modules/htmx.org/LICENSE
  printf '\n== Idiomorph %s ==\n\n' "$IDIOMORPH"
  cat node_modules/idiomorph/LICENSE
} >"$vendor/NOTICES.txt"
