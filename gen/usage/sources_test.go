package usage

import (
	"path/filepath"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestSourcesInAnyEncoding(t *testing.T) {
	for name, e := range map[string]encoding.Encoding{
		"UTF-8 with a mark": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252, "UTF-32": utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 without a mark": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	} {
		dir, list := t.TempDir(), requests("python")
		testkit.WriteFile(t, filepath.Join(dir, "main.py"), must(e.NewEncoder().String("cellar.Barrel  # café\rstore.Size\r\n")))
		choices := must(Choose(t.Context(), Program{Dir: dir, Language: "python"}, list))
		if got := kept(list[0].Package, choices[0].Only); got != "cellar.Barrel store.Size" {
			t.Errorf("%s: kept %s", name, got)
		}
	}
}
