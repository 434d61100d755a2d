package byteset

import (
	"strings"
	"testing"
)

func TestNextFindsAByteAtEveryPlace(t *testing.T) {
	quotes := Of(func(c byte) bool { return c == '"' })
	for length := range 20 {
		plain := strings.Repeat("a", length)
		if quotes.In(plain) {
			t.Errorf("%q has no quote", plain)
		}
		for at := range length {
			text := plain[:at] + `"` + plain[at+1:]
			for from := range length + 1 {
				want := at
				if from > at {
					want = length
				}
				if got := quotes.Next(text, from); got != want {
					t.Errorf("Next(%q, %d) = %d, want %d", text, from, got, want)
				}
			}
		}
	}
}
