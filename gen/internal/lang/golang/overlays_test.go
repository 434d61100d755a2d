package golang_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/internal/lang/golang"
	"github.com/sdkforge/sdkforge/schema"
)

// build makes the SDK of a schema in which the root module uses a type of store/v1.
func build(t *testing.T, importPath string, req backend.Request) (backend.Surface, string) {
	t.Helper()
	pkg, err := schema.Parse("schema.json", []byte(`{
		"name": "shed", "language": {"go": {"importBasePath": "`+importPath+`"}},
		"types": {"shed:store/v1:Lid": {"type": "object"}},
		"resources": {"shed:index:Box": {"inputProperties": {"lid": {"$ref": "#/types/shed:store/v1:Lid"}}}}}`), schema.Options{})
	if err != nil {
		t.Fatal(err)
	}
	req.Package, req.Facts = pkg, reach.NewFacts(pkg)
	surface, problems := golang.Build(req)
	return surface, problems.Error()
}

func TestPackageClausesOfOverlays(t *testing.T) {
	type files = map[string]string
	for name, test := range map[string]struct {
		overlays, names files
		problem         string
	}{
		"right": {overlays: files{
			"shed/a.go": "\uFEFF// Doc.\r\npackage shed\r\n", "shed/a_test.go": "package shed_test", "shed/b_test.go": "package shed",
			"shed/internal/a.go": "package internal", "tools/a.go": "package kit", "tools/a_test.go": "package kit_test",
		}},
		"not compiled": {overlays: files{
			"shed/gen.go": "//go:build ignore\n\npackage main", "shed/_old.go": "package old", "shed/testdata/a.go": "", "shed/a.txt": "",
		}},
		"wrong":         {overlays: files{"shed/store/v1/a.go": "package store"}, problem: `keep that name with "package-names: {go/shed/store/v1: store}"`},
		"two in one":    {overlays: files{"tools/a.go": "package a", "tools/b.go": "package b"}, problem: "go/tools/b.go is in package b, but its folder holds package a"},
		"test package":  {overlays: files{"shed/a.go": "package shed_test"}, problem: "is in package shed_test"},
		"no clause":     {overlays: files{"shed/a.go": "func f() {}"}, problem: "go/shed/a.go has no package clause"},
		"kept":          {overlays: files{"shed/store/v1/a.go": "package store"}, names: files{"shed/store/v1": "store"}},
		"no such place": {names: files{"store/v1": "store"}, problem: "no Go package is generated there"},
		"no such name":  {names: files{"shed": "type"}, problem: "cannot name a Go package"},
	} {
		req := backend.Request{Version: "1.0.0", Overlays: map[string][]byte{}, PackageNames: test.names}
		for path, text := range test.overlays {
			req.Overlays[path] = []byte(text)
		}
		if _, got := build(t, "example.com/shed", req); (got == "") != (test.problem == "") || !strings.Contains(got, test.problem) {
			t.Errorf("%s: got %q, want %q", name, got, test.problem)
		}
	}
}

func TestKeptPackageName(t *testing.T) {
	surface, _ := build(t, "example.com/shed", backend.Request{Version: "1.0.0", PackageNames: map[string]string{"shed/store/v1": "store"}})
	for path, want := range map[string]string{
		"shed/store/v1/pulumiTypes.go": "\npackage store\n", "shed/box.go": `storev1 "example.com/shed/store/v1"`,
	} {
		if got := string(backend.ContentsOf(surface.Files(), path)); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", path, want, got)
		}
	}
}

func TestMajorVersionInImportPath(t *testing.T) {
	for _, test := range []struct{ version, path, hint string }{
		{"1.2.0", "example.com/sdk/go/shed", ""},
		{"0.9.0", "example.com/sdk/go/shed", ""},
		{"3.0.0-alpha.0+dev", "example.com/sdk/v3/go/shed", ""},
		{"3.0.0", "gopkg.in/shed.v3/go/shed", ""},
		{"0.0.0", "example.com/sdk/v3/go/shed", ""},
		{"2.0.0", "example.com/sdk/go/shed", "end the module's path with /v2"},
		{"4.0.0", "example.com/sdk/v3/go/shed", "end the module's path with /v4"},
		{"1.0.0", "example.com/sdk/v3/go/shed", "take /v3 out"},
	} {
		_, got := build(t, test.path, backend.Request{Version: test.version})
		if (got == "") != (test.hint == "") || !strings.Contains(got, test.hint) || got != "" && !strings.HasPrefix(got, "schema.json:2:") {
			t.Errorf("%s at %s: got %q, want a warning with %q", test.version, test.path, got, test.hint)
		}
	}
}
