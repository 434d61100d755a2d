#!/usr/bin/env bash
# Installs the pinned tools that the tests run into .tools at the repository's root.
#
#   install.sh runtimes          Node.js 22, the npm packages, a Python environment and Git LFS
#   install.sh pythons           the oldest and the newest Python that an SDK is tried on
#   install.sh oldest            the oldest Pulumi that an SDK can be made for, in Node.js and Python
#   install.sh release           the checkers of archives and pipelines, which only "make e2e" runs
#   install.sh managers          Yarn, pnpm, Bun, Poetry and uv, which only "make e2e" runs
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

# program NAME=VERSION installs a program from conda-forge, unless PATH has that version.
program() {
  "${1%=*}" --version 2>/dev/null | grep -F "${1#*=}" >/dev/null || from_conda "$1" "${1%=*}"
}

# from_npm PINS PREFIX installs the packages of PINS/package-lock.json into PREFIX/node_modules.
from_npm() {
  if ! node -e 'process.exit(parseInt(process.versions.node) >= 22 ? 0 : 1)' 2>/dev/null; then
    from_conda nodejs=22 node npm npx
    hash -r
  fi
  cmp -s "$1/package-lock.json" "$2/npm.installed" && return
  cp "$1/package.json" "$1/package-lock.json" "$2/"
  (cd "$2" && npm ci --no-audit --no-fund --loglevel=error)
  cp "$1/package-lock.json" "$2/npm.installed"
}

# from_pypi PINS PREFIX installs the packages of PINS/requirements.txt into PREFIX/venv.
from_pypi() {
  cmp -s "$1/requirements.txt" "$2/pip.installed" && return
  [ -x "$2/venv/bin/python" ] || python3 -m venv "$2/venv"
  "$2/venv/bin/python" -m pip install --quiet --requirement "$1/requirements.txt"
  cp "$1/requirements.txt" "$2/pip.installed"
}

# packages PINS PREFIX installs from both registries, side by side.
packages() {
  mkdir -p "$2"
  from_pypi "$@" &
  from_npm "$@"
  wait $!
}

# python_with VERSION REQUIREMENT installs a Python into .tools/python/VERSION, with one package.
python_with() {
  local prefix="$tools/python/$1"
  [ "$(cat "$prefix/pip.installed" 2>/dev/null)" = "$2" ] && return
  [ -x "$prefix/bin/python" ] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "python=$1" pip
  "$prefix/bin/python" -m pip install --quiet "$2"
  echo "$2" >"$prefix/pip.installed"
}

link() { for target; do ln -sf "$target" "$tools/bin/"; done; }

for want; do
  case $want in
  runtimes)
    packages "$here" "$tools"
    # Two TypeScript versions each bring a tsc; the plain name is always version 5.
    link "$tools/node_modules/typescript/bin/tsc"
    command -v git-lfs >/dev/null || program git-lfs=3.7.1
    ;;
  pythons)
    python_with 3.10 pulumi==3.269.0
    python_with 3.14 pulumi==3.272.0
    ;;
  oldest)
    packages "$here/oldest" "$tools/oldest"
    ;;
  release)
    packages "$here/release" "$tools/release"
    link "$tools"/release/node_modules/.bin/{attw,publint} "$tools"/release/venv/bin/{check-wheel-contents,pyproject-build,twine}
    for spec in actionlint=1.7.12 goreleaser=2.11.2 shellcheck=0.11.0; do program "$spec"; done
    command -v jq >/dev/null || program jq=1.8.2
    ;;
  managers)
    packages "$here/managers" "$tools/managers"
    link "$tools"/managers/node_modules/.bin/{bun,pnpm,yarn} "$tools"/managers/venv/bin/{poetry,uv}
    ;;
  *=*)
    program "$want"
    ;;
  *)
    echo "install.sh: expected 'runtimes', 'pythons', 'oldest', 'release', 'managers' or NAME=VERSION, not '$want'" >&2
    exit 2
    ;;
  esac
done
