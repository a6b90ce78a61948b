#!/bin/sh
# macOS opens a file of this name in Terminal. The steps are those for Linux.
exec sh "$(dirname "$0")/start-linux.sh" "$@"
