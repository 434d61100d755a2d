package java

import (
	"crypto/sha256"
	"fmt"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
)

// A file system takes 255 bytes for the name of a file or a folder, and javac writes a file for each class.
const (
	maxFolderName = 255
	// maxLeafName is for a class with none inside it, and maxClassName for one with a builder.
	maxLeafName  = maxFolderName - len(".class")
	maxClassName = maxLeafName - len("$Builder")
	// maxInventedName leaves room for "Args" and for a number that tells it from another.
	maxInventedName = maxClassName - len("_99999Args")
	// maxPackageName leaves room for a class and a build's folders in the 4,096 bytes of a path.
	maxPackageName = 3_000
)

// shorten returns a name that has at most limit bytes. A longer one keeps its two ends, with a hash
// of the whole between them, so that its short form does not depend on the other names in the schema.
func shorten(name string, limit int) string {
	if len(name) <= limit {
		return name
	}
	const kept = 60
	tail := len(name) - kept
	for !utf8.RuneStart(name[tail]) {
		tail++
	}
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s_%x_%s", prefix(name, kept), hash[:4], name[tail:])
}

// fitted returns a claim that asks for no name of more than limit bytes, with any of its suffixes.
func fitted(c names.Claim, limit int) names.Claim {
	for _, suffix := range c.Suffixes {
		limit -= len(suffix)
	}
	switch {
	case len(c.Want) > limit:
		c.Want, c.Fallback, c.Ending = "", shorten(c.Want, limit), ""
	case len(c.Fallback)+len(c.Ending) > limit:
		c.Fallback, c.Ending = shorten(c.Fallback+c.Ending, limit), ""
	}
	return c
}
