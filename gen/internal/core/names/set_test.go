package names

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdkforge/sdkforge/schema"
)

func TestASetAgreesWithAMap(t *testing.T) {
	pkg, err := schema.Parse("p.json", []byte(`{"name": "p", "version": "1.0.0"}`), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	places := rapid.SampledFrom([]schema.Pos{{}, pkg.KeyPos("name"), pkg.KeyPos("version")})
	names := rapid.SliceOfN(rapid.SampledFrom([]string{"", "a", "b", "ab", "é", "Output", strings.Repeat("x", 100)}), 0, 4)
	rapid.Check(t, func(t *rapid.T) {
		var set Set
		for range 3 {
			want := map[string]schema.Pos{}
			for _, parts := range rapid.SliceOfN(names, 40, 200).Draw(t, "names") {
				name := strings.Join(parts, "")
				wantPos, wanted := want[name]
				if pos, found := set.Find(name); pos != wantPos || found != wanted || set.Has(parts...) != wanted {
					t.Fatalf("%q: got %v, %t, want %v, %t", parts, pos, found, wantPos, wanted)
				}
				want[name] = places.Draw(t, "place")
				set.Add(want[name], parts...)
			}
			set.Reset()
		}
	})
}
