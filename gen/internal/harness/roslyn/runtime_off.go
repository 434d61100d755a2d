//go:build !dotnet && !bare

package roslyn

// CanRun says whether the tests were asked to use the real runtime, by the build tag "dotnet".
const CanRun = false
