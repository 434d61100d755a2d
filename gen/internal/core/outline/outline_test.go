package outline_test

import (
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/core/outline"
)

func TestTakesMore(t *testing.T) {
	for heads, want := range map[[2]string]bool{
		{"f(): void", "f(a?: string): void"}:                       true,
		{"f(a: A): void", "f(a: A, b?: B, c: C = 1): void"}:        true,
		{"def f(a) -> int:", "def f(a, *, b: int = 1) -> int:"}:    true,
		{"f(a: A): void", "f(a: A, b: B): void"}:                   false,
		{"f(a: A): void", "f(a: A, b?: B): number"}:                false,
		{"f(a: A): void", "f(b?: B, a: A): void"}:                  false,
		{"f(a: A): void", "f(a: AB, b?: B): void"}:                 false,
		{"f(a: A, b?: B): void", "f(a: A): void"}:                  false,
		{"func F(string) error", "func F(string, *Options) error"}: false,
	} {
		if outline.TakesMore(heads[0], heads[1]) != want {
			t.Errorf("%q: want %t", heads, want)
		}
	}
}

func TestOnlyACommentHidesExports(t *testing.T) {
	syntax := outline.Syntax{Comment: backend.SlashComment, Text: backend.Quoted, LinesEnd: true, Declares: func(head, _ string) outline.Declared {
		return outline.Declared{Names: outline.Find(`^export (NAME)`, head)}
	}}
	for source, want := range map[string]int{
		"export a = /\\/*$/\nexport b\n/* Why. */": 2,
		"export a\rexport b // Why.\rexport c":     3,
		// Each of these could have the rest of the file searched for its end.
		"export a\n" + strings.Repeat("/* export b\n", 30_000): 1,
	} {
		if got := syntax.Read("", []byte(source)).Exports; len(got) != want {
			t.Errorf("%.40q exports %.3v", source, got)
		}
	}
}
