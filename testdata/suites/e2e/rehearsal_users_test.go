//go:build e2e

package e2e

import (
	"archive/zip"
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// Each function here installs a released package as its users do, and returns the version of the plugin
// that it asks the engine for. A package that the pipeline has not built is built as the manual says.

func (r *rehearsal) askedByNode(sdk string) string {
	// The runtime is in the node_modules above, so npm need not fetch it.
	return r.shell(sdk, `[ -d bin ] || npm run --silent build
		mkdir -p $WORK/user/node_modules/@pulumi/shed && npm pack --silent --pack-destination $WORK/user ./bin >/dev/null
		cd $WORK/user && tar -xzf *.tgz --strip-components=1 -C node_modules/@pulumi/shed
		node `+testkit.Path("testdata", "e2e", "rehearsal", "ask.cjs"))
}

func (r *rehearsal) askedByPython(sdk string) string {
	return r.shell(sdk, `[ -d bin/dist ] || { cp -R . $WORK/source && python -m pip wheel -q --no-deps --no-index --no-build-isolation -w bin/dist $WORK/source; }
		python -m pip install -q --no-deps --no-index --target $WORK/site bin/dist/*.whl
		cd $WORK/site && python `+testkit.Path("testdata", "e2e", "rehearsal", "ask.py"))
}

var goImport = regexp.MustCompile(`"(.+)/internal"`)

// askedByGo builds on the files that a tag of the release would have. The engine takes the tag's version if the SDK names none.
func (r *rehearsal) askedByGo(dir, sdk string) string {
	t, user := r.t, filepath.Join(r.work, "go-user")
	root := filepath.Join(user, "sdk", "go")
	check(t, os.MkdirAll(root, 0o777))
	r.shell(filepath.Join(sdk, "shed"), "git ls-files -z | xargs -0 cp --parents -t "+root)
	module := goImport.FindStringSubmatch(testkit.ReadFile(t, filepath.Join(root, "provider.go")))[1]
	testkit.WriteFile(t, filepath.Join(root, "go.mod"), "module "+module+"\n\ngo 1.24\n")
	program := testkit.ReadFile(t, testkit.Path("testdata", "e2e", "rehearsal", "ask.go.txt"))
	testkit.WriteFile(t, filepath.Join(user, "ask", "main.go"), strings.ReplaceAll(program, "example.com/sdk", module))

	asked := run(t, user, nil, goBuild(t, user, "ask"))
	declared, _ := decode(t, testkit.ReadFile(t, filepath.Join(root, "pulumi-plugin.json")))["version"].(string)
	expect(t, "the version in Go's pulumi-plugin.json", declared, asked)
	if asked == "" {
		expect(t, "what the release changed in a Go SDK whose commit is tagged as it is", git(t, dir, "status", "--porcelain", sdk), "")
	}
	return cmp.Or(asked, released)
}

// askedByJava looks into every jar that has the SDK's resources, those of the sources too.
func (r *rehearsal) askedByJava(sdk string) string {
	t := r.t
	r.shell(sdk, `[ -d build ] || mvn --batch-mode --quiet -Dmaven.javadoc.skip package`)
	const folder = "com/pulumi/shed/"
	var asked string
	jars := strings.Fields(r.shell(sdk, "find . -name '*.jar' ! -name '*-javadoc.jar'"))
	for _, name := range jars {
		jar, err := zip.OpenReader(filepath.Join(sdk, name))
		check(t, err)
		version, err := fs.ReadFile(jar, folder+"version.txt")
		check(t, err)
		plugin, err := fs.ReadFile(jar, folder+"plugin.json")
		check(t, err)
		check(t, jar.Close())
		asked = strings.TrimSpace(string(version))
		expect(t, "the versions in "+name, []any{asked, decode(t, string(plugin))["version"]}, []any{released, released})
	}
	expect(t, "whether there is a jar of the sources", strings.Contains(strings.Join(jars, " "), "-sources.jar"), true)
	return asked
}
