package nodejs_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

func planCase(t *testing.T, c sdktest.Case) (*schema.Package, plan.SDK) {
	t.Helper()
	pkg, err := c.Load()
	if err != nil {
		t.Fatal(err)
	}
	c.Options.Languages = []string{"nodejs"}
	p, err := plan.Build(pkg, plan.Options(c.Options))
	if err != nil {
		t.Fatal(err)
	}
	return pkg, p.SDKs[0]
}

func printed(file backend.File) string {
	var p printer.Printer
	file.Print(&p)
	return string(p.Bytes())
}

func TestADeclarationsTextIsInItsFile(t *testing.T) {
	for _, c := range append(sdktest.Cases(t, "nodejs"), sdktest.Spotinst()) {
		_, sdk := planCase(t, c)
		lines := map[string]bool{}
		for _, file := range sdk.Files {
			for line := range strings.Lines(printed(file)) {
				lines[strings.TrimSuffix(strings.TrimSpace(line), " {")] = true
			}
		}
		for _, d := range c.Declarations(t, "nodejs") {
			if d.Text != "" && d.Parent != nil && d.Kind != api.Parameter && !lines[d.Text] && c.Options.Overlays == "" {
				t.Errorf("%s: no file has the line %s", c.Name, d.Text)
			}
		}
	}
}

func TestDeclarationsSpellNamesFromTheRoot(t *testing.T) {
	want := map[string][]string{
		"nodejs-imports": {
			"store.v1.Box.lid: pulumi.Output<types.output.store.v1.Lid | undefined>, optional true, position 0",
			"store.v1.Box.get: store.v1.Box, optional false, position 3",
			"store.v1.getBoxOutput: pulumi.Output<store.v1.GetBoxResult>, optional false, position 2",
			"types.input.store.v1.Lid.grade: types.enums.store.v1.Grade, optional true, position 0",
			"store.v1.Grade.Low: , optional false, position 0",
			"config.zone: string, optional false, position 0",
			"@pulumi/shed: , optional false, position 0",
		},
		"function-forms": {
			"join.parts: string[], optional false, position 2",
			"join: Promise<string>, optional false, position 4",
		},
		"components":     {"Rack.count: pulumi.Output<number>, optional false, position 0"},
		"other-packages": {"Box.keeper: pulumi.Output<pulumiBarn.Provider | undefined>, optional true, position 0"},
	}
	for _, c := range sdktest.Cases(t, "nodejs") {
		if want[c.Name] == nil {
			continue
		}
		var got []string
		for _, s := range c.Declarations(t, "nodejs") {
			got = append(got, fmt.Sprintf("%s: %s, optional %t, position %d", s.Path(), s.Type, s.Omissible, s.Position))
		}
		for _, line := range want[c.Name] {
			if !slices.Contains(got, line) {
				t.Errorf("%s has no declaration %q among:\n%s", c.Name, line, strings.Join(got, "\n"))
			}
		}
		delete(want, c.Name)
	}
	if len(want) > 0 {
		t.Errorf("some cases are missing: %v", want)
	}
}
