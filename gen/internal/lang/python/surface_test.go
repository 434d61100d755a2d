package python_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/python"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func build(t *testing.T, version, fields string) (*schema.Package, *python.Surface, schema.Diagnostics) {
	t.Helper()
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "shed", `+fields+`}`), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	surface, problems := python.Build(backend.Request{Package: pkg, Facts: reach.NewFacts(pkg), Version: version})
	return pkg, surface.(*python.Surface), problems
}

func TestProblems(t *testing.T) {
	for _, c := range []struct{ version, options, want string }{
		{"1.0.0-1", `{}`, "1:1: version 1.0.0-1 cannot be written as a Python (PEP 440) version"},
		{"1.0.0", `{"packageName": "../shed"}`, `1:57: "../shed" cannot be the name of a Python package`},
		{"1.0.0", `{"packageName": "pulumi"}`, "1:57: a Python package called pulumi would hide one that it needs"},
		{"1.0.0", `{"packageName": "my-shed"}`, "warning: the Python package my-shed is imported as my_shed"},
		{"1.0.0", `{"inputTypes": "dicts"}`, `warning: language.python.inputTypes "dicts" has no effect`},
		{"1.0.0", `{"compatibility": "tfbridge"}`, `warning: language.python.compatibility "tfbridge" has no effect`},
		{"1.0.0", `{"requires": ["pulumi"]}`, "language.python.requires must be an object"},
	} {
		_, _, problems := build(t, c.version, `"language": {"python": `+c.options+`}`)
		if len(problems) != 1 || !strings.Contains(problems.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.options, problems, c.want)
		}
	}
}

func TestDeepInputsAreRefused(t *testing.T) {
	nested := func(depth int) string {
		return `{"a": ` + strings.Repeat(`{"type": "array", "items": `, depth-1) + `{"type": "string"}` + strings.Repeat("}", depth)
	}
	resource := func(inputs, outputs int) string {
		return `"resources": {"shed:index:Box": {"inputProperties": ` + nested(inputs) + `, "properties": ` + nested(outputs) + `}}`
	}
	if _, _, problems := build(t, "1.0.0", resource(14, 40)); problems != nil {
		t.Error(problems)
	}
	if _, _, problems := build(t, "1.0.0", resource(15, 1)); !strings.Contains(problems.Error(), `input "a" nests more than 14 types`) {
		t.Errorf("got %v", problems)
	}
}

func TestClassThatAnotherPackageLacks(t *testing.T) {
	refs := t.TempDir()
	testkit.WriteFile(t, filepath.Join(refs, "barn-1.0.0.json"), `{"name": "barn", "version": "1.0.0", "types": {"barn:loft:Bale": {"type": "object"}}}`)
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "shed", "resources": {"shed:index:Box": {"inputProperties": {
		"bale": {"$ref": "/barn/v1.0.0/schema.json#/types/barn:loft:Bale"}}}}}`), schema.Options{Refs: refs})
	if err != nil {
		t.Fatal(err)
	}
	_, problems := python.Build(backend.Request{Package: pkg, Facts: reach.NewFacts(pkg), Version: "1.0.0"})
	if problems = problems.Sorted(); len(problems) != 1 || !strings.Contains(problems.Error(), "warning: the Python SDK needs the class pulumi_barn.loft.BaleArgs") {
		t.Errorf("got %v", problems)
	}
}

func TestMetadata(t *testing.T) {
	_, surface, problems := build(t, "1.0.0-rc.1", `"namespace": "old-farm", "description": "Sheds.\r\nAll kinds.", "attribution": "By us.",
		"license": "MIT OR Apache-2.0", "dependencies": [{"name": "barn", "version": "2.0.0"}],
		"language": {"python": {"inputTypes": "classes", "pythonRequires": ">=3.12", "requires": {"pulumi": ">=3.270.0"}}}`)
	want := python.Metadata{
		Name: "old_farm_shed", ImportName: "old_farm_shed", Version: "1.0.0rc1",
		Summary: "Sheds.", Readme: "Sheds.\r\nAll kinds.\n\nBy us.\n", ReadmePath: "README.md",
		License: "MIT OR Apache-2.0", LicenseIsSPDX: true, RequiresPython: ">=3.12",
		Requirements: []string{"packaging>=24.0", "pulumi>=3.270.0", "pulumi_barn>=2.0.0", "semver>=2.8.1"},
	}
	if got, want := fmt.Sprintf("%#v", surface.Metadata), fmt.Sprintf("%#v", want); got != want || problems != nil {
		t.Errorf("got  %s\nwant %s\n%v", got, want, problems)
	}
}

func TestWhatTheReviewReadsOfDeclarations(t *testing.T) {
	pkg, surface, _ := build(t, "1.0.0", `"config": {"variables": {"maxAge": {"type": "integer", "default": 1}}},
		"types": {
			"shed:store:Lid": {"type": "object", "properties": {"grade": {"$ref": "#/types/shed:index:Grade"}}, "required": ["grade"]},
			"shed:index:Unused": {"type": "object"},
			"shed:index:Grade": {"type": "string", "enum": [{"value": "low"}]}},
		"resources": {"shed:index:Box": {"properties": {"lid": {"$ref": "#/types/shed:store:Lid"}}}},
		"functions": {"shed:store:find": {"inputs": {"properties": {"lid": {"$ref": "#/types/shed:store:Lid"}}}}}`)
	var got []string
	for _, def := range []*schema.Definition{
		&pkg.Config.Definition, &pkg.Resources[0].Definition, &pkg.Functions[0].Definition,
		&pkg.Objects[0].Definition, &pkg.Objects[1].Definition, &pkg.Enums[0].Definition,
	} {
		for _, s := range api.Declare(def, api.Essential, surface.Declarer) {
			role := [...]string{"", "named", "helper", "input", "state", "output", "value", "shared"}[s.Role]
			got = append(got, fmt.Sprintf("%s %s/%s %s: %s optional=%v at %d", role, s.Slot, s.Wire(), s.ShortPath(), s.Type, s.Omissible, s.Position))
		}
	}
	want := []string{
		"named package/ pulumi_shed:  optional=false at 0",
		"output config/maxAge config.max_age: int optional=false at 0",
		"named class/ Box: pulumi.CustomResource optional=false at 0",
		"output class/lid Box.lid: pulumi.Output[Optional[store.outputs.Lid]] optional=true at 0",
		"helper args/ BoxArgs:  optional=false at 0",
		"shared path/ .box:  optional=false at 0",
		"named get/ Box.get: Box optional=false at 3",
		"named exists/ Box.exists: pulumi.Output[bool] optional=false at 0",
		"named function/ store.find: Awaitable[None] optional=false at 2",
		"input function/lid store.find.lid: Optional[Union[store.Lid, store.LidDict, store.outputs.Lid]] optional=true at 1",
		"shared path/ .store.find:  optional=false at 0",
		"named plain/ store.Lid:  optional=false at 0",
		"input plain/grade store.Lid.grade: Grade optional=false at 0",
		"helper plain-dict/ store.LidDict: TypedDict optional=false at 0",
		"helper output/ store.outputs.Lid: dict optional=false at 0",
		"output output/grade store.outputs.Lid.grade: Grade optional=false at 0",
		"shared path/ .store.outputs:  optional=false at 0",
		"named enum/ Grade: str optional=false at 0",
		"value enum/low Grade.LOW:  optional=false at 0",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
