package runtimes

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"deps.dev/util/semver"

	"github.com/sdkforge/sdkforge/schema"
)

// Requirement returns what the SDK's manifest asks of the runtime, in the notation of the language's packages.
// pin is what the schema asks for, at pos, or empty. It holds unless it lets in a release that is too old.
func (n *Needs) Requirement(pin string, pos schema.Pos) string {
	own := n.ownRequirement()
	if pin == "" {
		return own
	}
	if !n.admitsOlder(pin) {
		return pin
	}
	problem := n.problems.Warnf(pos, "the %s SDK needs version %s of Pulumi's runtime, so it asks for %q and not for %q", titles[n.runtime], n.Version, own, pin)
	if problem.Hint = "remove this entry, or raise it"; n.runtime <= Go && n.Version == Exists[n.runtime] {
		problem.Hint += ". With min-pulumi, the SDK can be made for releases back to " + Oldest
	}
	return own
}

func (n *Needs) ownRequirement() string {
	switch n.runtime {
	case NodeJS:
		return "^" + n.Version
	case Python:
		return ">=" + n.Version + ",<4.0.0"
	case DotNet:
		return "[" + n.Version + ",4)"
	default:
		return n.Version
	}
}

// newest stands for the highest number at one place in a version.
const newest = "999999"

// lowerBound captures the first version in a pin for Maven, Gradle or NuGet: "1.2", "[1.2,2)" or "1.*". It is empty in "(,2)".
var lowerBound = regexp.MustCompile(`^\s*(?:[\[(]\s*([\d.]*)|([\d.]*[\d*+]))`)

// admitsOlder is false for a pin that is no range, such as a path or a build's variable: its author knows what is there.
func (n *Needs) admitsOlder(pin string) bool {
	if system, ok := map[Runtime]semver.System{NodeJS: semver.NPM, Python: semver.PyPI}[n.runtime]; ok {
		pinned, err := system.ParseConstraint(pin)
		if err != nil {
			return false
		}
		// The library finds that "<3.2.0" and ">=3.2.0" meet, so this range ends in the minor version before.
		// Our own versions parse, and sets of one system intersect.
		minor, _ := strconv.Atoi(strings.Split(n.Version, ".")[1])
		older, _ := system.ParseConstraint(fmt.Sprintf("<=3.%d.%s", minor-1, newest))
		both := older.Set()
		_ = both.Intersect(pinned.Set())
		return !both.Empty()
	}
	match := lowerBound.FindStringSubmatch(pin)
	if match == nil {
		return false
	}
	// A wildcard takes the newest release that fits.
	return isBefore(strings.NewReplacer("*", newest, "+", newest).Replace(match[1]+match[2]), n.Version)
}
