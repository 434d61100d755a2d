package nodejs

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"deps.dev/util/semver"

	"github.com/sdkforge/sdkforge/schema"
)

// These patterns follow npm's packages validate-npm-package-name and npm-package-arg.
var (
	// newName is what the registry takes for a new package, and oldName what can still be installed.
	newName = regexp.MustCompile(`^(@[a-z0-9._-]+/[a-z0-9_-]|[a-z0-9])[a-z0-9._-]*$`)
	oldName = regexp.MustCompile(`^(@[\w.!~*'()-]+/[\w!~*'()-]|[a-zA-Z0-9!~*'()-])[\w.!~*'()-]*$`)
	// tag is a name such as "latest", which the registry turns into a version.
	tag = regexp.MustCompile(`^[a-zA-Z][\w.-]*$`)
	// location is a URL, a repository or a path.
	location = regexp.MustCompile(`^((https?|file|git|git\+(https?|ssh|file|rsync|ftp)|github|gitlab|bitbucket|gist):|git@|\.{1,2}/|~?/|[\w.-]+/[\w.-]+(#|$))`)
)

// reservedNames are npm's own two, and Node.js's modules, which would win over a package of the same name.
var reservedNames = strings.Fields(`node_modules favicon.ico assert async_hooks buffer child_process cluster console constants
	crypto dgram diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks process punycode
	querystring readline repl stream string_decoder sys timers tls trace_events tty url util v8 vm wasi worker_threads zlib`)

// checkPublishable reports what npm would refuse to publish or to install. Only packing
// asks, because a pipeline may edit package.json before it publishes.
func (s *Surface) checkPublishable(problems *schema.Diagnostics) {
	const maxName = 214
	pos := func(path ...string) schema.Pos { return s.pkg.Language.Pos(append([]string{optionsKey}, path...)...) }
	if name := s.PackageName; !newName.MatchString(name) || len(name) > maxName || slices.Contains(reservedNames, name) {
		report := problems.Errorf
		if s.opts.PackageName == "" && oldName.MatchString(name) {
			// A schema may have capitals in its name. Its tarball installs, and only the registry refuses it.
			report = problems.Warnf
		}
		report(cmp.Or(pos("packageName"), s.pkg.KeyPos("name")), "npm refuses to publish a package called %q", name).
			Hint = `set language.nodejs.packageName to lower-case letters, digits and dashes, as in "@scope/name"`
	}
	if s.pkg.Repository == "" {
		problems.Warnf(s.pkg.Pos, "the schema has no repository, so npm refuses the package from a trusted publisher, or with provenance").
			Hint = `set "repository" to the one whose workflow publishes it, such as "https://github.com/OWNER/NAME"`
	}
	checkRange := func(at schema.Pos, name, wanted string) {
		if !isInstallable(wanted) {
			problems.Errorf(at, "npm cannot install %s as %q, which is no range, tag or URL", name, wanted).
				Hint = `write a range such as "^1.2.0" or ">=1.2.0 <3"`
		}
	}
	checkRange(pos("typescriptVersion"), "typescript", s.opts.TypeScriptVersion)
	for _, table := range []struct {
		option string
		ranges map[string]string
	}{{"dependencies", s.opts.Dependencies}, {"devDependencies", s.opts.DevDependencies}, {"peerDependencies", s.opts.PeerDependencies}} {
		for _, name := range slices.Sorted(maps.Keys(table.ranges)) {
			if !oldName.MatchString(name) {
				problems.Errorf(pos(table.option, name), "language.nodejs.%s has %q, which is no name of an npm package", table.option, name)
			}
			checkRange(pos(table.option, name), name, table.ranges[name])
		}
	}
}

// isInstallable reports whether npm understands a dependency's value.
func isInstallable(wanted string) bool {
	if aliased, ok := strings.CutPrefix(wanted, "npm:"); ok {
		name := aliased
		wanted = ""
		if at := strings.LastIndex(aliased, "@"); at > 0 {
			name, wanted = aliased[:at], aliased[at+1:]
		}
		return oldName.MatchString(name) && isRangeOrTag(wanted)
	}
	return location.MatchString(wanted) || isRangeOrTag(wanted)
}

func isRangeOrTag(wanted string) bool {
	_, err := semver.NPM.ParseConstraint(wanted)
	return err == nil || tag.MatchString(wanted)
}
