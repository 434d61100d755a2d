package python

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/schema"
)

// checkPublishable reports the metadata that a build, pip or PyPI would refuse. Only packing
// asks, because a pipeline may edit the manifest before it builds.
func (s *Surface) checkPublishable(problems *schema.Diagnostics) {
	pkg, options, m := s.library.own.pkg, s.library.own.options, s.Metadata
	for _, name := range slices.Sorted(maps.Keys(options.Requires)) {
		if err := checkRequires(name, options.Requires[name]); err != nil {
			problems.Errorf(pkg.Language.Pos(optionsKey, "requires", name), "language.python.requires has %q for %q: %v", options.Requires[name], name, err).
				Hint = `write it as pip takes it after the name, such as ">=2.31,<3"`
		}
	}
	for _, dep := range pkg.Dependencies {
		if constraint := dependencyConstraint(dep); checkSpecifiers(constraint) != nil && slices.ContainsFunc(m.Requirements, func(r string) bool { return strings.HasSuffix(r, constraint) }) {
			problems.Errorf(pkg.KeyPos("dependencies"), "the version %s of the dependency %q is no Python (PEP 440) version", dep.Version, dep.Name).
				Hint = "give its range in language.python.requires"
		}
	}
	if err := checkSpecifiers(options.PythonRequires); err != nil {
		problems.Errorf(pkg.Language.Pos(optionsKey, "pythonRequires"), "language.python.pythonRequires: %v", err).
			Hint = `write a range, such as "` + defaultPythonRequires + `"`
	}
	for _, link := range [][2]string{{"homepage", m.Homepage}, {"repository", m.Repository}} {
		if key, address := link[0], link[1]; address != "" && !isWebAddress(address) {
			problems.Errorf(pkg.KeyPos(key), "PyPI refuses the %s %q, which is no http or https URL", key, address).
				Hint = `write the address of its page, such as "https://github.com/OWNER/NAME"`
		}
	}

	// A private index may take these.
	const maxSummary = 512
	if strings.Contains(m.Version, "+") {
		problems.Warnf(pkg.Pos, "in Python the version is %s, and PyPI refuses a version with a local part", m.Version).
			Hint = "use a prerelease such as alpha.1, beta.1 or rc.1, without build metadata"
	}
	if utf8.RuneCountInString(m.Summary) > maxSummary {
		problems.Warnf(pkg.KeyPos("description"), "PyPI refuses a summary of over %d characters", maxSummary).
			Hint = "shorten the first line of the package's description"
	}
}

// checkRequires checks an entry of the option requires. The manifest has the two joined, with nothing between.
func checkRequires(name, constraint string) error {
	joined, err := requirementName(name + constraint)
	if err != nil {
		return err
	}
	if alone, _ := requirementName(name); alone != joined {
		return fmt.Errorf("that asks for a package called %s", strings.TrimSpace(name+constraint))
	}
	return nil
}

func isWebAddress(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && !strings.Contains(address, " ")
}
