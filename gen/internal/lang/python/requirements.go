package python

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"deps.dev/util/pypi"
	"deps.dev/util/semver"
)

// The libraries split a requirement (PEP 508) and parse its versions (PEP 440). They read what is
// already published, so they take more than a build does, and these patterns refuse the rest.
var (
	projectName = regexp.MustCompile(`(?i)^[a-z0-9]([a-z0-9._-]*[a-z0-9])?$`)
	specifier   = regexp.MustCompile(`^(~=|===?|!=|<=?|>=?)[ \t]*[^\s<>=~|]+$`)
	comparison  = regexp.MustCompile(markerValue + `\s*(~=|===?|!=|<=?|>=?|\bin\b|\bnot\s+in\b)\s*` + markerValue)
)

const markerValue = `("[^"]*"|'[^']*'|\b(python_(full_)?version|os_name|sys_platform|extra|implementation_(name|version)|` +
	`platform_(release|system|version|machine|python_implementation))\b)`

// requirementName returns the normalized name in a requirement that PyPI would take, such as `a[b]>=1; os_name == "nt"`.
func requirementName(requirement string) (string, error) {
	if head, _, _ := strings.Cut(requirement, ";"); strings.Contains(head, "@") {
		return "", errors.New("PyPI refuses a requirement that names a URL")
	}
	dep, err := pypi.ParseDependency(requirement)
	if err != nil {
		return "", err
	}
	written := strings.TrimSpace(requirement)
	if end := strings.IndexAny(written, " \t[(;<=!~>"); end >= 0 {
		written = written[:end]
	}
	names := []string{written}
	if dep.Extras != "" {
		names = append(names, strings.Split(dep.Extras, ",")...)
	}
	for _, name := range names {
		if !projectName.MatchString(strings.TrimSpace(name)) {
			return "", fmt.Errorf("%q is no name of a package or of an extra", name)
		}
	}
	if strings.Contains(requirement, ";") && !isMarker(dep.Environment) {
		return "", fmt.Errorf("%q is no environment marker", dep.Environment)
	}
	return dep.Name, checkSpecifiers(dep.Constraint)
}

// checkSpecifiers checks a range such as ">=1.2,<2". The empty one admits every version.
func checkSpecifiers(specifiers string) error {
	for one := range strings.SplitSeq(specifiers, ",") {
		if one = strings.TrimSpace(one); one == "" {
			continue
		}
		if !specifier.MatchString(one) {
			return fmt.Errorf("%q is not an operator and a version", one)
		}
		// Only an exact comparison takes a local part or a final wildcard, and === takes any text.
		misplaced := strings.ContainsAny(one, "*+")
		if strings.HasPrefix(one, "==") || strings.HasPrefix(one, "!=") {
			misplaced = strings.Contains(strings.TrimSuffix(one, ".*"), "*")
		}
		if _, err := semver.PyPI.ParseConstraint(one); !strings.HasPrefix(one, "===") && (err != nil || misplaced) {
			return fmt.Errorf("%q is no range of Python (PEP 440) versions", one)
		}
	}
	return nil
}

// isMarker reports whether text is comparisons that are joined by "and" and "or", with any parentheses.
// It reduces each comparison, and then each larger part, to one mark.
func isMarker(text string) bool {
	const mark = "\x00"
	text = strings.NewReplacer(" ", "", "\t", "").Replace(comparison.ReplaceAllString(text, mark))
	reduce := strings.NewReplacer("("+mark+")", mark, mark+"and"+mark, mark, mark+"or"+mark, mark)
	for before := ""; text != before; {
		before, text = text, reduce.Replace(text)
	}
	return text == mark
}

// admitsPython reports whether a valid range admits a version such as "3.9.0".
func admitsPython(specifiers, version string) bool {
	constraint, err := semver.PyPI.ParseConstraint(specifiers)
	return err == nil && constraint.Match(version)
}
