//go:build slow || dotnet

package dotnet_test

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func caseOf(t *testing.T, name, yaml string) sdktest.Case {
	c := sdktest.Case{Name: name, Schema: filepath.Join(t.TempDir(), "schema.yaml")}
	testkit.WriteFile(t, c.Schema, "name: "+name+"\nversion: 1.0.0\n"+yaml)
	return c
}

// usingProgram only has to compile. It makes the compiler write the SDK's assembly, and read it again.
func usingProgram(namespace string) []roslyn.Program {
	return []roslyn.Program{{Name: "User", Files: map[string]string{"Program.cs": "using " + namespace + `; _ = new Box("box");`}}}
}

// A bundle of CRDs can have a parameter that is longer than all the string literals of an assembly may be.
func TestLargeParameter(t *testing.T) {
	t.Parallel()
	var parameter []byte
	for i := range 1_000_000 {
		parameter = fmt.Appendf(parameter, "%07d", i)
	}
	c := caseOf(t, "shed", "resources: {shed:index:Box: {}}\nparameterization:\n  baseProvider: {name: farm, version: 4.0.0}\n  parameter: "+
		base64.StdEncoding.EncodeToString(parameter))
	job := generate(t, c)
	if job.Programs = usingProgram("Pulumi.Shed"); roslyn.CanRun {
		job.Out, job.Programs = t.TempDir(), []roslyn.Program{roslyn.Test(t, fmt.Sprintf(`using System;
			await Engine.Run(async engine =>
			{
				await engine.Request(new Pulumi.Shed.Box("box"));
				var sent = Convert.FromBase64String((string)engine.Request("package")["parameterization"]!["value"]!);
				await Engine.Is(Convert.ToHexString(System.Security.Cryptography.SHA256.HashData(sent)), "%X");
			});`, sha256.Sum256(parameter)))}
	}
	compile(t, []sdktest.Case{c}, []roslyn.Job{job})
}

func TestProgramsCanNameAPackageThatIsNamedAsTheRuntimesTypes(t *testing.T) {
	t.Parallel()
	var cases []sdktest.Case
	var jobs []roslyn.Job
	for name, namespace := range map[string]string{
		"archive": "Archive_", "stack": "Stack_", "log": "Log_", "resource": "Resource_", "output": "Output_",
		"union": "Union", "utilities": "Utilities",
	} {
		c := caseOf(t, name, "resources: {"+name+":index:Box: {properties: {size: {oneOf: [{type: integer}, {type: number}], secret: true}}}}")
		job := generate(t, c)
		job.Programs = usingProgram("Pulumi." + namespace)
		cases, jobs = append(cases, c), append(jobs, job)
	}
	compile(t, cases, jobs)
}
