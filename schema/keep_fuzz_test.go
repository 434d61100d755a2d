package schema_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

// A keep file that can be read gains an entry and loses none.
func FuzzKeep(f *testing.F) {
	f.Add([]byte("# Why.\nversion 1\n\noptional resource p:index:Box color # Released so.\nname type p:index:Lid go Cover\n"))
	f.Add([]byte("\ufeffversion 1\r\noptional\tfunction p:index:get id\r"))
	f.Add([]byte("# Nothing yet."))
	f.Fuzz(func(t *testing.T, data []byte) {
		keep, err := schema.ParseKeep("keep", data)
		if err != nil {
			if _, ok := errors.AsType[schema.Diagnostics](err); !ok || err.Error() == "" {
				t.Errorf("the error %q has no place", err)
			}
			return
		}
		added := schema.Kept{Kind: "resource", Token: "p:index:Crate", Property: "size"}
		text := keep.Text(added)
		again, err := schema.ParseKeep("keep", text)
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, text)
		}
		lines := func(entries []schema.Kept) (lines []string) {
			for _, entry := range entries {
				lines = append(lines, entry.String())
			}
			return slices.Compact(slices.Sorted(slices.Values(lines)))
		}
		if got, want := lines(again.Entries), lines(append(keep.Entries, added)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
