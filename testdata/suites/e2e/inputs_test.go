//go:build e2e

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// TestProviderAsSchema gets schemas through the real CLI, from a plugin that is installed in the stack's own home.
func TestProviderAsSchema(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	project, forge := filepath.Join(s.dir, "project"), sdkforge.path(t)
	s.run(forge, "generate", spotinst, "--version", version, "-o", "from-file")

	// The CLI binds the schema and writes it again, so this shows that nothing is lost on that way.
	binary := filepath.Join(s.dir, "home", "plugins", "resource-spotinst-v"+version, "pulumi-resource-spotinst")
	for _, source := range []string{binary, "plugin:spotinst@" + version} {
		s.run(forge, "check", source, "--version", version, "-o", "from-file")
	}
	s.run(forge, "generate", binary, "--version", version, "-o", "from-binary")
	only(t, project, "from-binary", "nodejs", "statefulNodeAzure.js")

	testkit.WriteFile(t, filepath.Join(project, "shed.json"), `{"name": "shed", "version": "1.0.0", "resources": {"shed:index:Box": {"inputProperties": {
		"node": {"$ref": "/spotinst/v`+version+`/schema.json#/resources/spotinst:index%2FstatefulNodeAzure:StatefulNodeAzure"}}}}}`)
	s.run(forge, "generate", "shed.json", "--refs", "refs", "--fetch-refs")
	only(t, project, "refs", "spotinst-"+version+".json")
}

// The CLI would go on to bind the schema, and fail for want of the other package's plugin.
func TestProviderNeedsNoPluginOfWhatItRefersTo(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	project := filepath.Join(s.dir, "project")
	testkit.WriteFile(t, filepath.Join(project, "refs", "barn-2.0.0.json"), `{"name": "barn", "version": "2.0.0", "resources": {"barn:index:Stall": {}}}`)
	testkit.WriteFile(t, filepath.Join(project, "shed.json"), `{"name": "shed", "version": "1.0.0", "resources": {"shed:index:Box": {"isComponent": true,
		"inputProperties": {"stall": {"$ref": "/barn/v2.0.0/schema.json#/resources/barn:index:Stall"}}}}}`)
	s.run("env", "SCHEMA="+filepath.Join(project, "shed.json"), sdkforge.path(t), "generate", provider.path(t), "--refs", "refs", "--language", "python")
	only(t, project, "sdk", "python", "pulumi_shed", "box.py")
}

// No command of Pulumi's prints this schema, so sdkforge has the CLI start the plugin, and asks that itself.
func TestFetchRefsFollowsAParameter(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	s.install(depot, "depot", "1.0.0")
	project := filepath.Join(s.dir, "project")
	const loft = `{"name": "loft", "version": "3.0.0", "resources": {"loft:index:Beam": {}}}` + "\n"
	testkit.WriteFile(t, filepath.Join(s.dir, "loft.json"), loft)
	testkit.WriteFile(t, filepath.Join(project, "shed.json"), `{"name": "shed", "version": "1.0.0",
		"dependencies": [{"name": "depot", "version": "1.0.0", "parameterization": {"name": "loft", "version": "3.0.0", "value": "e30="}}],
		"resources": {"shed:index:Box": {"inputProperties": {"beam": {"$ref": "/loft/v3.0.0/schema.json#/resources/loft:index:Beam"}}}}}`)
	s.run("env", "SCHEMAS="+s.dir, sdkforge.path(t), "validate", "shed.json", "--refs", "refs", "--fetch-refs")
	expect(t, "the saved schema", testkit.ReadFile(t, filepath.Join(project, "refs", "loft-3.0.0.json")), loft)
}
