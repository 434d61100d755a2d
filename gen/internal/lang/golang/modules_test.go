package golang_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestImportPathsAndModules(t *testing.T) {
	for name, test := range map[string]struct {
		fields string
		// root is the root package's import path, and module what go.mod declares.
		root, clause, module, major string
	}{
		"no hints": {
			fields: `"version": "1.2.0"`,
			root:   "example.com/pulumi-tool-shed/sdk/go/tool-shed", clause: "toolshed", module: "example.com/pulumi-tool-shed/sdk/go", major: "1",
		},
		"without dashes": {
			fields: `"version": "1.2.0", "language": {"go": {"defaultPathWithoutDashes": true}}`,
			root:   "example.com/pulumi-tool-shed/sdk/go/toolshed", clause: "toolshed", module: "example.com/pulumi-tool-shed/sdk/go", major: "1",
		},
		"a repository and a major version": {
			fields: `"version": "3.0.0", "repository": "https://example.org/shed/"`,
			root:   "example.org/shed/sdk/v3/go/tool-shed", clause: "toolshed", module: "example.org/shed/sdk/v3/go", major: "3",
		},
		"a repository that is no import path": {
			fields: `"version": "1.0.0", "repository": "see the wiki"`,
			root:   "example.com/pulumi-tool-shed/sdk/go/tool-shed", clause: "toolshed", module: "example.com/pulumi-tool-shed/sdk/go", major: "1",
		},
		"packable, with a namespace": {
			fields: `"version": "2.0.0", "namespace": "farm", "meta": {"supportPack": true}`,
			root:   "github.com/farm/pulumi-tool-shed/sdk/go/v2/toolshed", clause: "toolshed", module: "github.com/farm/pulumi-tool-shed/sdk/go/v2", major: "2",
		},
		"packable, with a module path": {
			fields: `"version": "1.0.0", "meta": {"supportPack": true}, "language": {"go": {"modulePath": "example.org/m"}}`,
			root:   "example.org/m/toolshed", clause: "toolshed", module: "example.org/m", major: "1",
		},
		"flat and without a version": {
			fields: `"language": {"go": {"importBasePath": "example.org/m/v6", "rootPackageName": "shed"}}`,
			root:   "example.org/m/v6", clause: "shed", module: "example.org/m/v6", major: "6",
		},
	} {
		c := sdktest.Case{Name: name, Schema: filepath.Join(t.TempDir(), "schema.json"), Options: gen.Options{Local: true}}
		testkit.WriteFile(t, c.Schema, `{"name": "tool-shed", `+test.fields+`}`)
		files := generate(t, c)
		for file, want := range map[string]string{
			test.root + "/doc.go":                      "package " + test.clause + "\n",
			test.root + "/internal/pulumiUtilities.go": "importPathMajor   = " + test.major + "\n",
			test.module + "/go.mod":                    "module " + test.module + "\n",
		} {
			if !strings.Contains(files[file], want) {
				t.Errorf("%s: %s lacks %q:\n%s", name, file, want, files[file])
			}
		}
	}
}
