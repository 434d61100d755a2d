package names

import (
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	"pgregory.net/rapid"
)

func TestCamelIsPulumis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.StringOfN(rapid.SampledFrom([]rune("abAB1-_éÉ")), 0, 6, -1).Draw(t, "name")
		if got, want := Camel(name), cgstrings.Camel(name); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
