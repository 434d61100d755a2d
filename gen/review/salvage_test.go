package review_test

import (
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// reviewSalvaged returns nil for a text of which nothing can be read.
func reviewSalvaged(t *testing.T, name, text string, after *schema.Package) *review.Report {
	t.Helper()
	before, err := schema.Parse(name, []byte(text), schema.Options{Salvage: true})
	if err != nil {
		return nil
	}
	return compare(t, before, after, gen.Options{Languages: []string{"all"}})
}

func TestEachInvalidSchemaIsCompared(t *testing.T) {
	files, _ := filepath.Glob(testkit.Path("testdata", "invalid", "*.[jy]*"))
	after, compared := parse(t, "new.json", `{"name": "p", "resources": {}}`, schema.Options{}), 0
	for _, file := range files {
		if r := reviewSalvaged(t, filepath.Base(file), testkit.ReadFile(t, file), after); r != nil {
			compared++
			wantText(t, write(t, r, review.HTML), "Not checked")
		}
	}
	if compared < 4 {
		t.Errorf("only %d of %d schemas were compared", compared, len(files))
	}
}

// The old schema has a resource that the new one lacks, and random values elsewhere are replaced by wrong ones.
func TestNoErrorHidesARemoval(t *testing.T) {
	text := testkit.ReadFile(t, testkit.Path("testdata", "options", "schema.json"))
	after := parse(t, "new.json", text, schema.Options{})
	words := regexp.MustCompile(`"[^"]*"|true|\d+`).FindAllStringIndex(text, -1)
	wrong := []string{`""`, `"a b"`, `"shed:..:X"`, `"x"`, `"pulumi"`, `"#/types/shed:index:None"`, `"#/types/shed:store:Lid"`, `"object"`, `"shed:store:box"`, `[]`, `{}`, `1.5`, `null`}
	random, invalid := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		at := words[random.IntN(len(words))]
		old := text[:at[0]] + wrong[random.IntN(len(wrong))] + text[at[1]:]
		withGone := regexp.MustCompile(`"resources": \{`).ReplaceAllString(old, `$0"shed:index:Gone": {"properties": {"only": {"type": "string"}}},`)
		r := reviewSalvaged(t, "old.json", withGone, after)
		if r == nil || withGone == old {
			continue
		}
		if len(r.NotChecked) > 1 {
			invalid++
		}
		if !slices.ContainsFunc(r.Failing(review.Breaks), func(c review.Change) bool { return c.Token == "shed:index:Gone" }) {
			t.Errorf("the removal passes with\n%s", withGone)
		}
	}
	if invalid < 100 {
		t.Errorf("only %d schemas had errors", invalid)
	}
}
