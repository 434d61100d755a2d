//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// Two entries of Pulumi.yaml. The key of the second is not its package's name.
const (
	ordinary      = "shed: shed@1.2.0"
	parameterized = "hay: {source: barn, version: 2.1.0, parameters: [hay-loft, 1.4.0]}"
)

// TestInstall deploys a program with Pulumi's local SDKs, replaces them with ours, and deploys it again.
func TestInstall(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"npm", "pip", "go", "maven"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a := newApp(t, name, ordinary+", "+parameterized)
			for path, text := range readTree(t, installData("deploy", a.language)) {
				a.write(path, text)
			}
			a.installPulumis()
			a.stack.up(a.deployer(), changes{"create": 3})
			before := a.stack.state()
			expect(t, "the ID of the box", before["box"].ID, "shed/")
			expect(t, "the ID of the bale", before["bale"].ID, "hay-loft/hay")
			expect(t, "the stack's outputs", before["e2e-dev"].Outputs, map[string]any{"label": "nails"})

			if a.language == "java" {
				a.deleteCopies()
			}
			a.follow()
			if name == "npm" {
				// The lock file was made with Pulumi's SDKs.
				a.run("npm", "ci", "--dry-run")
			}
			ours := a.deployer()
			a.stack.up(ours, changes{"same": 3})
			expect(t, "the state after the switch", a.stack.state(), before)

			fresh := newDepotStack(t)
			fresh.up(ours, changes{"create": 3})
			expect(t, "a new stack's state", withoutProviderIDs(fresh.state()), withoutProviderIDs(before))
		})
	}
}

func (s *stack) up(with deployer, want changes) {
	s.t.Helper()
	var got changes
	check(s.t, json.Unmarshal(s.run(with...), &got))
	expect(s.t, "the changes", got, want)
}

// withoutProviderIDs leaves out what the engine draws at random.
func withoutProviderIDs(state map[string]resource) map[string]resource {
	kept := map[string]resource{}
	for name, r := range state {
		if r.Provider == "" {
			r.ID = ""
		}
		r.Provider = r.Provider[:strings.LastIndex(r.Provider, ":")+1]
		kept[name] = r
	}
	return kept
}

// installPulumis does what "pulumi install" does, with Pulumi's generator and link code. The CLI would need its language hosts for that.
func (a *app) installPulumis() {
	a.t.Helper()
	for _, name := range []string{"shed", "hay-loft"} {
		spec := decode(a.t, testkit.ReadFile(a.t, installData("schemas", name+".json")))
		spec["meta"] = map[string]any{"supportPack": true}
		text, err := json.Marshal(spec)
		check(a.t, err)
		scratch, sdk := a.t.TempDir(), filepath.Join(a.dir, "sdks", name)
		testkit.WriteFile(a.t, filepath.Join(scratch, "schema.json"), string(text))
		parity.run(a.t, scratch, "reference", "schema.json", "--local", "--language", a.language, "-o", ".")
		testkit.CopyDir(a.t, filepath.Join(scratch, a.language), sdk)
		if a.language == "java" {
			testkit.CopyDir(a.t, filepath.Join(sdk, "src"), filepath.Join(a.dir, "src"))
		} else {
			a.linkAsPulumi(name)
		}
	}
	switch a.language {
	case "nodejs":
		a.run("npm", "install")
	case "python":
		a.run("sh", "-ec", "python3 -m venv .venv; .venv/bin/python -m pip install -r requirements.txt")
	case "go":
		a.run("go", "mod", "tidy")
	case "java":
		sources := strings.Fields(a.run("find", "src", "-name", "*.java"))
		testkit.CopyDir(a.t, filepath.Join(a.dir, "src", "main", "resources"), filepath.Join(a.dir, "target", "classes"))
		a.run(append([]string{"javac", "-J" + testkit.JavaFlags[0], "-proc:none", "-d", "target/classes", "-cp", testkit.JavaRuntime(a.t)}, sources...)...)
	}
}

// deleteCopies expects install to name the copies that Pulumi has people make of a Java SDK.
func (a *app) deleteCopies() {
	a.t.Helper()
	out, err := a.stack.command(a.dir, sdkforge.path(a.t), "install").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "src/main/resources/com/pulumi/") {
		a.t.Fatalf("install does not refuse the copies: %v\n%s", err, out)
	}
	for _, kind := range []string{"java", "resources"} {
		check(a.t, os.RemoveAll(filepath.Join(a.dir, "src", "main", kind, "com")))
	}
}

func (a *app) deployer() deployer {
	a.t.Helper()
	switch a.language {
	case "nodejs":
		return deployer{"node", filepath.Join(a.dir, "deploy.mjs")}
	case "python":
		return deployer{filepath.Join(a.dir, ".venv", "bin", "python"), filepath.Join(a.dir, "deploy.py")}
	case "go":
		a.run("go", "build", "-ldflags=-s -w", "-o", "app")
		return deployer{filepath.Join(a.dir, "app")}
	default:
		classPath := filepath.Join(a.dir, "target", "classes") + string(filepath.ListSeparator) + testkit.JavaRuntime(a.t)
		return slices.Concat(deployer{"java"}, testkit.JavaFlags, deployer{"-cp", classPath, "Deploy"})
	}
}
