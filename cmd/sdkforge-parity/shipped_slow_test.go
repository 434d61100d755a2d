//go:build slow

package main

import (
	"path/filepath"
	"testing"
)

// Java and .NET compile only with the SDKs of the packages that a schema refers to.
func TestAgainstCompiledLanguagesWithAnotherPackage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	refs, sdk, schema := filepath.Join(dir, "refs"), filepath.Join(dir, "sdk"), filepath.Join(dir, "schema.json")
	write(t, filepath.Join(refs, "barn-1.2.0.json"), `{"name": "barn", "version": "1.2.0", "resources": {"barn:index:Door": {}}}`)
	const box = `{"name": "shed", "version": "1.0.0", "resources": {
		"shed:index:Box": {"inputProperties": {"door": {"$ref": "/barn/v1.2.0/schema.json#/resources/barn:index:Door"}}}`
	write(t, schema, box+`, "shed:index:Crate": {}}}`)
	execute(t, "reference", schema, "--refs", refs, "--language", "java,dotnet", "-o", sdk).expect(t, 0)

	write(t, schema, box+"}}")
	compare(t, schema, "--refs", refs, "--language", "java,dotnet", "--against", sdk).expect(t, exitFinding,
		"java: 3 of", "com.pulumi.shed.Crate", "dotnet: 2 of", "Pulumi.Shed.CrateArgs")
}
