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
	// DictUnions tells which member of a union a dict is. An SDK for an older runtime spells such a dict's keys itself
	// when it sends one, and reads one as a plain dict.
	DictUnions = Feature{Python: "3.261.0"}
	// DeepCollections are the types for primitive values three lists or maps deep, such as IntMapMapMapInput.
	DeepCollections = Feature{Go: "3.213.0"}
	// Replacement and Extension register a parameterized package of that kind.
	Replacement = Feature{NodeJS: "3.238.0", Python: "3.247.0", Go: "3.256.0"}
	Extension   = Feature{"3.251.0", "3.251.0", "3.256.0", "1.36.1", "3.109.0"}
)

// GoDirectives holds the go directive in the runtime's own go.mod, for each of Go's releases in the table.
// The go command refuses a module that asks for less than its dependencies do.
var GoDirectives = map[string]string{Oldest: "1.21", "3.213.0": "1.24.0", "3.256.0": "1.25.11", "3.269.0": "1.26.6"}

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
	runtime  Runtime
	limit    string
	problems *schema.Diagnostics
	// Version is the oldest release that has all that was used so far.
	Version string
}

// Of returns what a package needs whatever its definitions are. limit is from [ParseLimit], or empty.
func Of(runtime Runtime, pkg *schema.Package, limit string, problems *schema.Diagnostics) *Needs {
	n := &Needs{runtime: runtime, limit: limit, problems: problems, Version: Base[runtime]}
	if p := pkg.Parameterization; p != nil && p.Extension {
		n.Require(Extension, "a package that extends another", pkg.KeyPos("extensionParameterization"))
	} else if p != nil {
		n.Require(Replacement, "a parameterized package", pkg.KeyPos("parameterization"))
	}
	return n
}

// Require is [Needs.Use] for a feature that the SDK cannot do without. cause is what in the schema, at pos, needs it.
func (n *Needs) Require(feature Feature, cause string, pos schema.Pos) {
	if !n.Use(feature) {
		problem := n.problems.Errorf(pos, "in %s, %s needs Pulumi %s, and min-pulumi is %s", titles[n.runtime], cause, feature[n.runtime], n.limit)
		problem.Code, problem.Hint = TooOld, "raise min-pulumi to that version. Each SDK still asks for no more than it uses"
	}
}

// Allows reports whether the limit allows a feature.
func (n *Needs) Allows(feature Feature) bool {
	return n.limit == "" || !isBefore(n.limit, feature[n.runtime])
}

// Use is [Needs.Allows] for a feature that the SDK then uses, and so needs from now on.
func (n *Needs) Use(feature Feature) bool {
	if !n.Allows(feature) {
		return false
	}
	if since := feature[n.runtime]; since != n.Version && isBefore(n.Version, since) {
		n.Version = since
	}
	return true
}
