package golang

import (
	"go/format"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sdkforge/sdkforge/gen/internal/core/describe"
	"github.com/sdkforge/sdkforge/gen/internal/core/printer"
	"github.com/sdkforge/sdkforge/schema"
)

func newCommentPrinter() *filePrinter {
	p := &filePrinter{Printer: new(printer.Printer), scratch: new(scratch), surface: &surface{docs: describe.New(describe.Markers{Span: "go", Fence: "go"}, &schema.Package{}, nil)}}
	p.IndentWith("\t")
	return p
}

func TestMarkdownBecomesADocComment(t *testing.T) {
	p := newCommentPrinter()
	p.doc("A box.\r\n## Example\n```go\nif ok {\n\treturn ``\n}\n```\nSizes:\n  * small\n+build linux", "Use a crate.")
	want := "\n// A box.\n//\n// # Example\n//\n//\tif ok {\n//\t\treturn ``\n//\t}\n//\n// Sizes:\n//   - small\n//\n" +
		"// \\+build linux\n//\n// Deprecated: Use a crate.\n"
	if got := string(p.Bytes()); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

var pieces = rapid.SliceOfN(rapid.SampledFrom([]string{
	"\n", "\n", "\n\n", " ", "  ", "\t", "\r", "\f", "\x00", "\ufeff", "\u00a0", "\u0085", "\u2028", "word", "Title", "é", ".", ":",
	"- ", "* ", "1. ", "2) ", "# ", "## ", "#", "`", "``", "```", "```go\n", "''", "'", "{", "}", `\`, "[a]", "[a]: https://a.example", "[", "]",
	"https://a.example/''", "+build a", "go:build a", "//", "/*", "*/", "line a:1",
}), 1, 24)

func TestGofmtLeavesAnyCommentAlone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(pieces.Draw(t, "text"), "")
		p := newCommentPrinter()
		p.Line("package p")
		p.doc(text, "")
		p.Open("type T struct {")
		p.rows = []row{{name: "A", typ: spelling{name: "int"}}, {name: "Longer", typ: spelling{name: "int"}, comment: p.comment(text, "")}}
		p.table()
		p.Close("}")
		if formatted, err := format.Source(p.Bytes()); err != nil || string(formatted) != string(p.Bytes()) {
			t.Fatalf("gofmt turns\n%s\ninto\n%s\n%v", p.Bytes(), formatted, err)
		}
	})
}
