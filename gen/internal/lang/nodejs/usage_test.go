//go:build !bare

package nodejs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// usageProject returns a project with the programs of testdata/programs/nodejs/usage, and the case whose SDK they use.
func usageProject(t *testing.T) (string, sdktest.Case) {
	t.Helper()
	dir := filepath.Join(testkit.NodeProject(t), "project")
	testkit.CopyDir(t, testkit.Path("testdata", "programs", "nodejs", "usage"), dir)
	testkit.WriteFile(t, filepath.Join(dir, "package.json"), "{}")
	return dir, sdktest.Case{Name: "usage", Schema: testkit.Path("testdata", "cases", "usage", "schema.json")}
}

// installBoth installs the SDK, and as "eager-shed" the same with the options that bring back Pulumi's behaviour.
func installBoth(t *testing.T, dir string, c sdktest.Case) {
	t.Helper()
	c.Generate(t, "nodejs", filepath.Join(dir, "node_modules", "@pulumi", "shed"))
	text := strings.Replace(testkit.ReadFile(t, c.Schema), "{", `{"language": {"nodejs": {"eagerModules": true, "omitExportsMap": true}},`, 1)
	c.Schema = filepath.Join(t.TempDir(), "schema.json")
	testkit.WriteFile(t, c.Schema, text)
	c.Generate(t, "nodejs", filepath.Join(dir, "node_modules", "eager-shed"))
}

func TestMockingLibraries(t *testing.T) {
	t.Parallel()
	dir, c := usageProject(t)
	installBoth(t, dir, c)
	testkit.Run(t, dir, "jest", "--runInBand", "--config", `{"testRegex": "test.cjs$", "transform": {}, "cacheDirectory": "cache"}`)
}

func TestImportPaths(t *testing.T) {
	t.Parallel()
	dir, c := usageProject(t)
	installBoth(t, dir, c)
	testkit.Run(t, dir, "node", "paths.cjs")
}

func TestComponentInference(t *testing.T) {
	t.Parallel()
	dir, c := usageProject(t)
	c.Generate(t, "nodejs", filepath.Join(dir, "node_modules", "@pulumi", "shed"))
	testkit.Run(t, dir, "node", "component.cjs")
}

// TestClosures serializes functions as a dynamic provider or an inline Lambda function does, and runs them in another process.
func TestClosures(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		how, name string
		linked    bool
	}{{"installed", "@pulumi/shed", false}, {"alias", "old-shed", false}, {"linked", "@pulumi/shed", true}} {
		t.Run(test.how, func(t *testing.T) {
			t.Parallel()
			dir, c := usageProject(t)
			modules, saved := filepath.Join(dir, "node_modules"), filepath.Join(dir, "saved")
			// The serializer looks for a captured package from where the runtime is, so a link to that would not do.
			testkit.CopyDir(t, testkit.Path(".tools", "node_modules", "@pulumi", "pulumi"), filepath.Join(modules, "@pulumi", "pulumi"))
			sdk := filepath.Join(modules, test.name)
			if test.linked {
				sdk = filepath.Join(dir, "sdk")
				must(t, os.Symlink(sdk, filepath.Join(modules, test.name)))
			}
			c.Generate(t, "nodejs", sdk)
			must(t, os.Mkdir(saved, 0o777))
			testkit.Run(t, dir, "node", "closures.cjs", test.name, saved)

			if test.linked {
				must(t, os.RemoveAll(sdk))
			} else if text, want := testkit.ReadFile(t, filepath.Join(saved, "chain.js")), `require("`+test.name+`/index.js")`; !strings.Contains(text, want) {
				// Pulumi's SDK gives this text, and any other would show as a change to the resource that holds it.
				t.Errorf("the function lacks %s:\n%s", want, text)
			}
			testkit.Run(t, dir, "node", "handlers.cjs", saved)
		})
	}
}
