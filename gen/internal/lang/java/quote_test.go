package java

import (
	"strings"
	"testing"
)

func TestLiterals(t *testing.T) {
	for value, want := range map[any]string{
		"a\"b\\c\n\r\x001": `"a\"b\\c\n\015\0001"`, `é😀\u`: `"\u00e9\ud83d\ude00\\u"`,
		2.0: "2.0", 1e21: "1e+21", 1e-9: "1e-09", int64(-3): "-3", true: "true",
	} {
		if got := ASCII(literal(value)); got != want {
			t.Errorf("%#v is %s, want %s", value, got, want)
		}
	}
	if got, want := groovy("it's ${a} é"), `'it\'s ${a} \u00e9'`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestALongStringIsCutBetweenCharacters(t *testing.T) {
	first := "a" + strings.Repeat("é", maxLiteral/2-1)
	if got, want := quote(first+"éz"), `java.lang.String.join("", "`+first+`", "éz")`; got != want {
		t.Errorf("it ends with %s", got[len(got)-30:])
	}
}
