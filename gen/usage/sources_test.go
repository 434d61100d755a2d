package usage

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/sdkforge/sdkforge/schema/input"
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

func TestSourcesAreBounded(t *testing.T) {
	dir := t.TempDir()
	p, name := Program{Dir: dir, Language: "go"}, filepath.Join(dir, "main.go")
	testkit.WriteFile(t, name, "package main")
	testkit.Run(t, dir, "mkfifo", "pipe.go", "go.work")
	for link, target := range map[string]string{"loop": ".", "self.go": "self.go", "broken.go": "nowhere", "again.go": "main.go", "endless.go": "/dev/zero"} {
		symlink(t, target, filepath.Join(dir, link))
	}
	var texts []string
	if err := p.Sources(t.Context(), func(s Source) { texts = append(texts, s.Text) }); err != nil || len(texts) != 1 {
		t.Errorf("read %q, %v", texts, err)
	}

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if err := p.Sources(stopped, func(Source) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}

	if err := os.Truncate(name, int64(input.Source)+1); err != nil {
		t.Fatal(err)
	}
	if err := p.Sources(t.Context(), func(Source) {}); err == nil || !strings.Contains(err.Error(), "main.go is larger than the limit of 64 MiB") {
		t.Errorf("got %v", err)
	}
}
