package link

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func (l *linker) dotnet() (*document, []string, error) {
	d, err := l.dotnetProject()
	if err != nil {
		return nil, nil, err
	}
	for _, sdk := range l.sdks {
		names := slices.DeleteFunc(slices.Collect(maps.Keys(sdk.Files)), func(name string) bool { return path.Ext(name) != ".csproj" })
		if len(names) != 1 {
			return nil, nil, fmt.Errorf("%s has %d project files, and needs one", sdk.Dir, len(names))
		}
		id, project := strings.TrimSuffix(names[0], ".csproj"), filepath.Join(l.folder(sdk), names[0])
		// The dotnet command writes backslashes on every system.
		reference := `<ProjectReference Include="` + xmlText(strings.ReplaceAll(d.pathTo(project), "/", `\`)) + `" />`
		err := editXML(d, "Project",
			func(root *element) { referToProject(d, root, project, id, reference) },
			func(root *element) {
				removeElements(d, root.all("ItemGroup", "PackageReference"), func(e *element) bool { return isPackage(e, id) })
			},
			func(root *element) { excludeSources(d, root, l.folder(sdk)) },
		)
		if err != nil {
			return nil, nil, byHand(err, "in an <ItemGroup>", reference)
		}
	}
	return d, []string{"dotnet build " + shellWord(filepath.Base(d.path))}, nil
}

// dotnetProject opens the project file that "main" names, or else the only one in the program's folder.
func (l *linker) dotnetProject() (*document, error) {
	isProject := func(name string) bool {
		return slices.Contains([]string{".csproj", ".fsproj", ".vbproj"}, filepath.Ext(name))
	}
	if isProject(l.main) {
		return open(l.main)
	}
	entries, err := os.ReadDir(l.program)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if isProject(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	switch len(names) {
	case 0:
		return nil, fmt.Errorf("there is no .csproj, .fsproj or .vbproj in %s, so the SDKs cannot be linked: create one first", l.program)
	case 1:
		return open(filepath.Join(l.program, names[0]))
	}
	return nil, fmt.Errorf(`%s has the projects %s: name the program's as "main" in Pulumi.yaml`, l.program, strings.Join(names, " and "))
}

func isPackage(e *element, id string) bool { return strings.EqualFold(e.attribute("Include"), id) }

// referToProject adds a reference beside the others, or in place of the published package.
func referToProject(d *document, root *element, project, id, reference string) {
	for _, e := range root.all("ItemGroup", "ProjectReference") {
		for include := range strings.SplitSeq(e.attribute("Include"), ";") {
			// An Include may have wildcards.
			matches, _ := path.Match(d.pathTo(resolve(d.dir(), strings.TrimSpace(include))), d.pathTo(project))
			if matches || d.leadsTo(include, project) {
				return
			}
		}
	}
	groups := unconditional(root.all("ItemGroup"))
	for _, group := range groups {
		if i := slices.IndexFunc(group.all("PackageReference"), func(e *element) bool { return isPackage(e, id) }); i >= 0 {
			d.replace(group.all("PackageReference")[i].span, reference)
			return
		}
	}
	for _, kind := range []string{"ProjectReference", "PackageReference"} {
		if i := slices.IndexFunc(groups, func(group *element) bool { return group.child(kind) != nil }); i >= 0 {
			addElement(d, root, groups[i], reference)
			return
		}
	}
	addElement(d, root, root, tag("ItemGroup", reference))
}

// allSources matches a pattern for every C# file below a folder.
var allSources = regexp.MustCompile(`^([^*]+)[/\\]\*\*([/\\]\*(\.\*|\.cs)?)?$`)

// excludeSources keeps a C# project from compiling the SDK's files a second time, as it does all below its folder.
func excludeSources(d *document, root *element, folder string) {
	if filepath.Ext(d.path) != ".csproj" || !within(d.dir(), folder) {
		return
	}
	var patterns []string
	for _, group := range unconditional(root.all("PropertyGroup")) {
		for _, e := range group.all("DefaultItemExcludes") {
			patterns = append(patterns, strings.Split(string(e.text), ";")...)
		}
	}
	for _, group := range unconditional(root.all("ItemGroup")) {
		for _, e := range group.all("Compile") {
			patterns = append(patterns, strings.Split(e.attribute("Remove"), ";")...)
		}
	}
	for _, pattern := range patterns {
		if m := allSources.FindStringSubmatch(strings.TrimSpace(pattern)); m != nil && within(resolve(d.dir(), m[1]), folder) {
			return
		}
	}
	// This is the line that Pulumi advises.
	exclusion := leaf("DefaultItemExcludes", "$(DefaultItemExcludes);"+d.pathTo(filepath.Dir(folder))+"/**/*.cs")
	// It has to follow any other line that sets the property, which may not keep what was there.
	var last *element
	for _, group := range unconditional(root.all("PropertyGroup")) {
		if last == nil || group.child("DefaultItemExcludes") != nil {
			last = group
		}
	}
	if last == nil {
		addElement(d, root, root, tag("PropertyGroup", exclusion))
	} else {
		addElement(d, root, last, exclusion)
	}
}

func unconditional(groups []*element) []*element {
	return slices.DeleteFunc(groups, func(group *element) bool { return group.attribute("Condition") != "" })
}
