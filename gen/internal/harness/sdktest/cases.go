// Package sdktest helps tests to generate the SDKs of the cases, and to hold them to what compilers see.
package sdktest

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// A Case is a schema with the way to generate it. docs/testing.md describes a case's folder.
type Case struct {
	Name string
	Dir  string
	// Schema is the schema's file.
	Schema string
	Refs   string
	// Keep is the keep file, or empty.
	Keep    string
	Options gen.Options
}

// Spotinst returns the project's own schema as a case.
func Spotinst() Case {
	return Case{Name: "spotinst", Dir: testkit.Path("schema"), Schema: testkit.Path("schema", "schema.json")}
}

// AllCases returns the cases in a folder of testdata.
func AllCases(t testing.TB, folder string) []Case {
	t.Helper()
	files, err := filepath.Glob(testkit.Path("testdata", folder, "*", "schema.*"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases in testdata/%s: %v", folder, err)
	}
	cases := make([]Case, len(files))
	for i, file := range files {
		c := Case{Name: filepath.Base(filepath.Dir(file)), Dir: filepath.Dir(file), Schema: file}
		if c.Has("options.json") {
			options := testkit.ReadFile(t, filepath.Join(c.Dir, "options.json"))
			must(t, json.Unmarshal([]byte(options), &c.Options, json.MatchCaseInsensitiveNames(true), json.RejectUnknownMembers(true)))
		}
		if c.Has("refs") {
			c.Refs = filepath.Join(c.Dir, "refs")
		}
		if c.Has("keep.txt") {
			c.Keep = filepath.Join(c.Dir, "keep.txt")
		}
		if c.Has("overlays") {
			c.Options.Overlays = filepath.Join(c.Dir, "overlays")
		}
		cases[i] = c
	}
	return cases
}

// Cases returns those of testdata/cases that a language has to generate: all but the ones
// with an error.txt or an error-LANGUAGE.txt, or whose options name other languages.
func Cases(t testing.TB, language string) []Case {
	t.Helper()
	return slices.DeleteFunc(AllCases(t, "cases"), func(c Case) bool {
		return c.Has("error.txt") || c.Has("error-"+language+".txt") ||
			len(c.Options.Languages) > 0 && !slices.Contains(c.Options.Languages, language)
	})
}

// Has reports whether the case's folder has a file or folder of that name.
func (c Case) Has(name string) bool {
	_, err := os.Stat(filepath.Join(c.Dir, name))
	return err == nil
}

// Referenced returns the case of a schema that this one refers to, for the same runtime.
func (c Case) Referenced(file string) Case {
	return Case{Name: c.Name, Schema: file, Refs: c.Refs, Options: gen.Options{MinPulumi: c.Options.MinPulumi}}
}

// Load loads the case's schema.
func (c Case) Load() (*schema.Package, error) {
	opts := schema.Options{Refs: c.Refs, AllowUndefined: c.Options.Overlays != ""}
	if c.Keep != "" {
		data, err := os.ReadFile(c.Keep)
		if err != nil {
			return nil, err
		}
		if opts.Keep, err = schema.ParseKeep(c.Keep, data); err != nil {
			return nil, err
		}
	}
	return schema.Load(c.Schema, opts)
}

// Plan loads the case and plans the SDKs of the given languages, or of those in its options.
func (c Case) Plan(languages ...string) (*gen.SDKs, error) {
	pkg, err := c.Load()
	if err != nil {
		return nil, err
	}
	if len(languages) > 0 {
		c.Options.Languages = languages
	}
	return gen.Generate(pkg, c.Options)
}

// Generate writes one language's SDK straight into dir, without the language's folder.
func (c Case) Generate(t testing.TB, language, dir string) *gen.SDKs {
	t.Helper()
	sdks, err := c.Plan(language)
	if err != nil {
		t.Fatalf("%s: %v", c.Name, err)
	}
	for path, contents := range sdks.Files() {
		testkit.WriteFile(t, filepath.Join(dir, path[len(language):]), string(contents))
	}
	return sdks
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
