package project

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const sample = "../../testdata/formats/project-1/sdkforge.yaml"

func keysOnly(f *File) File {
	f.path, f.data, f.text, f.lines, f.root = "", nil, "", nil, nil
	return *f
}

func TestVersion1OpensWhole(t *testing.T) {
	f, err := Load(sample)
	if err != nil {
		t.Fatal(err)
	}
	at := func(p string) string { return filepath.Join(filepath.Dir(sample), p) }
	want := File{
		Version: 1, Schema: at("provider/schema.json"), Out: at("build/sdk"), Languages: []string{"nodejs", "go"},
		SDKVersion: "2.0.0-alpha.0+dev", Refs: at("refs"), Only: []string{"store.*"}, Readme: at("README.md"), License: at("LICENSE"),
		Overlays: at("overlays"), PrivateOverlays: []string{"nodejs/internal"}, PackageNames: map[string]string{"go/shed/store/v2": "store"},
		Patches: map[string]string{"nodejs": at("patches/nodejs.json")}, Local: true, SourceMaps: true, NestedSecrets: new(true),
		Review: Review{
			Base: "main", Accept: at("sdkforge-accept.txt"), FailOn: "may-break", Bump: "minor", Ignore: []string{"preview.*"},
			AllowDeprecatedRemoval: true, Levels: map[string]string{"output-became-optional": "may-break"},
		},
	}
	if got := keysOnly(f); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	f.NestedSecrets = new(false)
	f.MinPulumi = "3.142.0" // The sample is older than this key.
	for field, value := range reflect.ValueOf(f.Options()).Fields() {
		// Only migrate's trial may skip the check of the overlays.
		if value.IsZero() && field.Name != "TrustOverlays" {
			t.Errorf("no key sets gen.Options.%s", field.Name)
		}
	}
}

func TestNestedSecretsAreOnUnlessTurnedOff(t *testing.T) {
	for line, wantOff := range map[string]bool{"": false, "nested-secrets: true": false, "nested-secrets: false": true} {
		if f, err := Parse(Name, []byte("version: 1\n"+line)); err != nil || f.Options().NoNestedSecrets != wantOff {
			t.Errorf("%q gives %+v, %v", line, f, err)
		}
	}
	// An empty value must not pass for false.
	if _, err := Parse(Name, []byte("version: 1\nnested-secrets:")); err == nil {
		t.Error("the key was taken without a value")
	}
}

func TestSpellingsGiveTheSameSettings(t *testing.T) {
	const clean = "version: 1\nschema: provider/schema.json\nlanguages: [nodejs, go]\nonly: [Crate]\nlocal: true\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	want, err := Parse(Name, []byte(clean))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"Windows":           "\ufeff" + strings.NewReplacer("\n", "\r\n", "/", `\`).Replace(clean),
		"UTF-16":            utf16,
		"document marks":    "---\n" + clean + "---\n",
		"as flags":          strings.NewReplacer("[nodejs, go]", "nodejs,go", "[Crate]", "Crate").Replace(clean),
		"yes":               strings.Replace(clean, "true", "yes", 1),
		"commented-out key": clean + "review:\n  # base: main\n",
		"JSON":              `{"version": "1", "schema": "./provider/schema.json", "languages": ["nodejs", "go"], "only": ["Crate"], "local": true}`,
	} {
		if got, err := Parse(Name, []byte(text)); err != nil || !reflect.DeepEqual(keysOnly(got), keysOnly(want)) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                                         `:1:1: this is not a project file`,
		"schema: s.json":                           `:1:1: the key "version" is missing`,
		"version: 2\nnew: key":                     ":1:10: this sdkforge reads version 1 of the project file, not 2",
		"version: 1.4.0":                           `the SDKs' version has the key "sdk-version"`,
		"version: 1\noverlay: x":                   ":2:1: unknown key \"overlay\"\n  2 | overlay: x\n  did you mean \"overlays\"?",
		"version: 1\nreview:\n  bsae: x":           ":3:3: unknown key \"review.bsae\"\n  3 |   bsae: x\n  did you mean \"base\"?",
		"version: 1\nout: a\nout: b":               ":3:1: out is set twice, first on line 2",
		"version: 1\nout:":                         "out has no value",
		"version: 1\nout: [a]":                     ":2:6: out must be one value",
		"version: 1\nlocal: maybe":                 ":2:8: local must be true or false",
		"version: 1\npatches: p.json":              ":2:10: patches must be a block",
		"version: 1\nlanguages: [go, pyton]":       ":2:17: unknown language \"pyton\"",
		"version: 1\npatches:\n  node: p.json":     `did you mean "nodejs"?`,
		"version: 1\nprivate-overlays: [x.ts]":     `:2:20: "x.ts" does not start with a language's folder`,
		"version: 1\nsdk-version: one":             ":2:1: ",
		"version: 1\nreview:\n\tbase: main":        ":3:1: invalid YAML: the line is indented with a tab",
		"version: 1\nout:\u00a0a\nlocal: true":     "a no-break space follows the colon",
		"version: 1\n---\nout: a":                  "a second YAML document",
		"version: 1\n\"\\e[2J\": 1\n":              `unknown key "\x1b[2J"`,
		"version: 1\nonly: [[a]]":                  "an item of only must be one value",
		"version: 1\nzebra: 1\nlocal: 3\nout: [a]": "out must be one value",
	} {
		if _, err := Parse(Name, []byte(text)); err == nil || !strings.HasPrefix(err.Error(), Name) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

// The JSON Schema and the manual are written by hand, and have to know every key.
func TestEveryKeyIsDescribed(t *testing.T) {
	type object struct{ Properties map[string]object }
	var described object
	data, err := os.ReadFile("../../docs/sdkforge.schema.json")
	if err == nil {
		err = json.Unmarshal(data, &described)
	}
	if err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile("../../docs/project-file.md")
	if err != nil {
		t.Fatal(err)
	}
	for block, o := range map[reflect.Type]object{reflect.TypeFor[File](): described, reflect.TypeFor[Review](): described.Properties["review"]} {
		keys, _ := keysOf(block)
		if got := slices.Sorted(maps.Keys(o.Properties)); !slices.Equal(got, slices.Sorted(slices.Values(keys))) {
			t.Errorf("the JSON Schema has %v, want %v", got, keys)
		}
		for _, key := range keys {
			if !strings.Contains(string(manual), "`"+key+"`") {
				t.Errorf("the manual does not have the key %q", key)
			}
		}
	}
}

func TestTextKeepsWhatWasNotChanged(t *testing.T) {
	const text = "# Ours.\nversion: 1\nschema: ./s.json # The source.\nlanguages: go\n"
	f, err := Parse(Name, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := f.Text(); string(got) != text {
		t.Errorf("unchanged, it became %q, %v", got, err)
	}
	f.Languages, f.Overlays = []string{"go", "python"}, "overlays"
	want := strings.Replace(text, "go\n", "[go, python]\noverlays: overlays\n", 1)
	if got, err := f.Text(); string(got) != want {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}
