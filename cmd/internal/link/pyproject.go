package link

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"

	"deps.dev/util/pypi"
)

// A pyproject has what a pyproject.toml says about links.
type pyproject struct {
	Project struct {
		Name string
		// Dependencies is nil if the key is missing.
		Dependencies *[]string
		Dynamic      []string
	}
	Tool struct {
		Poetry struct{ Dependencies map[string]any }
		UV     struct {
			Sources   map[string]any
			Workspace *struct{ Members, Exclude []string }
		}
	}
}

// A source is the entry, in a table of uv's or Poetry's, that says where a package comes from.
type source struct {
	table, value string
	// others matches the tables in which a published package of that name would stand against it.
	others *regexp.Regexp
}

var (
	uvTables     = regexp.MustCompile(`^tool\.uv\.sources$`)
	poetryTables = regexp.MustCompile(`^tool\.poetry\.(group\.[^.]+\.|dev-)?dependencies$`)
)

func pathSource(d *document, sdk distribution) string {
	return "{ path = " + jsonString(d.pathTo(sdk.folder)) + " }"
}

func (l *linker) linkForUV(d *document, sdk distribution) error {
	s := source{"tool.uv.sources", pathSource(d, sdk), uvTables}
	member, err := l.isUVMember(sdk.folder)
	if err != nil {
		return s.byHand(err, sdk)
	}
	if member {
		// uv refuses any other source for a member of the workspace.
		s.value = "{ workspace = true }"
	}
	return s.link(d, sdk, func(p pyproject) (listed, found bool) {
		entry := entryOf(p.Tool.UV.Sources, sdk)
		return p.lists(sdk), member && entry["workspace"] == true || hasPath(d, entry, sdk)
	})
}

func linkForPoetry(d *document, sdk distribution) error {
	s := source{"tool.poetry.dependencies", pathSource(d, sdk), poetryTables}
	return s.link(d, sdk, func(p pyproject) (listed, found bool) {
		// Poetry's table is the list of dependencies, unless the project has the standard one. Then it only gives their sources.
		return p.Project.Dependencies == nil || p.lists(sdk), hasPath(d, entryOf(p.Tool.Poetry.Dependencies, sdk), sdk)
	})
}

// link edits the keys where they usually are, and then reads the result: TOML has many other ways to write a table.
// state says whether the project depends on the SDK's package, and whether that is found in the SDK's folder.
func (s source) link(d *document, sdk distribution, state func(pyproject) (listed, found bool)) error {
	var before, after pyproject
	if err := decodeTOML(d, &before); err != nil {
		return s.byHand(err, sdk)
	}
	listed, found := state(before)
	// Poetry 2 itself links with an absolute URL.
	if listed && found || slices.ContainsFunc(before.requirements(sdk), func(r requirement) bool { return fileURLLeadsTo(d, r.source, sdk.folder) }) {
		return nil
	}
	if !listed && before.Project.Dependencies == nil && (before.Project.Name == "" || slices.Contains(before.Project.Dynamic, "dependencies")) {
		return s.byHand(fmt.Errorf("%s has no [project] that lists its own dependencies", d.path), sdk)
	}
	listDependency(d, sdk, listed)
	if !found {
		s.set(d, sdk)
	}
	err := decodeTOML(d, &after)
	if listed, found = state(after); err != nil || !listed || !found {
		return s.byHand(fmt.Errorf("%s has its dependencies in a form that sdkforge does not edit, such as dotted keys or an inline table", d.path), sdk)
	}
	return nil
}

func (s source) byHand(reason error, sdk distribution) error {
	return byHand(reason, fmt.Sprintf("under [%s], and %q among the project's dependencies", s.table, sdk.name), sdk.name+" = "+s.value)
}

// listDependency makes the project require the SDK's package at any version.
func listDependency(d *document, sdk distribution, listed bool) {
	lines := tomlLines(d)
	i := slices.IndexFunc(lines, func(line tomlLine) bool { return line.table == "project" && line.key == "dependencies" })
	switch {
	case i < 0 && !listed:
		addKey(d, "project", "dependencies", "["+jsonString(sdk.name)+"]")
	case !listed:
		addItem(d, lines[i], jsonString(sdk.name))
	case i >= 0:
		for _, item := range slices.Backward(lines[i].items) {
			if r := parseRequirement(item.text); r.name == sdk.name && r.source != "" {
				d.replace(item.span, jsonString(r.bare))
			}
		}
	}
}

func (s source) set(d *document, sdk distribution) {
	isSet := false
	for _, line := range slices.Backward(tomlLines(d)) {
		if s.others.MatchString(line.table) && pypi.CanonPackageName(line.key) == sdk.name {
			d.replace(line.value, s.value)
			isSet = isSet || line.table == s.table
		}
	}
	if !isSet {
		addKey(d, s.table, sdk.name, s.value)
	}
}

// requirements returns those of the project's dependencies that name the SDK's package.
func (p pyproject) requirements(sdk distribution) (found []requirement) {
	if p.Project.Dependencies == nil {
		return nil
	}
	for _, text := range *p.Project.Dependencies {
		if r := parseRequirement(text); r.name == sdk.name {
			found = append(found, r)
		}
	}
	return found
}

func (p pyproject) lists(sdk distribution) bool { return len(p.requirements(sdk)) > 0 }

func entryOf(table map[string]any, sdk distribution) map[string]any {
	for name, value := range table {
		if entry, ok := value.(map[string]any); ok && pypi.CanonPackageName(name) == sdk.name {
			return entry
		}
	}
	return nil
}

func hasPath(d *document, entry map[string]any, sdk distribution) bool {
	path, ok := entry["path"].(string)
	return ok && d.leadsTo(path, sdk.folder)
}

// isUVMember reports whether the workspace around the program takes in a folder.
func (l *linker) isUVMember(folder string) (bool, error) {
	for _, dir := range l.upwards() {
		path := firstIn(dir, "pyproject.toml")
		if path == "" {
			continue
		}
		d, err := open(path)
		if err != nil {
			return false, err
		}
		var p pyproject
		if err := decodeTOML(d, &p); err != nil {
			return false, err
		}
		if workspace := p.Tool.UV.Workspace; workspace != nil {
			matches := func(pattern string) bool {
				ok, _ := filepath.Match(relative(dir, resolve(dir, pattern)), relative(dir, folder))
				return ok
			}
			return slices.ContainsFunc(workspace.Members, matches) && !slices.ContainsFunc(workspace.Exclude, matches), nil
		}
	}
	return false, nil
}
