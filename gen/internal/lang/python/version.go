package python

import (
	"regexp"
	"strings"
)

// pep440 maps a semantic version as Pulumi does: "3.1.0-alpha.7+d41" is "3.1.0a7+d41". A prerelease that
// PEP 440 has no word for becomes a local version. It reports false where Pulumi's result is no valid version.
func pep440(version string) (string, bool) {
	version = regexp.MustCompile(`(alpha|beta|rc|dev|post)\.(\d+)`).ReplaceAllString(version, "$1$2")
	version, build, _ := strings.Cut(version, "+")
	version, prerelease, _ := strings.Cut(version, "-")
	parts := strings.FieldsFunc(prerelease, func(r rune) bool { return r == '.' })

	// take returns the next part in its PEP 440 form, if it is one of the words and a number.
	next := 0
	take := func(tag string, words ...string) string {
		for _, word := range words {
			if next < len(parts) {
				if number, ok := strings.CutPrefix(parts[next], word); ok && isNumber(number) {
					next++
					return tag + trimZeros(number)
				}
			}
		}
		return ""
	}
	stage := take("a", "alpha", "a")
	if stage == "" {
		stage = take("b", "beta", "b")
	}
	if stage == "" {
		stage = take("rc", "rc")
	}
	dev, post := take(".dev", "dev"), take(".post", "post")
	if dev != "" && post != "" {
		return "", false
	}
	if stage != "" {
		// Pulumi repeats whatever follows the stage in the local version.
		next = 1
	}

	var local []string
	for _, part := range parts[next:] {
		if isNumber(part) {
			return "", false
		}
		local = append(local, strings.Split(part, "-")...)
	}
	if build != "" {
		local = append(local, strings.Split(strings.ReplaceAll(build, "-", "."), ".")...)
	}
	for i, part := range local {
		if part == "" {
			return "", false
		}
		if local[i] = strings.ToLower(part); isNumber(part) {
			local[i] = trimZeros(part)
		}
	}
	if version += stage + dev + post; local != nil {
		version += "+" + strings.Join(local, ".")
	}
	return version, true
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func trimZeros(number string) string {
	return strings.TrimLeft(number[:len(number)-1], "0") + number[len(number)-1:]
}
