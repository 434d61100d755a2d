//go:build !bare

package python_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A checkerProject holds many SDKs and their programs, so that one run of a type checker takes them all.
type checkerProject struct {
	dir      string
	programs []string
	// wrong has "mistakes.py:LINE" for each line that a checker has to refuse.
	wrong []string
}

func newCheckerProject(t *testing.T, cases []sdktest.Case) *checkerProject {
	t.Helper()
	p := &checkerProject{dir: t.TempDir()}
	generate(t, sdktest.Spotinst(), p.dir)
	p.add(t, "engine.py", testkit.ReadFile(t, program("engine.py")))
	p.add(t, "stateful_node.py", testkit.ReadFile(t, program("stateful_node.py")))
	mistakes := testkit.ReadFile(t, program("mistakes.txt"))
	p.add(t, "mistakes.py", mistakes)
	for i, line := range strings.Split(mistakes, "\n") {
		if strings.HasSuffix(line, "# wrong") {
			p.wrong = append(p.wrong, fmt.Sprintf("mistakes.py:%d", i+1))
		}
	}
	slices.Sort(p.wrong)
	for _, c := range cases {
		p.addCase(t, c)
	}
	return p
}

func (p *checkerProject) add(t *testing.T, name, text string) {
	t.Helper()
	testkit.WriteFile(t, filepath.Join(p.dir, name), text)
	p.programs = append(p.programs, name)
}

// addCase gives the case's packages names of their own, since most cases call theirs pulumi_shed.
func (p *checkerProject) addCase(t *testing.T, c sdktest.Case) {
	t.Helper()
	dir, suffix := t.TempDir(), "_"+strings.ReplaceAll(c.Name, "-", "_")
	generate(t, c, dir)
	var pairs []string
	for _, marker := range glob(t, dir, "*", "py.typed") {
		name := filepath.Base(filepath.Dir(marker))
		pairs = append(pairs, name, name+suffix)
	}
	rename := strings.NewReplacer(pairs...).Replace
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(path, "/") {
			testkit.WriteFile(t, filepath.Join(p.dir, rename(path)), rename(testkit.ReadFile(t, filepath.Join(dir, path))))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	p.add(t, "load"+suffix+".py", "import "+pairs[1]+"\n")
	for _, file := range glob(t, c.Dir, "python", "*.py") {
		p.add(t, strings.TrimSuffix(filepath.Base(file), ".py")+suffix+".py", rename(testkit.ReadFile(t, file)))
	}
}

// check runs a checker, which has to refuse the planted mistakes and nothing else.
func (p *checkerProject) check(t *testing.T, checker string, args ...string) {
	t.Helper()
	output := testkit.RunFailing(t, p.dir, checker, append(args, p.programs...)...)
	var refused []string
	for _, match := range regexp.MustCompile(`(?m)^.*?([^/\s]+\.py:\d+)(?::\d+ -|:) error:.*$`).FindAllStringSubmatch(output, -1) {
		if refused = append(refused, match[1]); !slices.Contains(p.wrong, match[1]) {
			t.Error(match[0])
		}
	}
	for _, line := range p.wrong {
		if !slices.Contains(refused, line) {
			t.Fatalf("%s accepts %s\n%s", checker, line, output)
		}
	}
}

// TestMypy checks the SDKs' own files too, because they are not in site-packages.
func TestMypy(t *testing.T) {
	t.Parallel()
	newCheckerProject(t, sdktest.Cases(t, "python")).check(t, "mypy", "--strict")
}

func TestPyright(t *testing.T) {
	t.Parallel()
	newCheckerProject(t, sdktest.Cases(t, "python")).check(t, "pyright", "--pythonpath", testkit.Path(".tools", "venv", "bin", "python"))
}
