//go:build !bare

package python_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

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
