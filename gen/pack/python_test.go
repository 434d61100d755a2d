package pack_test

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/csv"
	"net/mail"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/pack"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestRecordListsEveryFile(t *testing.T) {
	const record = "pulumi_shed-1.2.3.dist-info/RECORD"
	awkward := "data/ü, " + strings.Repeat("long", 30) + ".txt"
	overlays := t.TempDir()
	testkit.WriteFile(t, filepath.Join(overlays, "python", awkward), "kept")
	dir := packed(t, shed(t), pack.Options{Options: gen.Options{Overlays: overlays, License: tempFile(t, "Mine.")}})

	members := unpack(t, dir, wheel)
	if members["pulumi_shed/"+awkward].text != "kept" || unpack(t, dir, sdist)["pulumi_shed-1.2.3/pulumi_shed/"+awkward].text != "kept" {
		t.Errorf("%s is missing", awkward)
	}
	rows, err := csv.NewReader(strings.NewReader(members[record].text)).ReadAll()
	check(t, err)
	if len(rows) != len(members) {
		t.Errorf("%d rows for %d files", len(rows), len(members))
	}
	for path, m := range members {
		sum := sha256.Sum256([]byte(m.text))
		want := []string{path, "sha256=" + base64.RawURLEncoding.EncodeToString(sum[:]), strconv.Itoa(len(m.text))}
		if path == record {
			want = []string{path, "", ""}
		}
		if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row, want) }) {
			t.Errorf("no row %q", want)
		}
	}
}

func TestCoreMetadata(t *testing.T) {
	const pyproject = `"language": {"python": {"pyproject": {"enabled": true}}}`
	for name, c := range map[string]struct {
		schema []string
		want   map[string]string
	}{
		"pyproject.toml": {
			[]string{pyproject, `"license": "MIT OR Apache-2.0", "homepage": "https://example.com", "keywords": ["a b", "c"]`},
			map[string]string{
				"Name": "pulumi_shed", "Version": "1.2.3", "License-Expression": "MIT OR Apache-2.0", "License": "", "License-File": "",
				"Project-URL": "Homepage, https://example.com", "Keywords": "a b,c",
			},
		},
		"setup.py": {
			[]string{`"license": "MIT", "homepage": "https://example.com"`},
			map[string]string{"License": "MIT", "License-Expression": "", "Home-page": "https://example.com", "Project-URL": ""},
		},
		"line breaks stay in their field": {
			[]string{pyproject, `"license": "Ours\n\nProvides-Extra: x", "description": "One.\nTwo.", "keywords": ["a\rAuthor: b"]`},
			map[string]string{
				"License": "Ours Provides-Extra: x", "Provides-Extra": "", "Summary": "One.", "Keywords": "a Author: b",
				"Description-Content-Type": "text/markdown",
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := packed(t, shed(t, c.schema...), pack.Options{})
			text := unpack(t, dir, wheel)["pulumi_shed-1.2.3.dist-info/METADATA"].text
			if other := unpack(t, dir, sdist)["pulumi_shed-1.2.3/PKG-INFO"].text; other != text {
				t.Errorf("PKG-INFO is\n%s\nand METADATA is\n%s", other, text)
			}
			message, err := mail.ReadMessage(strings.NewReader(text))
			check(t, err)
			for field, want := range c.want {
				if got := message.Header.Get(field); got != want {
					t.Errorf("%s is %q, want %q", field, got, want)
				}
			}
		})
	}
}

func TestReadmeIsNeverEmpty(t *testing.T) {
	for fields, want := range map[string]string{`"description": "Sheds."`: "Sheds.\n", `"description": ""`: "# pulumi_shed\n"} {
		sources := unpack(t, packed(t, shed(t, fields), pack.Options{}), sdist)
		if got := sources["pulumi_shed-1.2.3/README.md"].text; got != want || !strings.HasSuffix(sources["pulumi_shed-1.2.3/PKG-INFO"].text, "\n\n"+want) {
			t.Errorf("with %s the README is %q, want %q there and in PKG-INFO", fields, got, want)
		}
	}
}

func TestFileNamesAreNormalized(t *testing.T) {
	dir := packed(t, shed(t, `"language": {"python": {"packageName": "My-._Shed"}}`), pack.Options{})
	if _, ok := unpack(t, dir, "my_shed-1.2.3-py3-none-any.whl")["my_shed-1.2.3.dist-info/WHEEL"]; !ok {
		t.Error("the wheel's .dist-info folder is not named as the wheel is")
	}
	if _, ok := unpack(t, dir, "my_shed-1.2.3.tar.gz")["my_shed-1.2.3/PKG-INFO"]; !ok {
		t.Error("the sdist's folder is not named as the sdist is")
	}
}

func TestWarnsOfWhatPyPIRefuses(t *testing.T) {
	for _, c := range []struct {
		version string
		summary int
		want    string
	}{
		{"1.2.3-rc.1", 512, ""},
		{"1.2.3-rc.1+d41", 512, "the version is 1.2.3rc1+d41, and PyPI refuses"},
		{"1.2.3", 513, "PyPI refuses a summary"},
	} {
		pkg := shed(t, `"description": "`+strings.Repeat("é", c.summary)+`", "repository": "https://example.com/shed"`)
		release, err := pack.Write(t.Context(), pkg, t.TempDir(), pack.Options{Options: gen.Options{Version: c.version}})
		check(t, err)
		if got := release.Warnings.Error(); !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s warns %q, want %q", c.version, got, c.want)
		}
	}
}
