//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestMain puts the tools on the PATH for Pulumi's link code, which starts package managers from this process.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{
		"PATH": testkit.Path(".tools", "bin") + string(filepath.ListSeparator) + os.Getenv("PATH"),
		// The managers ask for nothing but packages, and for those only once.
		"DO_NOT_TRACK": "1", "UV_PYTHON_DOWNLOADS": "never", "POETRY_KEYRING_ENABLED": "false", "YARN_DISABLE_SELF_UPDATE_CHECK": "true",
		"npm_config_update_notifier": "false", "npm_config_audit": "false", "npm_config_fund": "false", "npm_config_prefer_offline": "true",
		"POETRY_VIRTUALENVS_IN_PROJECT": "true",
	} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

var depot = &program{name: "depot", module: testkit.Path(), args: []string{"-tags=e2e", "./testdata/suites/e2e/depot"}}

func installData(parts ...string) string {
	return testkit.Path(append([]string{"testdata", "e2e", "install"}, parts...)...)
}

// A manager is a package manager or a build tool.
type manager struct {
	// project is the folder of testdata/e2e/install/projects that has its manifest.
	project, language, options string
}

var managers = map[string]manager{
	"npm":           {"nodejs", "nodejs", ""},
	"yarn":          {"nodejs", "nodejs", "packagemanager: yarn"},
	"pnpm":          {"nodejs", "nodejs", "packagemanager: pnpm"},
	"bun":           {"nodejs", "nodejs", "packagemanager: bun"},
	"pip":           {"pip", "python", "virtualenv: .venv"},
	"poetry":        {"poetry", "python", "toolchain: poetry"},
	"uv":            {"uv", "python", "toolchain: uv"},
	"go":            {"go", "go", ""},
	"maven":         {"maven", "java", ""},
	"gradle":        {"gradle", "java", ""},
	"gradle-kotlin": {"gradle-kotlin", "java", ""},
	"dotnet":        {"dotnet", "dotnet", ""},
}

// An app is a Pulumi project into which SDKs are installed.
type app struct {
	manager
	t   *testing.T
	dir string
	// stack has the plugins, and env the variables for the package manager.
	stack *stack
	env   []string
}

// newApp returns a project whose Pulumi.yaml has these packages.
func newApp(t *testing.T, name, packages string) *app {
	t.Helper()
	a := &app{manager: managers[name], t: t, dir: t.TempDir(), stack: newDepotStack(t), env: []string{
		"MAVEN_OPTS=" + jvmFlags, "GRADLE_USER_HOME=" + testkit.Path(".tools", "cache", "gradle"),
		fmt.Sprintf(`GRADLE_OPTS=%s -Dorg.gradle.daemon=false "-Dorg.gradle.jvmargs=%[1]s"`, jvmFlags), "PIP_COMPILE=false",
	}}
	switch name {
	case "yarn":
		// Yarn does not take its registry from npm's settings.
		a.env = append(a.env, "YARN_REGISTRY="+a.run("npm", "config", "get", "registry"))
	case "go":
		// With the engine's requirements, all of Pulumi's packages are compiled already.
		a.write("go.mod", regexp.MustCompile(`(?m)^tool .*\n`).ReplaceAllString(testkit.ReadFile(t, filepath.Join(engineModule, "go.mod")), ""))
		a.write("go.sum", testkit.ReadFile(t, filepath.Join(engineModule, "go.sum")))
	case "dotnet":
		feed := testkit.NewFeed(t)
		a.dir, a.env = filepath.Join(feed.Root, "app"), feed.Env()
	}
	testkit.CopyDir(t, installData("projects", a.project), a.dir)
	a.write("Pulumi.yaml", fmt.Sprintf("name: app\nruntime: {name: %s, options: {%s}}\npackages: {%s}\n", a.language, a.options, packages))
	return a
}

func newDepotStack(t *testing.T) *stack {
	s := newStack(t)
	s.install(depot, "shed", "1.2.0")
	s.install(depot, "barn", "2.1.0")
	return s
}

func (a *app) write(name, text string) { testkit.WriteFile(a.t, filepath.Join(a.dir, name), text) }

func (a *app) read(name string) string { return testkit.ReadFile(a.t, filepath.Join(a.dir, name)) }

func (a *app) run(command ...string) string {
	a.t.Helper()
	return run(a.t, a.dir, a.env, command...)
}

// install runs sdkforge, and returns the commands that it says to run next.
func (a *app) install(flags ...string) string {
	a.t.Helper()
	out, err := a.stack.command(a.dir, append([]string{sdkforge.path(a.t), "install"}, flags...)...).CombinedOutput()
	if err != nil {
		a.t.Fatalf("install %s: %v\n%s", flags, err, out)
	}
	_, commands, _ := strings.Cut(string(out), "now run:\n")
	return commands
}

// follow installs, does as it is told, and expects that nothing is left to do.
func (a *app) follow() {
	a.t.Helper()
	commands := a.install()
	if commands == "" {
		a.t.Fatal("install did not say what to run")
	}
	a.run("sh", "-ec", commands)
	a.install("--check")
	expect(a.t, "what a second install says to run", a.install(), "")
}
