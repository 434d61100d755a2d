package migrate

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema"
)

// The calls in a pipeline's file are in order and apart, as a patch needs them, and each has a replacement.
func FuzzPipeline(f *testing.F) {
	f.Add(true, "VERSION := 1\ndefine GEN\n@$(ENV) pulumi package gen-sdk $(S) \\\r\n --language=go,java -o sdk\nendef\nsdks:\n\tbin/$(CODEGEN) $* && echo 'a;b' # c\n")
	f.Add(false, "- run: cd cmd/pulumi-gen-shed && go run . go ${{ env.OUT }}\nfor l in a; do pulumi package gen-sdk s --language $l; done\n")
	f.Fuzz(func(t *testing.T, inMakefile bool, text string) {
		p := &Plan{Project: project.File{Out: "sdk"}, languages: project.LanguageNames(), pkg: &schema.Package{}, repo: &repository{}}
		end := 0
		for _, c := range callsIn(map[bool]string{true: "Makefile", false: "build.sh"}[inMakefile], text) {
			if c.start < end || c.end <= c.start || c.end > len(text) {
				t.Fatalf("a call is at %d to %d, after one that ends at %d", c.start, c.end, end)
			}
			if end = c.end; !strings.Contains(p.replacement(c, text), "sdkforge generate") {
				t.Errorf("%q becomes %q", text[c.start:c.end], p.replacement(c, text))
			}
		}
	})
}

// What is read from a shipped SDK's source is in that source.
func FuzzShippedSource(f *testing.F) {
	f.Add("package shed\n\ntype Wood string\n\nconst (\n\tWoodOak = Wood(\"oak\")\n)\n\nfunc NewBox() {}\n")
	f.Add("export const Wood = {\n    Oak: \"oak\",\n} as const;\nexport class Box {}\n")
	f.Add("@pulumi.type_token(\"shed:index:Wood\")\nclass Wood(str, Enum):\n    OAK = \"oak\"\n")
	f.Add("namespace Pulumi.Shed\n{\n    public readonly struct Wood\n    {\n        public static Wood Oak { get; } = new Wood(\"oak\");\n")
	f.Fuzz(func(t *testing.T, source string) {
		for language, h := range habitsOf {
			h.declaredIn(language+"/file", source)
			if h.packageName != nil && !strings.Contains(source, h.packageName(source)) {
				t.Errorf("%s: the package is %q", language, h.packageName(source))
			}
			if h.readEnums == nil {
				continue
			}
			for _, enum := range h.readEnums(source) {
				if !strings.Contains(source, enum.name) {
					t.Errorf("%s: there is no enum %q", language, enum.name)
				}
			}
		}
	})
}

func TestABlankLineEndsAContinuedOne(t *testing.T) {
	if calls := callsIn("Makefile", "ALL = go \\\n\n\tpulumi package gen-sdk s.json --language go\n"); len(calls) != 1 {
		t.Errorf("got %+v", calls)
	}
}
