#!/usr/bin/env bash
# Installs what the Java tests need into .tools at the repository's root.
#
#   java.sh          a JDK and Maven, unless PATH has them, and Pulumi's runtime in .tools/java/lib
#   java.sh gradle   Gradle too, which only "make e2e" runs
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
  [ -x "$prefix/bin/$1" ] || micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$spec"
  for program; do ln -sf "$prefix/bin/$program" "$tools/bin/$program"; done
}

# The tests' own programs are written in Java 17.
javac --release 17 -version >/dev/null 2>&1 || from_conda openjdk=17 javac java javadoc jar
command -v mvn >/dev/null || from_conda maven=3.9 mvn

if ! cmp -s "$here/java/pom.xml" "$tools/java/pom.installed"; then
  rm -rf "$tools/java"
  mkdir -p "$tools/java"
  cp "$here/java/pom.xml" "$tools/java/"
  mvn --quiet --batch-mode --file "$tools/java/pom.xml" dependency:copy-dependencies -DoutputDirectory=lib
  cp "$here/java/pom.xml" "$tools/java/pom.installed"
fi

case ${1-} in
'') ;;
gradle) from_conda gradle=9.3.1 gradle ;;
*)
  echo "java.sh: expected 'gradle' or nothing, not '$1'" >&2
  exit 2
  ;;
esac
