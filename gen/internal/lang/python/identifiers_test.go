package python

import (
	"testing"

	"github.com/blang/semver"
	pulumi "github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"pgregory.net/rapid"
)

func TestSnakeCaseIsPulumis(t *testing.T) {
	check := func(t rapid.TB, name string) {
		if got, want := snakeCase(name), pulumi.PyName(name); got != want {
			t.Fatalf("snakeCase(%q) = %q, want %q", name, got, want)
		}
	}
	for _, name := range []string{"openXJsonSerDe", "GetPublicIPs", "GetUptimeCheckIPs", "getPublicIPs", "SHA256Hash", "print", "None"} {
		check(t, name)
	}
	names := rapid.StringOfN(rapid.RuneFrom([]rune("aAbBsS1_-$Éé箱ǅ\u0301")), 0, 8, -1)
	for seed := range 5000 {
		check(t, names.Example(seed))
	}
}

func TestPEP440(t *testing.T) {
	for version, want := range map[string]string{
		"3.128.0":                  "3.128.0",
		"3.128.0-alpha.1767140134": "3.128.0a1767140134",
		"1.0.0-alpha.0+dev":        "1.0.0a0+dev",
		"1.0.0-beta2":              "1.0.0b2",
		"1.0.0-rc.1+build-7.x":     "1.0.0rc1+build.7.x",
		"1.0.0-dev.4":              "1.0.0.dev4",
		"1.0.0-post.4":             "1.0.0.post4",
		"1.0.0-alpha.1.dev.2":      "1.0.0a1.dev2+dev2",
		"1.0.0-alpha":              "1.0.0+alpha",
		"1.0.0-nightly-x":          "1.0.0+nightly.x",
	} {
		if got, ok := pep440(version); !ok || got != want {
			t.Errorf("pep440(%q) = %q, %v; want %q", version, got, ok, want)
		}
		if theirs := pulumi.PypiVersion(semver.MustParse(version)); theirs != want {
			t.Errorf("Pulumi maps %q to %q, not %q", version, theirs, want)
		}
	}
	if got, _ := pep440("1.0.0-a01+Build.007"); got != "1.0.0a1+build.7" {
		t.Errorf("%q is not the normal form", got)
	}
	for _, version := range []string{"1.0.0-1", "1.0.0-nightly.2", "1.0.0-alpha.1.2", "1.0.0-a--b", "1.0.0-dev1.post1", "1.0.0+-"} {
		if got, ok := pep440(version); ok {
			t.Errorf("pep440(%q) = %q, want none", version, got)
		}
	}
}
