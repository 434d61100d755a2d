package runtimes

import (
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestPins(t *testing.T) {
	for runtime, pins := range map[Runtime]struct{ raised, kept []string }{
		NodeJS: {
			raised: []string{"^3.0.0", "*", "3.x", "3.141.0", "<4", "^2.0.0 || ^3.200.0", ">=3.141.9"},
			kept:   []string{"^3.142.0", "3.142.0", "~3.200.1", ">=3.150.0 <3.200.0", "^3.200.0-alpha.1", "latest", "file:../pulumi"},
		},
		Python: {
			raised: []string{">=3.0.0,<4.0.0", "<4,>=3.9", "~=3.0", "==3.*", "<4"},
			kept:   []string{">=3.142.0,<4.0.0", "<4,>=3.142", "==3.200.0", "~=3.150", " @ https://example.com/pulumi.whl"},
		},
		Java: {
			raised: []string{"0.9.9", "0.20.0", "(,2.0]", "[0.9,)", "0.+"},
			kept:   []string{"1.0.0", "1.36.1", "[1.0,2)", "1.+", "+", "latest.release"},
		},
		DotNet: {
			raised: []string{"3.76.0", "3.0", "[3.50.0,4)", "(,4)", "3.50.*", "2.*"},
			kept:   []string{"3.*", "*", "3.76.*", "[3.76.1.0,4)", "[3.94.0]", "3.100.0-preview", "$(PulumiVersion)"},
		},
	} {
		for _, pin := range append(pins.raised, pins.kept...) {
			var problems schema.Diagnostics
			got := Of(runtime, &schema.Package{}, "", &problems).Requirement(pin, schema.Pos{})
			isRaised := strings.Contains(got, Base[runtime]) && got != pin && len(problems) == 1
			if want := slices.Contains(pins.raised, pin); isRaised != want || !want && (got != pin || len(problems) > 0) {
				t.Errorf("%s: %q gives %q and %v", titles[runtime], pin, got, problems)
			}
		}
	}
}

func TestTheManualHasTheTable(t *testing.T) {
	page := strings.Join(strings.Fields(testkit.ReadFile(t, testkit.Path("docs", "runtimes.md"))), " ")
	for _, feature := range []Feature{Base, Exists, OutputArguments, DictUnions, DeepCollections, Replacement, Extension} {
		if row := strings.Join(strings.Fields("| "+strings.Join(feature[:], " | ")+" |"), " "); !strings.Contains(page, row) {
			t.Errorf("the manual lacks the row %s", row)
		}
		if version := feature[Go]; version != "" && (GoDirectives[version] == "" || !strings.Contains(page, "`go "+GoDirectives[version]+"` with "+version)) {
			t.Errorf("Go's %s lacks its directive, here or in the manual", version)
		}
	}
}
