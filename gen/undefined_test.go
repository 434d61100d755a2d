package gen_test

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

const lidd = `"$ref": "#/types/shed:store:Lidd"`

// refusesLidd generates one language from a schema whose input, on line 2, has a type in which Lidd stands for Lid.
func refusesLidd(t *testing.T, language, typ string, overlays map[string]string) bool {
	t.Helper()
	dir := t.TempDir()
	for name, text := range overlays {
		testkit.WriteFile(t, filepath.Join(dir, name), text)
	}
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "shed", "version": "1.0.0", "types": {"shed:store:Lid": {"type": "object"}},
		"resources": {"shed:store:Box": {"inputProperties": {"lid": {`+typ+`}}}}}`), schema.Options{AllowUndefined: true})
	if err != nil {
		t.Fatal(err)
	}
	_, err = gen.Generate(pkg, gen.Options{Languages: []string{language}, Overlays: dir})
	problems, _ := errors.AsType[schema.Diagnostics](err)
	if err != nil && !slices.ContainsFunc(problems, func(d schema.Diagnostic) bool {
		line, _ := d.Pos.LineColumn()
		return !d.Warning && line == 2 && d.Hint == `did you mean "shed:store:Lid"?`
	}) {
		t.Errorf("the error does not point to the reference: %v", err)
	}
	return err != nil
}

func TestOnlyAnOverlayThatDeclaresATypeSuppliesIt(t *testing.T) {
	const javaFolder, namespace = "java/src/main/java/com/pulumi/shed/", "namespace Pulumi.Shed.Store.Inputs;\n"
	suppliers := map[string]string{}
	languages := map[string]struct {
		file, elsewhere string
		declare, decoys []string
	}{
		"nodejs": {
			"nodejs/store/mine.ts", "nodejs/mine.ts",
			[]string{"export interface Lidd {}", "export declare const enum Lidd{}", "type L = 1;\nexport type { L as Lidd };"},
			[]string{"// export type Lidd = 1;", "/*\nexport type Lidd = 1;\n*/", "export const s = `\nexport type Lidd = 1`;", "export type Liddle = Lidd;", "type Lidd = 1;\nexport { Lidd as L };"},
		},
		"python": {
			"python/store/mine.py", "python/mine.py",
			[]string{"class Lidd:\n    pass", "Lidd = str", "from ._lids import Cap, Lidd"},
			[]string{"# class Lidd:", "'''\nclass Lidd:\n'''", "class Liddle(Lidd):\n    pass", "class Cap:\n    Lidd = 1"},
		},
		"go": {
			"go/shed/store/mine.go", "go/shed/store/mine_test.go",
			[]string{"package store\ntype Lidd string", "package store\ntype (\nCap int\nLidd = Cap\n)"},
			[]string{"package store\n// type Lidd string", "package store\ntype Liddle Lidd", "package store\nvar Lidd = 1", "//go:build ignore\n\npackage store\ntype Lidd int"},
		},
		"java": {
			javaFolder + "store/inputs/Lidd.java", javaFolder + "inputs/Lidd.java",
			[]string{"public final class Lidd {}"}, []string{"/* class Lidd */", "class Liddle {}"},
		},
		"dotnet": {
			"dotnet/Mine.cs", "dotnet/Mine.txt",
			[]string{namespace + "public class Lidd {}", "namespace Pulumi.Shed { namespace Store.Inputs { record Lidd(); } }"},
			[]string{namespace + "/*\nclass Lidd {}\n*/", namespace + `class Liddle { string s = "class Lidd"; }`, "namespace Pulumi.Shed.Inputs;\nclass Lidd {}"},
		},
	}
	for _, l := range languages {
		suppliers[l.file] = l.declare[0]
	}
	for _, language := range gen.Languages() {
		t.Run(language.Name, func(t *testing.T) {
			l := languages[language.Name]
			for _, text := range slices.Concat(l.declare, l.decoys) {
				if refused := refusesLidd(t, language.Name, lidd, map[string]string{l.file: text}); refused != slices.Contains(l.decoys, text) {
					t.Errorf("%q: refused is %v", text, refused)
				}
			}
			if !refusesLidd(t, language.Name, lidd, map[string]string{l.elsewhere: l.declare[0]}) {
				t.Errorf("%s supplies the type", l.elsewhere)
			}

			others := maps.Clone(suppliers)
			delete(others, l.file)
			for _, tt := range []struct {
				typ      string
				overlays map[string]string
				refused  bool
			}{
				{lidd, others, true},
				{`"type": "array", "items": {` + lidd + `}`, nil, true},
				{`"type": "string", ` + lidd, nil, true},
				{`"type": "string", ` + lidd, others, false},
				{`"oneOf": [{"type": "string"}, {` + lidd + `}]`, nil, false},
				{`"oneOf": [{"$ref": "#/types/shed:store:Lidz"}, {` + lidd + `}]`, suppliers, true},
			} {
				if refused := refusesLidd(t, language.Name, tt.typ, tt.overlays); refused != tt.refused {
					t.Errorf("%s with %d overlays: refused is %v", tt.typ, len(tt.overlays), refused)
				}
			}
		})
	}
}
