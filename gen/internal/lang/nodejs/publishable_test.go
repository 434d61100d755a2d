package nodejs_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/nodejs"
	"github.com/sdkforge/sdkforge/schema"
)

// refusals packs a package with options that start in the schema's second line. Building must not fail.
func refusals(t *testing.T, options string) string {
	t.Helper()
	surface, problems := build(t, "\n"+options, boxAndLid, backend.Request{})
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	var refused schema.Diagnostics
	_, err := nodejs.Language().Pack(surface, backend.Shipment{Files: surface.Files(), Problems: &refused})
	must(t, err)
	return refused.Error()
}

func TestPackRefusesWhatNpmWould(t *testing.T) {
	for _, test := range []struct {
		// The option has a % for each value.
		option    string
		good, bad []string
	}{
		{
			option: `"packageName": "%"`,
			good:   []string{"shed", "@farm/tool-shed.js", "@farm/http", "@farm/_a", "3d"},
			bad:    []string{"Shed", "@farm/Shed", "tool shed", "_shed", ".shed", "farm/shed", "@farm", "@farm/a/b", "../a", "http", "shed!", strings.Repeat("a", 215)},
		},
		{option: `"dependencies": {"%": "1"}`, good: []string{"JSONStream", "@a/b", "events"}, bad: []string{"", "a b", "@a", "a@1", ".a"}},
		{
			option: `"peerDependencies": {"a": "%"}`,
			good: []string{
				"", "*", "^1.2.3", "~1.2", ">= 1.2.0 <3", "1.x || 2", "1 - 2", "v1.0.0", "^3.0.0-alpha.1+dev", "latest", "npm:@a/b@^1", "npm:@a/b",
				"file:../a", "../a", "farm/shed#v1", "git+ssh://git@example.com/a.git", "https://example.com/a.tgz",
			},
			bad: []string{">=1.0.0,<2.0.0", "^1.2.3.4", "1.2.3.4", "==1.0.0", "~=1.2", ">=", "^latest", "${VERSION}", "workspace:*", "npm:a@>>1"},
		},
		{option: `"typescriptVersion": "%"`, good: []string{"^5"}, bad: []string{"5 or later"}},
	} {
		for _, value := range test.good {
			if got := refusals(t, strings.Replace(test.option, "%", value, 1)); got != "" {
				t.Error(got)
			}
		}
		for _, value := range test.bad {
			if got := refusals(t, strings.Replace(test.option, "%", value, 1)); !strings.HasPrefix(got, "schema.json:2:") {
				t.Errorf("%s with %q should be refused in line 2, but got %q", test.option, value, got)
			}
		}
	}
}

func TestPackOnlyWarnsOfCapitalsInTheSchemasName(t *testing.T) {
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "toolShed", "resources": {}}`), schema.Options{})
	must(t, err)
	surface, problems := nodejs.Build(backend.Request{Package: pkg, Facts: reach.NewFacts(pkg), Version: "1.0.0"})
	_, err = nodejs.Language().Pack(surface, backend.Shipment{Files: surface.Files(), Problems: &problems})
	must(t, err)
	if problems.HasErrors() || !strings.Contains(problems.Error(), `"@pulumi/toolShed"`) {
		t.Errorf("got %q, want a warning", problems.Error())
	}
}
