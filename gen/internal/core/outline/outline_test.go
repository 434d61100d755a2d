package outline_test

import (
	"testing"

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
