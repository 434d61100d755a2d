// Package semantic reads semantic versions. It serves sdkforge's own packages, and is not API.
package semantic

import (
	"fmt"
	"strings"

	"golang.org/x/mod/semver"
)

// Version checks that text is a full semantic version, and returns it without any leading "v".
func Version(text string) (string, error) {
	version := strings.TrimPrefix(text, "v")
	// Package semver also takes "v1" and "v1.2", which its canonical form fills up.
	if semver.Canonical("v"+version)+semver.Build("v"+version) != "v"+version {
		return "", fmt.Errorf("%q is not a semantic version, such as 1.2.3 or 1.2.3-alpha.4", text)
	}
	return version, nil
}

// Compatible reports whether one version of a package can stand in for another.
func Compatible(a, b string) bool { return Series(a) == Series(b) }

// Series returns a version up to its first number that is not zero: "v6" or "v0.3". As for npm's "^",
// the versions of one series are compatible, and any release may break what 0.1.0 or 0.0.1 offers.
func Series(version string) string {
	if major := semver.Major("v" + version); major != "v0" {
		return major
	} else if minor := semver.MajorMinor("v" + version); minor != "v0.0" {
		return minor
	}
	return strings.TrimSuffix(semver.Canonical("v"+version), semver.Prerelease("v"+version))
}
