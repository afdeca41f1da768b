#!/usr/bin/env bash
# Rebuilds app/static/vendor from npm. Needs Node; the result is committed.
set -euo pipefail
HTMX=2.0.11 IDIOMORPH=0.8.0 ESBUILD=0.28.2 TERSER=5.51.4
vendor=$(cd "$(dirname "$0")/../app/static/vendor" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
npm install --silent --no-save --prefix . "htmx.org@$HTMX" "idiomorph@$IDIOMORPH" \
  "esbuild@$ESBUILD" "terser@$TERSER"

# Lowered to ES2015 for Chrome 69 and iOS 12. The pages forbid eval, and while it is in the source
# a minifier cannot shorten the names around it.
for file in htmx.org/dist/htmx.js idiomorph/dist/idiomorph.js; do cat "node_modules/$file"; echo ';'; done |
  npx esbuild --target=es2015 --define:eval=undefined --legal-comments=none --log-level=error |
  npx terser --ecma 2015 --compress passes=3,hoist_funs,sequences=false --mangle >"$vendor/htmx-idiomorph.js"

{
  echo "htmx-idiomorph.js holds these two libraries, minified and lowered by scripts/vendor.sh."
  printf '\n== htmx %s ==\n\n' "$HTMX"
  cat node_modules/htmx.org/LICENSE
  printf '\n== Idiomorph %s ==\n\n' "$IDIOMORPH"
  cat node_modules/idiomorph/LICENSE
} >"$vendor/NOTICES.txt"
