//go:build slow

package review_test

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestJavaPrograms holds each Java verdict to javac, and to the runtime's mocks where only a builder can refuse a program.
func TestJavaPrograms(t *testing.T) {
	t.Parallel()
	checkCoverage(t, "java")
	checkPrograms(t, "java", checkJava)
}

// javaSource makes a file of a program, which is the body of a stack.
// Its first line imports all that the SDK has in the packages of its root module, or without an SDK all of them.
func javaSource(p *project, tr *trial) string {
	imports := map[string]bool{"java.util": true, "com.pulumi.core": true, "com.pulumi.deployment": true, "com.pulumi.resources": true}
	for _, inside := range []string{"", ".inputs", ".outputs", ".enums"} {
		name := "com.pulumi.p" + inside
		imports[name] = p.sdk == nil
		for file := range p.sdk {
			imports[name] = imports[name] || path.Dir(file) == "src/main/java/"+strings.ReplaceAll(name, ".", "/")
		}
	}
	var source strings.Builder
	for _, name := range slices.Sorted(maps.Keys(imports)) {
		if imports[name] {
			source.WriteString("import " + name + ".*; ")
		}
	}
	return source.String() + "\nclass Program extends Engine { public static void main(String[] arguments) { run(e -> {\n" + tr.text + "}); }}\n"
}

func checkJava(t *testing.T, projects []*project) {
	dir, jobs := t.TempDir(), make([]sdktest.JavaJob, len(projects))
	for i, p := range projects {
		jobs[i].SDKs = []string{filepath.Join(dir, p.name)}
		for file, contents := range p.sdk {
			testkit.WriteFile(t, filepath.Join(dir, p.name, file), contents)
		}
		for _, tr := range p.trials {
			tr.source = review.Source{Path: "Program.java", Text: javaSource(&project{}, tr)}
			testkit.WriteFile(t, filepath.Join(dir, tr.name, tr.source.Path), javaSource(p, tr))
			jobs[i].Programs = append(jobs[i].Programs, sdktest.JavaProgram{Dir: filepath.Join(dir, tr.name), Run: tr.run})
		}
	}
	for i, result := range sdktest.RunJava(t, jobs) {
		if len(result.Errors) > 0 {
			t.Fatalf("the SDK of %s does not compile:\n%s", projects[i].name, strings.Join(result.Errors, "\n"))
		}
		for j, tr := range projects[i].trials {
			tr.errors = result.Programs[j]
		}
	}
}
