package schema

import (
	"regexp"
	"testing"
)

func TestBridgedFormatIsReadAsItsPatternWouldBe(t *testing.T) {
	bridged, same := regexp.MustCompile(bridgedFormat), regexp.MustCompile("(?:)"+bridgedFormat)
	for _, module := range []string{"", "/", "index", "store/box", "store/v1/box", "store/", "/box", "a//b", "a\nb/c", "a/b\nc"} {
		if got, want := firstGroup(bridged, module), firstGroup(same, module); got != want {
			t.Errorf("%q gives %q, want %q", module, got, want)
		}
	}
}
