package install

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

// A program is what a Pulumi.yaml or a PulumiPlugin.yaml says.
type program struct {
	file, dir string
	main      string
	language  string
	options   map[string]string
	packages  map[string]plugin.Query
}

// findProgram reads the project that the working folder is in.
func findProgram() (*program, error) {
	cwd, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	for dir := cwd; ; dir = filepath.Dir(dir) {
		shown := dir
		if dir == cwd {
			shown = "."
		}
		switch found := slices.Concat(firstFile(shown, "Pulumi"), firstFile(shown, "PulumiPlugin")); {
		case len(found) == 1:
			return readProgram(found[0])
		case len(found) > 1:
			return nil, fmt.Errorf("%s and %s are in one folder, and Pulumi takes neither for the project: move one", found[0], found[1])
		case dir == filepath.Dir(dir):
			return nil, fmt.Errorf("there is no Pulumi.yaml or PulumiPlugin.yaml in %s or above it\n  install works in a Pulumi project; to write SDKs elsewhere, use \"sdkforge generate\"", cwd)
		}
	}
}

// firstFile tries the extensions in Pulumi's order, and returns one path or none.
func firstFile(dir, stem string) []string {
	for _, extension := range []string{".json", ".yaml", ".yml"} {
		path := filepath.Join(dir, stem+extension)
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return []string{path}
		}
	}
	return nil
}

func readProgram(file string) (*program, error) {
	data, err := input.Settings.ReadFile(file)
	if err != nil {
		return nil, err
	}
	p := &program{file: file, dir: filepath.Dir(file), options: map[string]string{}, packages: map[string]plugin.Query{}}
	var root yaml.Node
	var keys struct {
		Runtime  yaml.Node
		Main     string
		Packages map[string]yaml.Node
	}
	text := input.Lines(input.Decode(string(data)))
	if err := yaml.Unmarshal([]byte(text), &root); err != nil {
		if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
			syntax.Message = input.YAMLFault(text, syntax)
		}
		return nil, p.invalid(err, "invalid YAML")
	}
	if at, err := input.CheckYAML(&root); err != nil {
		return nil, p.errorAt(at, "%v", err)
	}
	if err := root.Decode(&keys); err != nil {
		return nil, p.invalid(err, "this is not a Pulumi project")
	}
	p.main = keys.Main
	errs := []error{p.readRuntime(&keys.Runtime)}
	for _, key := range sortedKeys(keys.Packages) {
		errs = append(errs, p.readEntry(key, new(keys.Packages[key])))
	}
	return p, errors.Join(errs...)
}

func (p *program) readRuntime(node *yaml.Node) error {
	var runtime struct {
		Name    string
		Options map[string]yaml.Node
	}
	if node.Decode(&runtime.Name) != nil {
		if err := node.Decode(&runtime); err != nil {
			return p.invalid(err, "the runtime is a name, or a block with a name and options")
		}
	}
	for name, value := range runtime.Options {
		var text string
		if value.Decode(&text) == nil {
			p.options[name] = text
		}
	}
	if p.language = runtime.Name; runtime.Name == "bun" {
		p.language, p.options["packagemanager"] = "nodejs", "bun"
	}
	switch known := project.LanguageNames(); {
	case runtime.Name == "":
		return p.errorAt(node, "the project has no runtime, so its SDKs have no language\n  set \"runtime\" to one of %s", strings.Join(known, ", "))
	case !slices.Contains(known, p.language):
		return p.errorAt(node, "sdkforge writes no SDKs for the runtime %q\n  %s", runtime.Name, diagnose.Choose(runtime.Name, known))
	}
	return nil
}

var entryKeys = []string{"source", "version", "parameters", "extensions", "checksums", "pluginDownloadURL"}

// readEntry takes SOURCE, SOURCE@VERSION, or a block of entryKeys.
func (p *program) readEntry(key string, node *yaml.Node) error {
	var entry struct {
		Source, Version        string
		Parameters, Extensions []string
		Server                 string `yaml:"pluginDownloadURL"`
		Checksums              map[string]any
		Others                 map[string]yaml.Node `yaml:",inline"`
	}
	if node.Decode(&entry.Source) != nil {
		if err := node.Decode(&entry); err != nil {
			return fmt.Errorf("%w\n  an entry is SOURCE@VERSION or a block, in which parameters and extensions are lists", p.invalid(err, "the package "+key+" cannot be read"))
		}
	}
	// An "@" before a slash ends a URL's user, or is in a folder's name.
	if at := strings.LastIndexAny(entry.Source, "@/"); at >= 0 && entry.Source[at] == '@' && entry.Version == "" {
		entry.Source, entry.Version = entry.Source[:at], entry.Source[at+1:]
	}
	if others := sortedKeys(entry.Others); len(others) > 0 {
		hint := diagnose.Choose(others[0], entryKeys)
		if others[0] == "only" {
			hint = fmt.Sprintf("Pulumi refuses it here: write \"packages: {%s: {only: ...}}\" in %s", key, project.Name)
		}
		return p.errorAt(new(entry.Others[others[0]]), "the package %s has the unknown key %q\n  %s", key, others[0], hint)
	}
	if entry.Source == "" {
		return p.errorAt(node, "the package %s has no source\n  write it as NAME@VERSION, or as a block with \"source\"", key)
	}
	p.packages[key] = plugin.Query{
		Source: entry.Source, Version: entry.Version, Server: entry.Server, Parameters: entry.Parameters, Extensions: entry.Extensions,
		Checksums: entry.Checksums, Key: key, Dir: p.dir,
	}
	return nil
}

func (p *program) errorAt(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s:%d:%d: %s", p.file, max(node.Line, 1), max(node.Column, 1), fmt.Sprintf(format, args...))
}

// invalid puts an error of the YAML library's at its place in the file.
func (p *program) invalid(err error, what string) error {
	if problem, ok := errors.AsType[*yaml.LoadError](err); ok {
		return p.errorAt(&yaml.Node{Line: problem.Mark.Line, Column: problem.Mark.Column}, "%s: %s", what, problem.Message)
	}
	return fmt.Errorf("%s: %s: %w", p.file, what, err)
}
