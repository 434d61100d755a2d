//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestEngine deploys from each language, with the packed SDK or, in Go, the local one.
func TestEngine(t *testing.T) {
	t.Parallel()
	for language, sdks := range map[string]struct{ ours, pulumis func(*testing.T) deployer }{
		"nodejs": {packedNode, referenceNode},
		"python": {packedPython, referencePython},
		"go":     {localGo, referenceGo},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			ours := sdks.ours(t)
			t.Run("lifecycle", func(t *testing.T) { testLifecycle(t, ours) })
			t.Run("switch", func(t *testing.T) { testSwitch(t, sdks.pulumis(t), ours) })
		})
	}
}

// The values that the deploy programs pass as plain strings, and that the schema marks secret.
const (
	customData = "custom-data-in-clear"
	token      = "provider-token"
)

// secretOutputs are the node's outputs that have room for a secret. Pulumi's SDKs name only the first.
var secretOutputs = []string{"customData", "login"}

// nodeInputs is what the deploy programs ask for, with a description and customData to fill in.
const nodeInputs = `{
	"description": %q, "customData": %s, "os": "Linux", "region": "eastus", "resourceGroupName": "group",
	"shouldPersistDataDisks": true, "shouldPersistNetwork": false, "shouldPersistOsDisk": true,
	"strategy": {"fallbackToOnDemand": true, "drainingTimeout": 120}, "vmSizes": {"odSizes": ["standard_ds1_v2"]},
	"network": {
		"networkResourceGroupName": "networks", "virtualNetworkName": "vnet",
		"networkInterfaces": [{"isPrimary": true, "subnetName": "subnet"}]
	}
}`

// secret spells a secret string as "stack export --show-secrets" does.
func secret(text string) string {
	return fmt.Sprintf(`{"4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", "plaintext": %q}`, `"`+text+`"`)
}

func testLifecycle(t *testing.T, with deployer) {
	s := newStack(t)
	expectNode := func(description string) {
		t.Helper()
		sent := decode(t, fmt.Sprintf(nodeInputs, description, `"`+customData+`"`))
		expect(t, "the cloud", s.cloud(), map[string]any{"ssn-node.json": sent})

		state, want := s.state("--show-secrets"), decode(t, fmt.Sprintf(nodeInputs, description, secret(customData)))
		node := state["node"]
		expect(t, "the node's URN", node.URN, "urn:pulumi:dev::e2e::spotinst:index/statefulNodeAzure:StatefulNodeAzure::node")
		expect(t, "the node's inputs", node.Inputs, want)
		want["preferredZone"] = "2"
		expect(t, "the node's outputs", node.Outputs, want)
		expect(t, "the node's secret outputs", node.AdditionalSecretOutputs, secretOutputs)
		for _, name := range []string{"other", "default_3_128_0_alpha_1767140134"} {
			expect[any](t, "the version of provider "+name, state[name].Inputs["version"], version)
		}
		read := fmt.Sprintf(`{"token": %s, "customData": %s, "zone": "2", "timeout": 120, "subnet": "subnet"}`, secret(token), secret(customData))
		expect(t, "what the program read back", state["e2e-dev"].Outputs, decode(t, read))
	}

	s.deploy(with, "up", "first", changes{"create": 3})
	expectNode("first")
	s.deploy(with, "up", "second", changes{"same": 2, "update": 1})
	expectNode("second")
	expectEncrypted(t, s)
	s.deploy(with, "destroy", "second", changes{"delete": 3})
	expect(t, "the state after destroy", s.state(), map[string]resource{})
	expect(t, "the cloud after destroy", s.cloud(), map[string]any{})
}

func expectEncrypted(t *testing.T, s *stack) {
	t.Helper()
	node := s.state()["node"]
	for _, value := range []any{node.Inputs["customData"], node.Outputs["customData"]} {
		if sealed, _ := value.(map[string]any); sealed["ciphertext"] == nil {
			t.Errorf("customData is stored as %v", value)
		}
	}
	stored := fmt.Sprint(readTree(t, filepath.Join(s.dir, "backend")))
	for text, want := range map[string]bool{"standard_ds1_v2": true, customData: false, token: false} {
		expect(t, "whether the backend's files show "+text, strings.Contains(stored, text), want)
	}
}

func testSwitch(t *testing.T, pulumis, ours deployer) {
	s := newStack(t)
	s.deploy(pulumis, "up", "first", changes{"create": 3})
	before := s.state("--show-secrets")
	node := before["node"]
	node.AdditionalSecretOutputs = secretOutputs
	before["node"] = node

	s.deploy(ours, "preview", "first", changes{"same": 3})
	// A preview's counts leave out default providers, options and the stack's outputs.
	s.deploy(ours, "up", "first", changes{"same": 3})
	expect(t, "the state after the switch", s.state("--show-secrets"), before)
	s.deploy(ours, "preview", "second", changes{"same": 2, "update": 1})
}

func packedNode(t *testing.T) deployer {
	dir := newProject(t, "nodejs")
	npmInstall(t, dir, "./"+sdkforge.run(t, dir, "pack", spotinst, "--version", version, "--language=nodejs"))
	return deployer{"node", filepath.Join(dir, "deploy.mjs")}
}

func packedPython(t *testing.T) deployer {
	dir := newProject(t, "python")
	sdkforge.run(t, dir, "pack", spotinst, "--version", version, "--language=python")
	return deployer{pipInstall(t, dir, only(t, dir, "dist", "*.whl")), filepath.Join(dir, "deploy.py")}
}

func localGo(t *testing.T) deployer {
	dir := newProject(t, "go")
	sdkforge.run(t, dir, "generate", spotinst, "--version", version, "--language=go", "--local")
	return deployer{goBuild(t, dir, "deploy")}
}

// reference returns a project with the output of Pulumi's generator in its sdk folder.
func reference(t *testing.T, dir, language string) string {
	testkit.CopyDir(t, testkit.Path("testdata", "e2e", language), dir)
	parity.run(t, dir, "reference", spotinst, "--version", version, "--language", language, "-o", "sdk")
	return dir
}

func referenceNode(t *testing.T) deployer {
	dir := reference(t, filepath.Join(testkit.NodeProject(t), "project"), "nodejs")
	installed := filepath.Join(dir, "node_modules", "@sdkforge", "spotinst")
	testkit.Run(t, dir, "tsc", "--project", "sdk/nodejs", "--noCheck", "--outDir", installed)
	check(t, os.Rename(filepath.Join(dir, "sdk", "nodejs", "package.json"), filepath.Join(installed, "package.json")))
	return deployer{"node", filepath.Join(dir, "deploy.mjs")}
}

func referencePython(t *testing.T) deployer {
	dir := reference(t, t.TempDir(), "python")
	// Pulumi's SDK reads its version from the installed metadata. Beside the program, both are found.
	testkit.WriteFile(t, filepath.Join(dir, "sdk", "python", "README.md"), "")
	testkit.Run(t, dir, "python", "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--target=.", "./sdk/python")
	return deployer{"python", filepath.Join(dir, "deploy.py")}
}

func referenceGo(t *testing.T) deployer {
	dir := reference(t, t.TempDir(), "go")
	testkit.WriteFile(t, filepath.Join(dir, "sdk", "go", "go.mod"), "module github.com/sdkforge/sdkforge/sdk/go\n\ngo 1.25\n")
	return deployer{goBuild(t, dir, "deploy")}
}
