#!/bin/sh
# Opens oncobench in the browser. The first time, and after an update, it installs into .venv beside this file.
cd "$(dirname "$0")" || exit 1

fail() {
  printf '%s\n' "$@" "Press Enter to close. 按回车键关闭。"
  read -r _
  exit 1
}

# A file manager gives no window in which to see the progress, or to stop oncobench.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ $# = 0 ] && command -v x-terminal-emulator >/dev/null; then
  exec x-terminal-emulator -e ./start-linux.sh
fi

# The marker names this folder too, since an environment does not survive being moved.
wanted=$(pwd -P; cat pyproject.toml constraints.txt)
if [ "$wanted" != "$(cat .venv/installed.txt 2>/dev/null)" ]; then
  for python in python3.13 python3.12 python3.11 python3 none; do
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  [ "$python" != none ] || fail "Install Python 3.11 or later from python.org, then open this file again." \
    "请先从 python.org 安装 Python 3.11 或更高版本，再重新打开本文件。"
  echo "Installing oncobench. This takes a few minutes, once. 正在安装 oncobench，需要几分钟，仅此一次。"
  install() { .venv/bin/python -m pip install -q --only-binary=mistralrs -c constraints.txt -e "$1"; }
  # The embedded models are not built for every computer, and the rest works without them.
  "$python" -m venv .venv && { install ".[local]" || install .; } ||
    fail "The installation failed: see above, and check the network." "安装失败：请查看上方信息，并检查网络。"
  printf '%s\n' "$wanted" >.venv/installed.txt
fi
exec .venv/bin/python -m oncobench start "$@"
