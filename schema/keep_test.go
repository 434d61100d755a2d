package schema_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sdkforge/sdkforge/schema"
)

func parseKeep(t *testing.T, text string) *schema.Keep {
	t.Helper()
	keep, err := schema.ParseKeep("keep.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return keep
}

func TestAKeepFileIsReadAsPeopleSaveIt(t *testing.T) {
	const clean = "version 1\noptional resource p:index:Box #note\nname type p:index:Lid go Lid\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		clean, wide, "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), strings.TrimSpace(clean), "# Ours.\r" + strings.ReplaceAll(clean, "\n", "\r"),
		"# Ours.\n\n version\t1\n  optional  resource p:index:Box #note  # Since 1.4.\n\nname type p:index:Lid go Lid #why\n",
	} {
		got := "version 1\n"
		for _, entry := range parseKeep(t, text).Entries {
			got += entry.String() + "\n"
		}
		if got != clean {
			t.Errorf("%q is read as %q", text, got)
		}
	}
}

func TestAKeepFilesSlipsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"version 2\nwhatever\n":                                   `keep.txt:1:1: the keep file has version "2"`,
		"optional type p:a:B c\n":                                 `keep.txt:1:1: a keep file starts with "version 1"`,
		"version 1\nrequired type p:a:B c\n":                      "keep.txt:2:1: this is not an entry",
		"version 1\noptional type p:a:B c d\n":                    "keep.txt:2:1: this is not an entry",
		"version 1\noptional class p:a:B c\n":                     `keep.txt:2:1: "class" is not a kind`,
		"version 1\nname type p:a:B go a-b\n":                     `keep.txt:2:1: "a-b" is not a name`,
		"version 1\n<<<<<<< HEAD\n":                               "keep.txt:2:1: a merge has left a conflict",
		"version 1\nname type p:a:B go B\nname type p:a:B go C\n": "keep.txt:3:1: p:a:B cannot keep two names",
		"v\x00e\x00": "keep.txt:1:1: a keep file has to be UTF-8",
	} {
		if _, err := schema.ParseKeep("keep.txt", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestNewEntriesKeepTheOrderAndTheComments(t *testing.T) {
	entry := func(property string) schema.Kept {
		return schema.Kept{Kind: "type", Token: "p:a:B", Property: property}
	}
	spell := strings.NewReplacer("\n", "\r\n", "*", "optional type p:a:B ").Replace
	keep := parseKeep(t, spell("# Ours.\nversion 1\n\n# Since 1.4.\n*b\n*d # Why."))
	want := spell("# Ours.\nversion 1\n\n*a\n# Since 1.4.\n*b\n*c\n*d # Why.\n*e\n")
	if got := string(keep.Text(entry("e"), entry("d"), entry("a"), entry("c"), entry("a"))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := string(parseKeep(t, "# Only a note.\n").Text(entry("a"))); got != "# Only a note.\nversion 1\n\noptional type p:a:B a\n" {
		t.Errorf("got %q", got)
	}
}
