//go:build !bare

package nodejs_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A workspace holds many programs, each with its own SDK installed, so that one run of a tool serves
// them all. It is laid out like testdata, where the programs' relative imports lead.
type workspace struct {
	t    *testing.T
	root string
	jobs []job
	// sources are the hand-written TypeScript files, and declarations the generated ones.
	sources, declarations []string
}

// A job is what testdata/programs/nodejs/run.ts takes.
type job struct {
	Name     string   `json:"name"`
	Programs []string `json:"programs"`
	Modules  []string `json:"modules"`
}

func newWorkspace(t *testing.T) *workspace {
	w := &workspace{t: t, root: testkit.NodeProject(t)}
	for _, name := range []string{"engine.ts", "run.ts", "check38.ts"} {
		path := filepath.Join(w.root, "programs", "nodejs", name)
		testkit.WriteFile(t, path, testkit.ReadFile(t, testkit.Path("testdata", "programs", "nodejs", name)))
		w.sources = append(w.sources, path)
	}
	return w
}

// add copies a folder of programs, which need not exist, to dir in the workspace, and installs a case's SDK there.
func (w *workspace) add(c sdktest.Case, programs, dir string) {
	dir = filepath.Join(w.root, dir)
	j := job{Name: c.Name}
	if _, err := os.Stat(programs); err == nil {
		testkit.CopyDir(w.t, programs, dir)
		w.sources = append(w.sources, w.find(dir, ".ts", ".mts")...)
		for _, test := range w.find(dir, ".test.ts", ".test.mts") {
			testkit.WriteFile(w.t, test, c.Program(testkit.ReadFile(w.t, test)))
			j.Programs = append(j.Programs, strings.TrimSuffix(test, "ts")+"js")
		}
	}
	if c.Refs != "" {
		for _, ref := range w.find(c.Refs, ".json") {
			w.install(c.Referenced(ref), dir)
		}
	}
	j.Modules = w.find(w.install(c, dir), ".js")
	w.jobs = append(w.jobs, j)
}

// install generates an SDK into the node_modules of dir, and returns its folder.
func (w *workspace) install(c sdktest.Case, dir string) string {
	staged := filepath.Join(dir, "staged")
	c.Generate(w.t, "nodejs", staged)
	manifest := testkit.ReadFile(w.t, filepath.Join(staged, "package.json"))
	var fields struct {
		Name string `json:"name"`
	}
	w.must(json.Unmarshal([]byte(manifest), &fields))
	// TypeScript takes two packages of one name and version to be the same, and would read only the first.
	unique := strings.Replace(manifest, fields.Name, fields.Name+"-"+strconv.Itoa(len(w.declarations)), 1)
	testkit.WriteFile(w.t, filepath.Join(staged, "package.json"), unique)

	sdk := filepath.Join(dir, "node_modules", fields.Name)
	w.must(os.MkdirAll(filepath.Dir(sdk), 0o777))
	w.must(os.Rename(staged, sdk))
	if overlays := slices.DeleteFunc(w.find(sdk, ".ts"), func(f string) bool { return strings.HasSuffix(f, ".d.ts") }); len(overlays) > 0 {
		testkit.Run(w.t, sdk, "tsc")
		// What is published has only the compiled files.
		for _, overlay := range overlays {
			w.must(os.Remove(overlay))
		}
	}
	w.declarations = append(w.declarations, w.find(sdk, ".d.ts")...)
	return sdk
}

func (w *workspace) find(dir string, endings ...string) []string {
	var found []string
	w.must(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.ContainsFunc(endings, func(e string) bool { return strings.HasSuffix(path, e) }) {
			found = append(found, path)
		}
		return err
	}))
	return found
}

// writeJSON writes a file in the workspace's root, and returns its path.
func (w *workspace) writeJSON(name string, value any) string {
	data, err := json.Marshal(value)
	w.must(err)
	testkit.WriteFile(w.t, filepath.Join(w.root, name), string(data))
	return filepath.Join(w.root, name)
}

// project writes a tsconfig.json with strict checks, to which options adds.
func (w *workspace) project(files []string, options map[string]any) string {
	options["strict"], options["target"], options["types"] = true, "es2022", []string{"node"}
	return w.writeJSON("tsconfig.json", map[string]any{"compilerOptions": options, "files": files})
}

// compile checks the programs and every generated declaration, and compiles the programs in place.
func (w *workspace) compile() {
	options := map[string]any{"module": "nodenext", "declaration": true}
	testkit.Run(w.t, w.root, "tsc", "-p", w.project(slices.Concat(w.sources, w.declarations), options))
}

// checkWithNewest checks every generated declaration, and some sources, with TypeScript 7.
func (w *workspace) checkWithNewest(sources ...string) {
	options := map[string]any{"module": "nodenext", "declaration": true, "emitDeclarationOnly": true, "rootDir": ".", "outDir": "out-7"}
	testkit.Run(w.t, w.root, "node", "node_modules/typescript-7/bin/tsc", "-p", w.project(slices.Concat(sources, w.declarations), options))
}

// checkWithOldest checks every generated declaration, and some sources, with TypeScript 3.8.3.
func (w *workspace) checkWithOldest(sources ...string) {
	testkit.Run(w.t, w.root, "node", "programs/nodejs/check38.js", w.writeJSON("files.json", slices.Concat(sources, w.declarations)))
}

// run runs the compiled programs, and reports each job as a subtest.
func (w *workspace) run(t *testing.T) {
	// The limit ends a program that runs away, before it takes the machine with it.
	out := testkit.Run(t, w.root, "node", "--max-old-space-size=1024", "programs/nodejs/run.js", w.writeJSON("jobs.json", w.jobs))
	var failures map[string]*string
	if err := json.Unmarshal([]byte(out), &failures); err != nil || len(failures) != len(w.jobs) {
		t.Fatalf("the programs did not all finish (%v):\n%s", err, out)
	}
	for _, j := range w.jobs {
		t.Run(j.Name, func(t *testing.T) {
			if failure := failures[j.Name]; failure != nil {
				t.Error(*failure)
			}
		})
	}
}

func (w *workspace) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}
