package link

import (
	"fmt"
	"path/filepath"
	"regexp"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/schema/input"
)

func (l *linker) nodejs() (*document, []string, error) {
	d, err := l.openNearest("package.json", "package.yaml")
	if err != nil {
		return nil, nil, err
	}
	add := addNodeDependency
	if filepath.Ext(d.path) == ".yaml" {
		add = checkYAMLDependency
	}
	for _, sdk := range l.sdks {
		var manifest struct {
			Name string `json:"name"`
		}
		if err := json.Unmarshal(sdk.Files["package.json"], &manifest); err != nil {
			return nil, nil, fmt.Errorf("%s/package.json: %w", sdk.Dir, err)
		}
		if err := add(d, manifest.Name, l.folder(sdk)); err != nil {
			return nil, nil, byHand(err, `under "dependencies"`, jsonString(manifest.Name)+": "+jsonString("file:"+d.pathTo(l.folder(sdk))))
		}
	}
	commands, err := l.nodeCommands(d)
	return d, commands, err
}

// nodeManager chooses as Pulumi does, by the runtime's option and then by the lock file.
func (l *linker) nodeManager(d *document) string {
	switch option := l.options["packagemanager"]; {
	case option != "" && option != "auto":
		return option
	case filepath.Ext(d.path) == ".yaml":
		return "pnpm"
	case l.nearest("yarn.lock") != "":
		return "yarn"
	case l.nearest("pnpm-lock.yaml", "pnpm-workspace.yaml") != "":
		return "pnpm"
	case l.nearest("bun.lock", "bun.lockb") != "":
		return "bun"
	}
	return "npm"
}

func (l *linker) nodeCommands(d *document) ([]string, error) {
	switch manager := l.nodeManager(d); manager {
	case "npm":
		// npm links a folder, and installs what that depends on only if the folder is inside the program's package.
		if within(d.dir(), l.folder(l.sdks[0])) {
			return []string{"npm install"}, nil
		}
		beside := "npm install --no-save --prefix " + shellWord(d.pathTo(filepath.Dir(l.folder(l.sdks[0]))))
		for _, sdk := range l.sdks {
			beside += " " + shellWord(d.pathTo(l.folder(sdk)))
		}
		return []string{"npm install", beside}, nil
	case "yarn":
		// Yarn 1 copies a folder, and without this flag takes the old copy to be up to date. Later versions notice the change.
		if l.nearest(".yarnrc.yml") == "" && !fileHas(l.nearest("yarn.lock"), "\n__metadata:") {
			return []string{"yarn install --force"}, nil
		}
		return []string{"yarn install"}, nil
	case "pnpm", "bun":
		return []string{manager + " install"}, nil
	default:
		return nil, fmt.Errorf("runtime.options.packagemanager is %q, and has to be npm, yarn, pnpm or bun", manager)
	}
}

// folderSpec matches the ways to depend on a folder. A path with no protocol has to start with a dot or a slash.
var folderSpec = regexp.MustCompile(`^(?:(?:file|link|portal):(.*)|([./].*))$`)

func isFolderSpec(d *document, spec, folder string) bool {
	m := folderSpec.FindStringSubmatch(spec)
	return m != nil && d.leadsTo(m[1]+m[2], folder)
}

// checkYAMLDependency accepts pnpm's package.yaml if it has the link already.
func checkYAMLDependency(d *document, name, folder string) error {
	var manifest struct{ Dependencies map[string]string }
	var root yaml.Node
	err := yaml.Unmarshal([]byte(d.text), &root)
	if err == nil {
		_, err = input.CheckYAML(&root)
	}
	if err == nil {
		err = root.Decode(&manifest)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", d.path, err)
	}
	if !isFolderSpec(d, manifest.Dependencies[name], folder) {
		return fmt.Errorf("%s is YAML, which sdkforge does not edit", d.path)
	}
	return nil
}

func addNodeDependency(d *document, name, folder string) error {
	spec, listed := jsonString("file:"+d.pathTo(folder)), false
	for _, section := range []string{"optionalDependencies", "devDependencies", "dependencies"} {
		root, err := parseJSON(d)
		if err != nil {
			return err
		}
		if old := root.get(section).get(name); old != nil {
			if !isFolderSpec(d, old.text, folder) {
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
