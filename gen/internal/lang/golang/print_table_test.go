package golang

import (
	"go/format"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestGofmtLeavesAnyMapAlone(t *testing.T) {
	key := rapid.Custom(func(t *rapid.T) string {
		size := rapid.OneOf(rapid.SampledFrom([]int{14, 18, 38, 39, 48, 98}), rapid.IntRange(1, 150)).Draw(t, "size")
		return strings.Repeat(rapid.SampledFrom([]string{"a", "a", "é"}).Draw(t, "letter"), size)
	})
	rapid.Check(t, func(t *rapid.T) {
		p := newCommentPrinter()
		p.Line("package p\n")
		p.Open("var _ = map[string]int{")
		for _, key := range rapid.SliceOfN(key, 1, 12).Draw(t, "keys") {
			p.rows = append(p.rows, row{name: quote(key) + ":", typ: spelling{name: "0,"}})
		}
		p.entries()
		p.Close("}")
		if formatted, err := format.Source(p.Bytes()); err != nil || string(formatted) != string(p.Bytes()) {
			t.Fatalf("gofmt turns\n%s\ninto\n%s\n%v", p.Bytes(), formatted, err)
		}
	})
}
