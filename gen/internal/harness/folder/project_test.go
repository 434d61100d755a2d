package folder

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	nodegen "github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	pulumischema "github.com/pulumi/pulumi/pkg/v3/codegen/schema"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// files holds contents by slash-separated path.
type files = map[string]string

// A variant is a schema, and the options that it is generated with. The zero value is the package shed.
type variant struct {
	name, version string
	// resources are added to Box, as "module:Name module:Name".
	resources         string
	pyproject         bool
	local, sourceMaps bool
	// all asks for every language, and not only the default ones.
	all bool
	// overlay, if not empty, is the comment in one overlay for each language.
	overlay string
}

func (v variant) schema() []byte {
	type object = map[string]any
	name := cmp.Or(v.name, "shed")
	resources, types := object{}, object{}
	for _, r := range strings.Fields("index:Box " + v.resources) {
		types[name+":"+r+"Lid"] = object{"type": "object", "properties": object{"a": object{"type": "string"}}}
		resources[name+":"+r] = object{"inputProperties": object{"lid": object{"$ref": "#/types/" + name + ":" + r + "Lid"}}}
	}
	text, _ := json.MarshalIndent(object{
		"name": name, "version": cmp.Or(v.version, "1.0.0"), "description": "Garden storage.", "resources": resources, "types": types,
		"language": object{
			"go":     object{"importBasePath": "example.com/" + name + "/sdk/go/" + name},
			"python": object{"pyproject": object{"enabled": v.pyproject}},
		},
	}, "", " ")
	return text
}

func (v variant) overlays() files {
	return files{"go/shed/mine.go": "package shed\n\n// " + v.overlay + "\n", "nodejs/mine.ts": "// " + v.overlay + "\nexport {};\n", "python/mine.py": "# " + v.overlay + "\n"}
}

// fataler is what testing.T and rapid.T share.
type fataler interface {
	Helper()
	Fatal(...any)
	Fatalf(string, ...any)
}

func must(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A project is a git repository with the output folder sdk.
type project struct {
	t         fataler
	root, out string
}

func newProject(t fataler, root string) *project {
	p := &project{t: t, root: root, out: filepath.Join(root, "sdk")}
	must(t, p.git("init", "--quiet", "--initial-branch=main"))
	must(t, p.git("commit", "--quiet", "--allow-empty", "--message=start"))
	return p
}

func (p *project) git(args ...string) error {
	cmd := exec.Command("git", append([]string{"-C", p.root, "-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	// Git takes /dev/null on Windows too.
	cmd.Env = append(cmd.Environ(), "GIT_CONFIG_GLOBAL=/dev/null", "GIT_CONFIG_NOSYSTEM=1")
	if out, err := cmd.CombinedOutput(); err != nil {
		return errors.Join(err, errors.New(string(out)))
	}
	return nil
}

func (p *project) commit() {
	must(p.t, p.git("add", "sdk"))
	must(p.t, p.git("commit", "--quiet", "--allow-empty", "--message=change"))
}

func (p *project) plan(v variant) *gen.SDKs {
	pkg, err := schema.Parse("schema.json", v.schema(), schema.Options{})
	must(p.t, err)
	opts := gen.Options{Local: v.local, SourceMaps: v.sourceMaps}
	if v.all {
		opts.Languages = []string{"all"}
	}
	if v.overlay != "" {
		opts.Overlays = filepath.Join(p.root, "overlays")
		writeFiles(p.t, opts.Overlays, v.overlays())
	}
	sdks, err := gen.Generate(pkg, opts)
	must(p.t, err)
	return sdks
}

// put writes files into the output folder, as a person or another tool does.
func (p *project) put(contents files) { writeFiles(p.t, p.out, contents) }

func writeFiles(t fataler, dir string, contents files) {
	for name, text := range contents {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
}

func (p *project) read() files {
	found := files{}
	err := fs.WalkDir(os.DirFS(p.out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(p.out, name))
		found[name] = string(data)
		return err
	})
	if !errors.Is(err, fs.ErrNotExist) {
		must(p.t, err)
	}
	return found
}

var pulumiSDKs = map[variant]files{}

// byPulumi returns what Pulumi's generators write for a variant, without its overlays.
func byPulumi(t fataler, v variant) files {
	v = variant{name: v.name, version: v.version, resources: v.resources, pyproject: v.pyproject}
	if pulumiSDKs[v] != nil {
		return pulumiSDKs[v]
	}
	all := files{}
	for language, generate := range map[string]func(*pulumischema.Package) (map[string][]byte, error){
		"go": func(pkg *pulumischema.Package) (map[string][]byte, error) {
			return gogen.GeneratePackage("test", pkg, nil)
		},
		"nodejs": func(pkg *pulumischema.Package) (map[string][]byte, error) {
			return nodegen.GeneratePackage("test", pkg, nil, nil, false, nil)
		},
		"python": func(pkg *pulumischema.Package) (map[string][]byte, error) {
			return pygen.GeneratePackage("test", pkg, nil, nil)
		},
	} {
		var spec pulumischema.PackageSpec
		must(t, json.Unmarshal(v.schema(), &spec))
		pkg, _, err := pulumischema.BindSpec(spec, pulumischema.NewNullLoader(), pulumischema.ValidationOptions{})
		must(t, err)
		generated, err := generate(pkg)
		must(t, err)
		for name, contents := range generated {
			all[language+"/"+filepath.ToSlash(name)] = string(contents)
		}
	}
	pulumiSDKs[v] = all
	return all
}

// moved returns the files that are in one folder as they would be in another.
func moved(contents files, from, to string) files {
	result := files{}
	for name, text := range contents {
		if rest, ok := strings.CutPrefix(name, from+"/"); ok {
			result[to+"/"+rest] = text
		}
	}
	return result
}

func union(parts ...files) files {
	all := files{}
	for _, part := range parts {
		maps.Copy(all, part)
	}
	return all
}

// generate writes a variant, and returns the paths that the run names.
func (p *project) generate(t *testing.T, v variant) (named []string) {
	t.Helper()
	summary, err := p.plan(v).Write(t.Context(), p.out)
	must(t, err)
	for _, e := range summary.Noted {
		named = append(named, e.Path)
	}
	if changes, err := p.plan(v).Check(t.Context(), p.out); err != nil || len(changes) > 0 {
		t.Errorf("after generating, check finds %v, %v", changes, err)
	}
	return named
}

// fresh returns what a variant gives in an empty folder.
func fresh(t *testing.T, v variant) files {
	p := &project{t: t, root: t.TempDir(), out: t.TempDir()}
	p.generate(t, v)
	return p.read()
}

func wantFiles(t *testing.T, got, want files) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(union(got, want))) {
		have, exists := got[name]
		if text, wanted := want[name]; exists != wanted || have != text {
			t.Errorf("%s: exists is %v, want %v\n got %.200q\nwant %.200q", name, exists, wanted, have, text)
		}
	}
}
