package python_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/python"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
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

// acceptedByPackaging returns, for each text, whether a function of the library that pip and PyPI use takes it.
func acceptedByPackaging(t *testing.T, module, function string, texts []string) []bool {
	t.Helper()
	script := fmt.Sprintf(`
import sys
from packaging.%s import %s as parse
for text in sys.argv[1:]:
    try:
        parse(text)
        print("yes")
    except ValueError:
        print("no")`, module, function)
	var accepted []bool
	for answer := range strings.FieldsSeq(testkit.Run(t, t.TempDir(), "python", append([]string{"-c", script}, texts...)...)) {
		accepted = append(accepted, answer == "yes")
	}
	return accepted
}

func TestRequirementsAreJudgedAsPipDoes(t *testing.T) {
	t.Parallel()
	var requirements []string
	for _, rest := range []string{
		"", ">=2.31", " >= 2.31, <3 ", "==2.*", "!=2.1.*", "~=2.31", "==1!2.0rc1.post2.dev3+local.1", ">=v2", "===any", "(>=2)", ">=1.0.0-alpha.1",
		"[a, b]>=2", "[]", `; os_name == "nt"`, `>=2; (python_version < '3.11' or extra == "a") and "arm" not in platform_machine`,
		"^2.31", "~2.31", "=2.31", "=>2", ">=2 <3", ">=", ">=two", ">=2.*", "~=2", ">=2+local", "==2.x", "==*", ">=2||<1", " 2.31", ">=1.0.0-nightly",
		"==2.*.1", "[a", "[a b]", "(>=2", ";", "; nt", `; os = "nt"`, `; system == "nt"`, `; (os_name == "nt"`, `; os_name == "a" and`, "*", "-",
	} {
		requirements = append(requirements, "requests"+rest)
	}
	for i, want := range acceptedByPackaging(t, "requirements", "Requirement", requirements) {
		_, _, refusals := packed(t, fmt.Sprintf(`"language": {"python": {"requires": {"requests": %q}}}`, strings.TrimPrefix(requirements[i], "requests")))
		if (refusals == "") != want {
			t.Errorf("%s: pip takes it: %v, but got %q", requirements[i], want, refusals)
		}
	}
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

func TestLicenseExpressions(t *testing.T) {
	t.Parallel()
	expressions := []string{"Apache-2.0", "PostgreSQL", "MIT OR Apache-2.0", "MIT AND (ISC OR 0BSD)", "GPL-2.0-only WITH Classpath-exception-2.0", "LicenseRef-Shed"}
	for i, accepted := range acceptedByPackaging(t, "licenses", "canonicalize_license_expression", expressions) {
		if s, _, _ := packed(t, `"language": {}, "license": "`+expressions[i]+`"`); !s.Metadata.LicenseIsSPDX || !accepted {
			t.Errorf("%s should be an expression; setuptools takes it: %v", expressions[i], accepted)
		}
	}
	for _, text := range []string{"", "Apache 2.0", "mit", "MIT OR", "Proprietary", "DocumentRef-a:LicenseRef-b"} {
		if s, _, _ := packed(t, `"language": {}, "license": "`+text+`"`); s.Metadata.LicenseIsSPDX {
			t.Errorf("%q should be text", text)
		}
	}
}
