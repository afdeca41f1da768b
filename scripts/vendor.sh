#!/usr/bin/env bash
# Rebuilds app/static/vendor from npm. Needs Node; the result is committed.
set -euo pipefail
HTMX=2.0.11 SSE=2.2.4 IDIOMORPH=0.8.0 ESBUILD=0.28.2
vendor=$(cd "$(dirname "$0")/../app/static/vendor" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
npm install --silent --no-save --prefix . "htmx.org@$HTMX" "htmx-ext-sse@$SSE" \
  "idiomorph@$IDIOMORPH" "esbuild@$ESBUILD"

echo "These files are minified and lowered to ES2015 by scripts/vendor.sh." >"$vendor/NOTICES.txt"

# Chrome 69 and iOS 12 need ES2015. The pages forbid eval, and while it is in the source a minifier
# cannot shorten the names around it.
add() {
  local package=$1 version=$2 file=$3
  npx esbuild --target=es2015 --define:eval=undefined --log-level=error <"node_modules/$package/dist/$file" |
    npx esbuild --target=es2015 --minify --legal-comments=none --log-level=error >"$vendor/$file"
  printf '\n== %s: %s %s ==\n\n' "$file" "$package" "$version" >>"$vendor/NOTICES.txt"
  cat "node_modules/$package/LICENSE" >>"$vendor/NOTICES.txt"
}
add htmx.org "$HTMX" htmx.js
add htmx-ext-sse "$SSE" sse.js
add idiomorph "$IDIOMORPH" idiomorph-ext.js
