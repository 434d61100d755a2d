//go:build dotnet

package dotnet_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/harness/roslyn"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// This fails when a release of the runtime adds a type that runtime.go does not list.
func TestNoNamespaceHasTheNameOfATypeOfTheRuntime(t *testing.T) {
	t.Parallel()
	job := roslyn.Job{Out: t.TempDir(), Programs: []roslyn.Program{roslyn.Test(t, `using System.Linq;
		var types = typeof(Pulumi.Resource).Assembly.GetExportedTypes().Where(t => t.Namespace == "Pulumi" && !t.IsGenericType && !t.IsNested);
		System.IO.File.WriteAllLines("types.txt", types.Select(t => t.Name));`)}}
	compile(t, []sdktest.Case{{Name: "types"}}, []roslyn.Job{job})
	names := strings.Fields(testkit.ReadFile(t, filepath.Join(job.Out, "types.txt")))
	if len(names) == 0 {
		t.Fatal("the runtime has no types")
	}
	for _, name := range names {
		files, _ := filesOf(t, fmt.Sprintf("language: {csharp: {namespaces: {shed: %s}}}", name))
		if files["Pulumi."+name+"_.csproj"] == "" {
			t.Errorf("a package may have the namespace Pulumi.%s", name)
		}
	}
}
