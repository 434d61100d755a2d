// Package device knows the names that Windows keeps for its devices, which no file or folder can have there.
// It is shared with the generator and the commands, and is not API.
package device

import (
	"regexp"
	"strings"
)

var stems = regexp.MustCompile(`(?i)^(aux|nul|prn|con|conin\$|conout\$|(com|lpt)[0-9¹²³])$`)

// Reserved reports whether Windows takes a file or a folder of this name for a device, as it does "aux" and "Aux.d.ts".
func Reserved(name string) bool {
	stem, _, _ := strings.Cut(name, ".")
	stem = strings.TrimRight(stem, " ")
	return len(stem) <= len("conout$") && stems.MatchString(stem)
}

// Avoid puts an underscore after each device's name in a path with slashes: "con/aux.txt" becomes "con_/aux_.txt".
func Avoid(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		if Reserved(part) {
			stem, _, _ := strings.Cut(part, ".")
			parts[i] = stem + "_" + part[len(stem):]
		}
	}
	return strings.Join(parts, "/")
}

// Avoided returns the device's name of which [Avoid] makes this one, or "" if there is none.
func Avoided(name string) string {
	if stem, ok := strings.CutSuffix(name, "_"); ok && Reserved(stem) {
		return stem
	}
	return ""
}
