//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// leakyRelease is the last commit whose SDKs left nested secrets in the clear by default.
const leakyRelease = "32bb4a8"

var vault = &program{name: "vault", module: testkit.Path(), args: []string{"-tags=e2e", "./testdata/suites/e2e/vault"}}

// hush matches the value at each secret place of testdata/e2e/vault, which names that place.
var hush = regexp.MustCompile(`hush-\w+`)

func secretsIn(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(hush.FindAllString(text, -1))))
}

func TestSecrets(t *testing.T) {
	t.Parallel()
	source := t.TempDir()
	testkit.Run(t, testkit.Path(), "git", "archive", "--output", filepath.Join(source, "source.tar"), leakyRelease)
	testkit.Run(t, source, "tar", "-xf", "source.tar")
	leaky := &program{name: "sdkforge-" + leakyRelease, module: source, args: []string{"./cmd/sdkforge"}}

	for _, language := range []string{"nodejs", "python", "go", "java"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			ours := vaultDeployer(t, sdkforge, language)
			t.Run("fresh", func(t *testing.T) {
				s := newVaultStack(t)
				expect(t, "the secrets on the screen", secretsIn(s.show(ours, "preview")+s.show(ours, "up")), nil)
				expect(t, "the secrets in the backend's files", secretsIn(fmt.Sprint(readTree(t, filepath.Join(s.dir, "backend")))), nil)
				expectSealed(t, s)
			})
			t.Run("upgrade", func(t *testing.T) { testUpgrade(t, vaultDeployer(t, leaky, language), ours) })
		})
	}
	// As a secret, the provider's input would not show its keys.
	t.Run("a provider's dict in Python", func(t *testing.T) {
		s := newVaultStack(t)
		s.show(vaultDeployer(t, leaky, "python"), "up")
		screen := s.show(vaultDeployer(t, sdkforge, "python", "--nested-secrets=false"), "preview")
		expect(t, "the steps of the preview", stepsIn(screen), []string{"update pulumi:providers:vault"})
		expect(t, "the keys that change", regexp.MustCompile(`[-+] owner\w+`).FindAllString(screen, -1), []string{"+ ownerName", "- owner_name"})
	})
}

// expectSealed checks that the latest state has every secret, and none in the clear.
func expectSealed(t *testing.T, s *stack) {
	t.Helper()
	opened := s.state("--show-secrets")
	expect(t, "the secrets in the state", secretsIn(fmt.Sprint(s.state())), nil)
	expect(t, "the secrets that the state keeps", secretsIn(fmt.Sprint(opened)),
		strings.Fields("hush-argument hush-component hush-input hush-lookup hush-output hush-provider hush-result hush-room"))
	expect[any](t, "what the method was sent", opened["e2e-dev"].Outputs["opened"], decode(t, secret("hush-argument, marked: true")))
}

// testUpgrade holds the engine to what the changelog says of an upgrade.
func testUpgrade(t *testing.T, leaky, ours deployer) {
	s := newVaultStack(t)
	s.show(leaky, "up")
	before := s.state()

	expect(t, "the steps of the upgrade", stepsIn(s.show(ours, "up")), []string{"update pulumi:providers:vault", "update vault:index:Room"})
	for name, r := range s.state() {
		expect(t, "the ID of "+name, r.ID, before[name].ID)
	}
	expectSealed(t, s)
	expect(t, "the secrets on the next screen", secretsIn(s.show(ours, "preview")), nil)
	if secretsIn(fmt.Sprint(readTree(t, filepath.Join(s.dir, "backend")))) == nil {
		t.Error("no earlier state holds a secret, so the changelog need not ask people to rotate them")
	}
}

// stepsIn lists the resources that a screen shows to change, each as its operation and its type.
func stepsIn(screen string) (steps []string) {
	for _, match := range regexp.MustCompile(`(\S+): \(([a-z-]+)\)`).FindAllStringSubmatch(screen, -1) {
		if match[2] != "same" && match[2] != "read" {
			steps = append(steps, match[2]+" "+match[1])
		}
	}
	slices.Sort(steps)
	return steps
}

func newVaultStack(t *testing.T) *stack {
	s := newStack(t)
	s.install(vault, "vault", "1.0.0")
	return s
}

// show runs up or preview with a program of testdata/e2e/vault, and returns what the engine shows.
func (s *stack) show(with deployer, operation string) string {
	s.t.Helper()
	return string(s.run(append(slices.Clone(with), operation)...))
}

// vaultDeployer puts a language's program beside the SDK that one build of sdkforge generates.
func vaultDeployer(t *testing.T, forge *program, language string, flags ...string) deployer {
	dir, folder := filepath.Join(testkit.NodeProject(t), "project"), testkit.Path("testdata", "e2e", "vault")
	testkit.CopyDir(t, filepath.Join(folder, language), dir)
	forge.run(t, dir, append([]string{"generate", filepath.Join(folder, "schema.json"), "--version=1.0.0", "--local", "--language", language}, flags...)...)
	sdk := filepath.Join(dir, "sdk", language)
	switch language {
	case "nodejs":
		testkit.CopyDir(t, sdk, filepath.Join(dir, "node_modules", "@pulumi", "vault"))
		return deployer{"node", filepath.Join(dir, "deploy.mjs")}
	case "python":
		check(t, os.Rename(filepath.Join(sdk, "pulumi_vault"), filepath.Join(dir, "pulumi_vault")))
		return deployer{"python", filepath.Join(dir, "deploy.py")}
	case "go":
		return deployer{goBuild(t, dir, "deploy")}
	default:
		// The runtime finds the SDK's classes by reflection too, so all are compiled.
		sources := slices.DeleteFunc(slices.Collect(maps.Keys(readTree(t, dir))), func(name string) bool { return filepath.Ext(name) != ".java" })
		return javaDeployer(t, dir, filepath.Join(sdk, "src", "main", "resources"), sources...)
	}
}
