//go:build !bare

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// The project has hand-written files in each language, and a patch that adds an enum's member for Node.js.
const shippedProject = "../../testdata/parity/shipped"

// ship makes the SDKs that such a provider has in its repository.
func ship(t *testing.T) string {
	t.Helper()
	sdk := t.TempDir()
	execute(t, "reference", shed, "--overlays", filepath.Join(shippedProject, "overlays"), "-o", sdk).expect(t, 0)
	enums := filepath.Join(sdk, "nodejs", "types", "enums", "index.ts")
	write(t, enums, strings.Replace(read(t, enums), `Bare: "none",`, `Bare: "none", OILED: "oiled",`, 1))
	// None of these is published.
	write(t, filepath.Join(sdk, "nodejs", "crate.spec.ts"), "export const tested = true;")
	write(t, filepath.Join(sdk, "nodejs", "bin", "stale.ts"), "export const stale = true;")
	write(t, filepath.Join(sdk, "python", "bin", "pulumi_old", "__init__.py"), "def stale(): ...")
	return sdk
}

func TestAgainstShippedSDKs(t *testing.T) {
	t.Parallel()
	sdk := ship(t)
	before, err := probe.HashFolder(sdk)
	if err != nil {
		t.Fatal(err)
	}
	bare := compare(t, shed, "--against", sdk)
	bare.expect(t, exitFinding,
		`nodejs: 7 of`,
		`lost Crate.stack CratePallet Finish.OILED StackOptions import("./stacking") stackAll types.enums.Finish.OILED `+sdk,
		"python: 4 of", "lost CratePallet attribute pulumi_shed.stacking import pulumi_shed.stacking stack_all "+sdk,
		"go: 1 of", "lost StackAll "+sdk)

	compare(t, "--config", filepath.Join(shippedProject, "sdkforge.yaml"), "--against", sdk).expect(t, 0,
		"nodejs: no name is lost", "python: no name is lost", "go: no name is lost",
		"not installed: @example/yard", "not installed: example_yard", "not installed: example.com/yard/pallets", "Only the API was compared")

	if after, err := probe.HashFolder(sdk); err != nil || after != before {
		t.Errorf("the shipped SDKs were changed: %v", err)
	}
}

func TestAgainstReportsEachLanguageByItself(t *testing.T) {
	t.Parallel()
	sdk := ship(t)
	if err := os.RemoveAll(filepath.Join(sdk, "nodejs")); err != nil {
		t.Fatal(err)
	}
	write(t, filepath.Join(sdk, "python", "pulumi_shed", "crate.py"), "def (")
	compare(t, shed, "--against", sdk).expect(t, exitFailure,
		"nodejs: not compared: there is no SDK in", "python: not compared: no name can be found", "SyntaxError", "lost StackAll",
		"Nothing is known about nodejs", "Nothing is known about python")
}

func TestAgainstFindsAMovedPackageAChangedTypeAndABrokenOverlay(t *testing.T) {
	t.Parallel()
	sdk, dir := ship(t), t.TempDir()
	moved := strings.NewReplacer(
		`"meta"`, `"language": {"python": {"packageName": "shed_sdk"}, "go": {"importBasePath": "example.com/other/shed"}}, "meta"`,
		`"height": { "type": "number" }`, `"height": { "type": "string" }`,
	).Replace(read(t, shed))
	write(t, filepath.Join(dir, "overlays", "go", "shed", "broken.go"), "package shed\n\nvar _ = gone\n")
	compare(t, write(t, filepath.Join(dir, "shed.json"), moved), "--against", sdk, "--language", "python,go", "--overlays", filepath.Join(dir, "overlays")).
		expect(t, exitFinding, "pulumi_shed, which becomes shed_sdk", "which becomes example.com/other/shed",
			`GetShelfResult#Height shipped: field float64 pulumi:"height" sdkforge: field string`, "does not build or load", "undefined: gone")
}

func TestAPatchReachesBothGenerators(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, filepath.Join(dir, "shed.json"), read(t, shed))
	write(t, filepath.Join(dir, "patch.yaml"), read(t, filepath.Join(shippedProject, "nodejs.yaml"))+"- {op: replace, path: /types/shed:index:Finish/enum/2, value: {value: waxed}}\n")
	config := write(t, filepath.Join(dir, "sdkforge.yaml"), "version: 1\nschema: shed.json\nlanguages: python\npatches: {python: patch.yaml}\n")
	compare(t, "--config", config, "--api-only").expect(t, 0, "api python 1 0 0 0", "were not compared")

	unpatched := t.TempDir()
	execute(t, "reference", shed, "-o", unpatched, "--language", "python").expect(t, 0)
	compare(t, "--config", config, "--api-only", "--sdk", unpatched).expect(t, exitFinding, "Finish#WAXED pulumi: 'waxed' sdkforge: (absent)")
}

// Older generators' SDKs ask setuptools for their version, which no longer has that module, and have no Go package of helpers.
func TestAgainstOldSDKs(t *testing.T) {
	t.Parallel()
	sdk := t.TempDir()
	write(t, filepath.Join(sdk, "go.mod"), "module example.com/old/sdk\n")
	write(t, filepath.Join(sdk, "go", "shed", "provider.go"), "package shed\n\ntype Provider struct{}\n\nfunc PkgVersion() {}\n")
	write(t, filepath.Join(sdk, "python", "setup.py"), "from setuptools import setup\nsetup(name='pulumi_shed', version='1.2.3')\n")
	write(t, filepath.Join(sdk, "python", "pulumi_shed", "__init__.py"),
		"import pkg_resources\nassert pkg_resources.require(__name__)[0].version == '1.2.3'\nclass Crate: ...\nclass Barrel: ...\n")
	compare(t, shed, "--against", sdk, "--language", "python,go").expect(t, exitFinding,
		"python: 1 of 3 names would be lost Barrel", "example.com/old/sdk/go/shed, which becomes")
}
