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
