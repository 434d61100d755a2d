package sourcemap

import (
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

func TestVLQ(t *testing.T) {
	for n, want := range map[int]string{0: "A", 1: "C", -1: "D", 15: "e", 16: "gB", -16: "hB", 123: "2H", 123456789: "qxmvrH"} {
		if got := string(appendVLQ(nil, n)); got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
}

func TestEncode(t *testing.T) {
	text := "{\"name\": \"shed\", \"resources\": {\n  \"shed:index:B\": {},\n\n    \"shed:index:A\": {}}}"
	for _, name := range []string{"my schema.json", "/home/me/my schema.json", `C:\work\my schema.json`, "main:my schema.json"} {
		pkg, err := schema.Parse(name, []byte(text), schema.Options{})
		if err != nil {
			t.Fatal(err)
		}
		// Line 2 comes from 4:5, line 3 from nowhere, and line 4 from 2:3.
		got := Encode("a.js", []byte("1\n2\n3\n4\n"), []Mark{{2, pkg.Resources[0].Pos}, {4, schema.Pos{}}, {6, pkg.Resources[1].Pos}})
		want := `{"version":3,"file":"a.js","sources":["my%20schema.json"],"names":[],"mappings":";AAGI;;AAFF"}` + "\n"
		if string(got) != want {
			t.Errorf("for %q, got\n%swant\n%s", name, got, want)
		}
	}
}
