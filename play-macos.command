#!/bin/sh
# Double-click it on macOS. It also runs on Linux.
cd "$(dirname "$0")" || exit 1

# gevent has no macOS wheel for 3.11, and building it takes a compiler.
oldest=$([ "$(uname)" = Darwin ] && echo 12 || echo 11)
fits="import sys; sys.exit(not (3, $oldest) <= sys.version_info[:2] <= (3, 14))"
for name in python3 python3.14 python3.13 python3.12 python3.11; do
    python=$(command -v "$name") || continue
    # Apple's own is too old, and running it offers to install the developer tools.
    [ "$python" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    "$python" -c "$fits" 2>/dev/null && exec "$python" scripts/launch.py "$@"
done

echo "El Impostor necesita Python 3.$oldest a 3.14. Instala la 3.14 de https://www.python.org/downloads/"
echo "El Impostor needs Python 3.$oldest to 3.14. Install 3.14 from https://www.python.org/downloads/"
exit 1
