#!/usr/bin/env bash
# Installs what the tests of the .NET back end need into .tools at the repository's root.
#
#   dotnet.sh           the .NET SDK, from conda-forge
#   dotnet.sh runtime   also Pulumi's runtime, from NuGet, unless SDKFORGE_DOTNET_RUNTIME names
#                       a folder that has its assemblies. It prints the runtime's folder.
#
# Each part is skipped while its pin is unchanged.
set -euo pipefail

# Version 6 is the one that builds for net6.0 without a download.
sdk=6.0.428
aspnet=6.0.36
pulumi=3.112.1

here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$here/../../.tools/bin"
tools=$(cd "$here/../../.tools" && pwd -P)
prefix="$tools/conda/dotnet-sdk-$sdk"

from_conda() {
  if ! command -v micromamba >/dev/null; then
    echo "dotnet.sh: install micromamba, so that $2 can be fetched" >&2
    exit 1
  fi
  micromamba "$1" --quiet --yes --prefix "$prefix" --channel conda-forge "$2" >&2
}

[ -x "$prefix/lib/dotnet/dotnet" ] || from_conda create "dotnet-sdk=$sdk"
ln -sf "$prefix/lib/dotnet/dotnet" "$tools/bin/dotnet"

case ${1:-} in
"") exit ;;
runtime) ;;
*)
  echo "dotnet.sh: expected 'runtime' or nothing, not '$1'" >&2
  exit 2
  ;;
esac

runtime=${SDKFORGE_DOTNET_RUNTIME:-$tools/dotnet-runtime-$pulumi}
if [ -z "${SDKFORGE_DOTNET_RUNTIME:-}" ] && [ ! -f "$runtime/Pulumi.dll" ]; then
  # The runtime serves gRPC, and so refers to ASP.NET Core.
  [ -d "$prefix/lib/dotnet/shared/Microsoft.AspNetCore.App" ] || from_conda install "dotnet-aspnetcore=$aspnet"
  project=$(mktemp -d)
  trap 'rm -rf "$project"' EXIT
  cat >"$project/Empty.csproj" <<XML
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup><TargetFramework>net6.0</TargetFramework></PropertyGroup>
  <ItemGroup><PackageReference Include="Pulumi" Version="[$pulumi]" /></ItemGroup>
</Project>
XML
  DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 \
    "$tools/bin/dotnet" publish "$project" --output "$runtime" >&2 || true
fi
if [ ! -f "$runtime/Pulumi.dll" ]; then
  echo "dotnet.sh: there is no Pulumi.dll in $runtime" >&2
  echo "  let this machine reach NuGet, or set SDKFORGE_DOTNET_RUNTIME to a folder with the runtime's assemblies" >&2
  exit 1
fi
cd "$runtime" && pwd
