package python_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/python"
	"github.com/sdkforge/sdkforge/schema"
)

// packed builds and packs a schema whose second line is given. Building must not fail.
func packed(t *testing.T, line string) (_ *python.Surface, warnings, refusals string) {
	t.Helper()
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "shed",`+"\n"+line+"}"), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	surface, problems := python.Build(backend.Request{Package: pkg, Facts: reach.NewFacts(pkg), Version: "1.0.0"})
	if problems.HasErrors() {
		t.Fatal(problems)
	}
	var refused schema.Diagnostics
	if _, err := python.Language().Pack(surface, backend.Shipment{Files: surface.Files(), Problems: &refused}); err != nil {
		t.Fatal(err)
	}
	return surface.(*python.Surface), problems.Error(), refused.Error()
}

func TestPackRefusesAtTheOptionsLine(t *testing.T) {
	for line, want := range map[string]string{
		`"language": {"python": {"requires": {"requests": "2.31"}}}`:                                             "asks for a package called requests2.31",
		`"language": {"python": {"requires": {"my requests": ""}}}`:                                              "is not an operator and a version",
		`"language": {"python": {"requires": {"a": " @ https://example.com/a.whl"}}}`:                            "names a URL",
		`"language": {"python": {"pythonRequires": "3.10"}}`:                                                     `"3.10" is not an operator and a version`,
		`"language": {}, "repository": "git@example.com:farm/shed.git"`:                                          "PyPI refuses the repository",
		`"language": {}, "homepage": "example.com"`:                                                              "PyPI refuses the homepage",
		`"language": {}, "dependencies": [{"name": "barn", "version": "1.0.0-nightly.1"}]`:                       `the dependency "barn" is no Python`,
		`"language": {"python": {"requires": {"a[b]": ">=1", "c>=2": ""}}}`:                                      "",
		`"language": {"python": {"pythonRequires": ">=3.10, !=3.12.*"}}, "homepage": "http://example.com/a?b#c"`: "",
	} {
		_, _, got := packed(t, line)
		if (got == "") != (want == "") || !strings.Contains(got, want) || got != "" && !strings.HasPrefix(got, "schema.json:2:") {
			t.Errorf("%s: got %q, want %q in line 2", line, got, want)
		}
	}
}

func TestPythonRequiresThatAdmitsTooOldAPython(t *testing.T) {
	for specifiers, want := range map[string]bool{">=3.8": true, "~=3.9": true, "<4": true, ">=3.10": false, ">=3.11,<4": false} {
		_, warnings, _ := packed(t, `"language": {"python": {"pythonRequires": "`+specifiers+`"}}`)
		if strings.Contains(warnings, "admits Python 3.9") != want {
			t.Errorf("%s: got %q", specifiers, warnings)
		}
	}
}
