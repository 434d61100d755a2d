package schema_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

// FuzzLoad holds the loader to its contract: any bytes give a model, or errors that each have a place.
func FuzzLoad(f *testing.F) {
	invalid, _ := filepath.Glob("../testdata/invalid/*.[jy]*")
	valid, _ := filepath.Glob("../testdata/cases/*/schema.*")
	for _, file := range append(invalid, valid...) {
		if data, err := os.ReadFile(file); err == nil && len(data) < 4096 {
			f.Add(data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		pkg, err := schema.Parse("schema", data, schema.Options{})
		problems, _ := errors.AsType[schema.Diagnostics](err)
		if err == nil {
			problems = pkg.Warnings
		}
		if problems.HasErrors() != (err != nil) {
			t.Fatalf("the error is %v, and the problems are %v", err, problems)
		}
		for _, d := range problems {
			if line, column := d.Pos.LineColumn(); line < 1 || column < 1 || d.String() == "" {
				t.Fatalf("no place for %q", d.Message)
			}
		}
	})
}
