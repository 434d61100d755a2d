package project

import (
	"reflect"
	"strings"
	"testing"
)

// A project file is refused with a place, or keeps all its other keys when one is set.
func FuzzProjectFile(f *testing.F) {
	f.Add("version: 1\nschema: a.json # Ours.\nlanguages: go, python\npatches: {go: p.json}\nnested-secrets: false\nreview:\n  ignore: [x]\n  levels: {a: none}\n")
	f.Add("\ufeffversion: 1\r\nonly: &o [a, b]\r\npackages:\r\n  yard: {schema: y.json, only: *o}\r\nsdk-version: 1.2.3\r\n")
	f.Add("version: 1\nreadme: &r README.md\nlicense: *r\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse(Name, []byte(text))
		if err != nil {
			if !strings.HasPrefix(err.Error(), Name+":") {
				t.Errorf("the error %q has no place", err)
			}
			return
		}
		file.Readme = "OTHER.md"
		written, err := file.Text()
		if err != nil {
			t.Fatal(err)
		}
		again, err := Parse(Name, written)
		if err != nil {
			t.Fatalf("%v, in:\n%s", err, written)
		}
		for _, f := range []*File{file, again} {
			f.data, f.text, f.lines, f.root = nil, "", nil, nil
		}
		if !reflect.DeepEqual(file, again) {
			t.Errorf("got %+v, want %+v, in:\n%s", again, file, written)
		}
	})
}
