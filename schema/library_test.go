package schema_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

// packageText returns a schema with the type Part, which refers to that of another package, such as "barn/v2.0.0".
func packageText(name, version, other string) string {
	property := `{"type": "string"}`
	if otherName, _, ok := strings.Cut(other, "/"); ok {
		property = `{"$ref": "/` + other + `/schema.json#/types/` + otherName + `:index:Part"}`
	}
	return `{"name": "` + name + `", "version": "` + version + `", "types": {"` + name + `:index:Part": {"type": "object", "properties": {"p": ` + property + `}}}}`
}

type offline struct{}

func (offline) Fetch(schema.Dependency, string) (schema.Input, error) {
	return schema.Input{}, errors.New("there is no network")
}

func TestOnlyACompatibleVersionStandsIn(t *testing.T) {
	barn := func(version string) map[string]string {
		return map[string]string{"barn-" + version: packageText("barn", version, "")}
	}
	for name, tt := range map[string]struct {
		asked   string
		refs    map[string]string
		fetcher schema.Fetcher
		// problem is a part of the error, or empty for none.
		problem string
	}{
		"another minor":         {asked: "2.1.0", refs: barn("2.0.0")},
		"a prerelease":          {asked: "2.0.0", refs: barn("2.0.0-alpha.1")},
		"another patch of 0.1":  {asked: "0.1.0", refs: barn("0.1.5")},
		"an older major":        {asked: "2.0.0", refs: barn("1.0.0"), problem: "has version 1.0.0, which is not compatible"},
		"a newer major":         {asked: "2.0.0", refs: barn("3.0.0"), problem: "pulumi package get-schema barn@2.0.0"},
		"0 for 1":               {asked: "1.0.0", refs: barn("0.9.0"), problem: "not compatible"},
		"another minor of 0":    {asked: "0.2.0", refs: barn("0.1.0"), problem: "not compatible"},
		"another patch of 0.0":  {asked: "0.0.2", refs: barn("0.0.1"), problem: "not compatible"},
		"a fetch that fails":    {asked: "2.0.0", refs: barn("1.0.0"), fetcher: offline{}, problem: "there is no network; save its schema as"},
		"a file with that name": {asked: "2.0.0", refs: map[string]string{"barn-2.0.0": packageText("barn", "1.0.0", "")}, problem: "holds version 1.0.0"},
		"through two others": {asked: "2.0.0", problem: `the schema of package "oak", version 2.0.0`, refs: map[string]string{
			"barn-2.0.0": packageText("barn", "2.0.0", "mill/v1.0.0"), "mill-1.0.0": packageText("mill", "1.0.0", "oak/v2.0.0"), "oak-1.0.0": packageText("oak", "1.0.0", ""),
		}},
	} {
		t.Run(name, func(t *testing.T) {
			refs := t.TempDir()
			for file, text := range tt.refs {
				if err := os.WriteFile(filepath.Join(refs, file+".json"), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			_, err := schema.Parse("schema.json", []byte(packageText("shed", "1.0.0", "barn/v"+tt.asked)), schema.Options{Refs: refs, Fetcher: tt.fetcher})
			if (err == nil) != (tt.problem == "") || err != nil && !strings.Contains(err.Error(), tt.problem) {
				t.Errorf("got %v, want %q", err, tt.problem)
			}
		})
	}
}

func TestAnInstalledPackageServesOnlyCompatibleReferences(t *testing.T) {
	load := func(asked string) ([]*schema.Package, error) {
		return schema.LoadInstalled([]schema.Input{
			{Name: "shed.json", Data: []byte(packageText("shed", "1.0.0", "barn/v"+asked))},
			{Name: "barn.json", Data: []byte(packageText("barn", "", "shed/v1.0.0")), Version: "2.1.0"},
		}, schema.Options{Fetcher: offline{}})
	}
	if pkgs, err := load("2.0.0"); err != nil || pkgs[0].Imports[0] != pkgs[1] || pkgs[1].Imports[0] != pkgs[0] {
		t.Errorf("the two do not refer to each other: %v", err)
	}
	if _, err := load("1.0.0"); err == nil || !strings.Contains(err.Error(), "there is no network") {
		t.Errorf("version 1 is not fetched: %v", err)
	}
}
