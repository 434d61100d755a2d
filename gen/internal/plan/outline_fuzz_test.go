package plan_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/internal/plan"
	"github.com/sdkforge/sdkforge/schema"
)

// An overlay has one outline, however its editor saves it.
func FuzzOutline(f *testing.F) {
	pkg, err := schema.Parse("schema.json", []byte(`{"name": "p", "version": "1.0.0", "resources": {"p:index:Box": {}}}`), schema.Options{})
	if err != nil {
		f.Fatal(err)
	}
	samples := map[string]struct{ name, text string }{
		"nodejs": {"extra.ts", "// A helper.\nexport class A<T> { b(c: string = `x`): void {} }\nexport enum E { X = 1, Y }\nexport { d as e } from './d'\n"},
		"python": {"pulumi_p/extra.py", "class A:\n    \"\"\"Doc.\"\"\"\n    def b(self, c=1):  # Why.\n        pass\n__all__ = ['A']\n"},
		"go":     {"p/extra.go", "package p\n\ntype A[T any] struct{ B, c int }\n\nfunc (a *A[T]) D(e ...string) {}\n\nconst F, G = 1, `x`\n\ntype I interface{ J() }\n"},
		"java":   {"src/main/java/A.java", "package a;\n/* Doc. */\npublic class A { public enum E { X, Y; } @Deprecated public int b(String c) { return 1; } }\n"},
		"dotnet": {"A.cs", "namespace N;\n#if X\n#endif\npublic class A { public int B { get; } = 1; public string C() => @\"x\"; }\n"},
	}
	p, err := plan.Build(pkg, plan.Options{Languages: lang.Names(lang.All)})
	if err != nil {
		f.Fatal(err)
	}
	outliners := make([]backend.Outliner, len(lang.All))
	for i, sdk := range p.SDKs {
		language := sdk.Language
		outliners[i] = sdk.Surface.(backend.Outliner)
		sample := samples[language.Name]
		if o := outliners[i].Outline(sample.name, []byte(sample.text), false); o == nil || len(o.Exports) == 0 {
			f.Fatalf("the sample in %s exports nothing", language.Name)
		}
		f.Add(uint8(i), sample.text)
	}
	f.Add(uint8(slices.Index(lang.Names(lang.All), "go")), "\"\n")
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		i := int(language) % len(lang.All)
		name := samples[p.SDKs[i].Language.Name].name
		text = strings.NewReplacer("\r", "", "\ufeff", "").Replace(strings.ToValidUTF8(text, "?"))
		plain := outliners[i].Outline(name, []byte(text), false)
		if windows := outliners[i].Outline(name, []byte("\ufeff"+strings.ReplaceAll(text, "\n", "\r\n")), false); !reflect.DeepEqual(plain, windows) {
			t.Errorf("%q becomes %q with a byte order mark and CRLF", plain, windows)
		}
	})
}
