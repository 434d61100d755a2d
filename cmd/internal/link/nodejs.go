package link

import (
	"fmt"
	"regexp"

	"github.com/go-json-experiment/json"
)

func (l *linker) nodejs() (*document, []string, error) {
	d, err := l.openNearest("package.json")
	if err != nil {
		return nil, nil, err
	}
	for _, sdk := range l.sdks {
		var manifest struct {
			Name string `json:"name"`
		}
		if err := json.Unmarshal(sdk.Files["package.json"], &manifest); err != nil {
			return nil, nil, fmt.Errorf("%s/package.json: %w", sdk.Dir, err)
		}
		if err := addNodeDependency(d, manifest.Name, l.folder(sdk)); err != nil {
			return nil, nil, byHand(err, `under "dependencies"`, jsonString(manifest.Name)+": "+jsonString("file:"+d.pathTo(l.folder(sdk))))
		}
	}
	return d, []string{"npm install"}, nil
}

// folderSpec matches the ways to depend on a folder. A path with no protocol has to start with a dot or a slash.
var folderSpec = regexp.MustCompile(`^(?:(?:file|link|portal):(.*)|([./].*))$`)

func addNodeDependency(d *document, name, folder string) error {
	spec, listed := jsonString("file:"+d.pathTo(folder)), false
	for _, section := range []string{"optionalDependencies", "devDependencies", "dependencies"} {
		root, err := parseJSON(d)
		if err != nil {
			return err
		}
		if old := root.get(section).get(name); old != nil {
			if m := folderSpec.FindStringSubmatch(old.text); m == nil || !d.leadsTo(m[1]+m[2], folder) {
				d.replace(old.span, spec)
			}
			listed = true
		}
	}
	for !listed {
		root, err := parseJSON(d)
		if err != nil {
			return err
		}
		switch dependencies := root.get("dependencies"); {
		case dependencies == nil:
			addMember(d, root, root, "dependencies", "{}")
		case dependencies.kind != '{':
			return d.errorAt(dependencies.start, `"dependencies" is not an object`)
		default:
			addMember(d, root, dependencies, name, spec)
			listed = true
		}
	}
	return nil
}
