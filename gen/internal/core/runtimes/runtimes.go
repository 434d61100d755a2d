// Package runtimes says which release of Pulumi's runtime each feature of an SDK needs, in each language.
// A back end reports what it uses, and declares the release that follows from that.
package runtimes

import (
	"fmt"
	"strings"

	"golang.org/x/mod/semver"

	"github.com/sdkforge/sdkforge/schema"
)

// A Runtime is the library of Pulumi's that one language's SDKs call.
type Runtime uint8

// The first three are released together, and are what --min-pulumi is about. The others have versions of their own.
const (
	NodeJS Runtime = iota
	Python
	Go
	Java
	DotNet
)

var titles = [...]string{"Node.js", "Python", "Go", "Java", ".NET"}

// A Feature holds, by runtime, the first release that has it. That is empty if [Base] is enough.
type Feature [len(titles)]string

// Oldest is the oldest release for Node.js, Python and Go that an SDK can be made for.
const Oldest = "3.142.0"

// The table. docs/runtimes.md has it too.
var (
	// Base is what every SDK uses.
	Base = Feature{Oldest, Oldest, Oldest, "1.0.0", "3.76.1.0"}
	// Exists asks a provider whether it has a resource. An SDK for an older runtime goes without.
	Exists = Feature{NodeJS: "3.269.0", Python: "3.269.0", Go: "3.269.0"}
	// OutputArguments hands a function's arguments to the runtime as Outputs. An SDK for an older runtime awaits them itself.
	OutputArguments = Feature{Go: "3.256.0"}
	// Replacement and Extension register a parameterized package of that kind. Its SDK cannot do without.
	Replacement = Feature{NodeJS: "3.238.0", Python: "3.247.0", Go: "3.256.0"}
	Extension   = Feature{"3.251.0", "3.251.0", "3.256.0", "1.36.1", "3.109.0"}
)

// GoDirectives holds the go directive in the runtime's own go.mod, for each of Go's releases in the table.
// The go command refuses a module that asks for less than its dependencies do.
var GoDirectives = map[string]string{Oldest: "1.21", "3.256.0": "1.25.11", "3.269.0": "1.26.6"}

// TooOld is the code of the error for a schema that needs more than the limit allows.
const TooOld schema.Code = "needs-newer-pulumi"

// ParseLimit checks a value of --min-pulumi, and returns it as a full version.
func ParseLimit(text string) (string, error) {
	version := semver.Canonical("v" + strings.TrimPrefix(text, "v"))
	switch {
	case semver.Major(version) != "v3":
		return "", fmt.Errorf("min-pulumi is %q, which is no version of Pulumi 3, such as %s", text, Oldest)
	case isBefore(version[1:], Oldest):
		return "", fmt.Errorf("min-pulumi is %s, and no SDK can be made for a Pulumi before %s", text, Oldest)
	}
	return version[1:], nil
}

// isBefore compares two versions, apart from the fourth number that NuGet's can have.
func isBefore(a, b string) bool {
	canonical := func(version string) string {
		numbers := strings.Split(version, ".")
		return "v" + strings.Join(numbers[:min(len(numbers), 3)], ".")
	}
	return semver.Compare(canonical(a), canonical(b)) < 0
}

// Needs gathers what one SDK uses of its runtime.
type Needs struct {
	runtime Runtime
	limit   string
	// Version is the oldest release that has all that was used so far.
	Version string
}

// Of returns what a package needs whatever its definitions are. limit is from [ParseLimit], or empty.
func Of(runtime Runtime, pkg *schema.Package, limit string, problems *schema.Diagnostics) *Needs {
	n := &Needs{runtime: runtime, limit: limit, Version: Base[runtime]}
	if pkg.Parameterization == nil {
		return n
	}
	feature, key := Replacement, "parameterization"
	if pkg.Parameterization.Extension {
		feature, key = Extension, "extensionParameterization"
	}
	if !n.Use(feature) {
		problem := problems.Errorf(pkg.KeyPos(key), "the %s SDK of a parameterized package needs Pulumi %s, and min-pulumi is %s", titles[runtime], feature[runtime], limit)
		problem.Code, problem.Hint = TooOld, "raise min-pulumi to that version"
	}
	return n
}

// Use reports whether the limit allows a feature. If it does, the SDK needs that feature from now on.
func (n *Needs) Use(feature Feature) bool {
	since := feature[n.runtime]
	switch {
	case since == n.Version || !isBefore(n.Version, since):
	case n.limit != "" && isBefore(n.limit, since):
		return false
	default:
		n.Version = since
	}
	return true
}
