package lang_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func outliner(t testing.TB, language string) backend.Outliner {
	t.Helper()
	pkg, err := schema.Parse("p.json", []byte(`{"name": "p", "version": "1.0.0", "resources": {}}`), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, err := plan.Build(pkg, plan.Options{Languages: []string{language}})
	if err != nil {
		t.Fatal(err)
	}
	return p.SDKs[0].Surface.(backend.Outliner)
}

func spell(o *outline.Outline) (text string) {
	for _, e := range o.Exports {
		text += e.Name + " = " + e.Head + "\n"
	}
	return text
}

// Each file of testdata/review/outlines has a source, what that exports, and the same source as someone else would lay it out.
func TestOutlines(t *testing.T) {
	files, err := filepath.Glob(testkit.Path("testdata", "review", "outlines", "*.txtar"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no outlines: %v", err)
	}
	for _, file := range files {
		sections := txtar.Parse([]byte(testkit.ReadFile(t, file))).Files
		read, source := outliner(t, strings.TrimSuffix(filepath.Base(file), ".txtar")).Outline, sections[0]
		got := read(source.Name, source.Data, false)
		if spell(got) != string(sections[1].Data) {
			t.Errorf("%s exports\n%s", source.Name, spell(got))
		}
		saved := "\uFEFF" + strings.ReplaceAll(string(sections[2].Data), "\n", "\r\n")
		if again := read(source.Name, []byte(saved), false); spell(again) != spell(got) || again.Code != got.Code {
			t.Errorf("with another layout, %s exports\n%sand its code is\n%s, not\n%s", source.Name, spell(again), again.Code, got.Code)
		}
		// A file that is cut short anywhere is still read, and only its last word can pass for one more export.
		for end := range source.Data {
			if cut := read(source.Name, source.Data[:end], false); len(cut.Exports) > len(got.Exports)+1 {
				t.Errorf("the first %d bytes of %s export\n%s", end, source.Name, spell(cut))
			}
		}
	}
}
