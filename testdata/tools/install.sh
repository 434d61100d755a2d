#!/usr/bin/env bash
# Installs the pinned tools that the tests run into .tools at the repository's root.
#
#   install.sh runtimes          Node.js 22, the npm packages and a Python environment
#   install.sh NAME=VERSION...   programs from conda-forge, linked into .tools/bin
#
# Each part is skipped while its pins are unchanged.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$here/../../.tools/bin"
tools=$(cd "$here/../../.tools" && pwd -P)
export PATH="$tools/bin:$PATH"

# from_conda NAME=VERSION PROGRAM... installs one package and links its programs.
from_conda() {
  local prefix="$tools/conda/${1/=/-}" spec=$1
  shift
  if [ ! -x "$prefix/bin/$1" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "install.sh: put $spec on PATH, or install micromamba so that it can be fetched" >&2
      exit 1
    fi
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$spec"
  fi
  for program; do ln -sf "$prefix/bin/$program" "$tools/bin/$program"; done
}

install_node() {
  if ! node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null; then
    from_conda nodejs=22 node npm npx
  fi
  cmp -s "$here/package-lock.json" "$tools/npm.installed" && return
  cp "$here/package.json" "$here/package-lock.json" "$tools/"
  (cd "$tools" && npm ci --no-audit --no-fund --loglevel=error)
  # Two TypeScript versions each bring a tsc; the plain name is always version 5.
  ln -sf "$tools/node_modules/typescript/bin/tsc" "$tools/bin/tsc"
  cp "$here/package-lock.json" "$tools/npm.installed"
}

install_python() {
  cmp -s "$here/requirements.txt" "$tools/pip.installed" && return
  [ -x "$tools/venv/bin/python" ] || python3 -m venv "$tools/venv"
  "$tools/venv/bin/python" -m pip install --quiet --requirement "$here/requirements.txt"
  cp "$here/requirements.txt" "$tools/pip.installed"
}

for want; do
  case $want in
  runtimes)
    install_python &
    install_node
    wait $!
    ;;
  *=*)
    "${want%=*}" --version 2>/dev/null | grep -qF "${want#*=}" || from_conda "$want" "${want%=*}"
    ;;
  *)
    echo "install.sh: expected 'runtimes' or NAME=VERSION, not '$want'" >&2
    exit 2
    ;;
  esac
done
