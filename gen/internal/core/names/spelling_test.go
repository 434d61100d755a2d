package names

import (
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"pgregory.net/rapid"
)

func TestIsDevice(t *testing.T) {
	for _, stem := range []string{"aux", "NUL", "prn", "Con", "con  ", "CONIN$", "conout$", "com1", "LPT9", "com²"} {
		if !IsDevice(stem) {
			t.Errorf("%q is a device", stem)
		}
	}
	for _, stem := range []string{"", "au", " aux", "aux1", "com", "com10", "coma", "com⁴", "conin", "config", "null"} {
		if IsDevice(stem) {
			t.Errorf("%q is no device", stem)
		}
	}
}

func TestCamelIsPulumis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOfN(rapid.SampledFrom([]rune("abAB1-_éÉ")), 0, 6, -1).Draw(t, "name")
		if got, want := Camel(name), cgstrings.Camel(name); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
