package input

import (
	"errors"
	"strings"
	"testing"
	"testing/iotest"
)

func TestReadStopsAtTheLimit(t *testing.T) {
	const limit Limit = 5000
	for _, size := range []int{0, 1, 511, 512, 513, 1024, 5000, 5001, 20000} {
		text := strings.Repeat("0123456789", 2000)[:size]
		// A file can grow or shrink after its size was asked for.
		for _, hint := range []int64{0, 700, int64(size)} {
			data, err := limit.Read("it", iotest.HalfReader(strings.NewReader(text)), hint)
			if _, refused := errors.AsType[*TooLargeError](err); refused != (size > int(limit)) || !refused && string(data) != text {
				t.Errorf("%d bytes with the hint %d gave %d, %v", size, hint, len(data), err)
			}
		}
	}
}

func TestTallyCountsFiles(t *testing.T) {
	tally := Tally{Name: "it", Limit: Folder}
	for range maxFiles {
		if err := tally.Add(1); err != nil {
			t.Fatal(err)
		}
	}
	if err := tally.Add(0); err == nil || err.Error() != "it has more than the limit of 250000 files" {
		t.Errorf("got %v", err)
	}
}

func TestText(t *testing.T) {
	for data, want := range map[string]string{
		"é\r\nb\rc":                "é\r\nb\nc",
		"\ufeffé":                  "é",
		"\xff\xfe\xe9\x00\r\x00":   "é\n",
		"\xfe\xff\x00\xe9\x00\x0a": "é\n",
		"caf\xe9":                  "",
		"a\x00b\x00":               "",
	} {
		if got, err := Text([]byte(data)); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %q, %v", data, got, err)
		}
	}
}
