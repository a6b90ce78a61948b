@echo off
rem Opens oncobench in the browser. The first time, and after an update, it installs into .venv beside this file.
chcp 65001 >nul
setlocal
pushd "%~dp0"

rem The marker names this folder too, since an environment does not survive being moved.
(cd & type pyproject.toml & type constraints.txt) >"%TEMP%\oncobench-wanted.txt"
fc /b "%TEMP%\oncobench-wanted.txt" .venv\installed.txt >nul 2>&1 && goto run

for %%P in ("py -3.13" "py -3.12" "py -3.11" "python") do (
  %%~P -c "import sys; sys.exit(sys.version_info[:2] not in [(3, 11), (3, 12), (3, 13)])" >nul 2>&1 && (set "PYTHON=%%~P" & goto install)
)
echo Install Python 3.11, 3.12 or 3.13 from python.org, then open this file again.
echo 请先从 python.org 安装 Python 3.11、3.12 或 3.13，再重新打开本文件。
goto failed

:install
echo Installing oncobench. This takes a few minutes, once.
echo 正在安装 oncobench，需要几分钟，仅此一次。
set "INSTALL=.venv\Scripts\python -m pip install -q --only-binary=mistralrs -c constraints.txt -e"
%PYTHON% -m venv .venv || goto not_installed
rem The embedded models are not built for every computer, and the rest works without them.
%INSTALL% ".[local]" || %INSTALL% . || goto not_installed
copy /y "%TEMP%\oncobench-wanted.txt" .venv\installed.txt >nul

:run
.venv\Scripts\python -m oncobench start %* || goto failed
exit /b 0

:not_installed
echo The installation failed: see above, and check the network.
echo 安装失败：请查看上方信息，并检查网络。
:failed
pause
exit /b 1
