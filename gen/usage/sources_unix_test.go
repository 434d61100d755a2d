//go:build unix

package usage

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sdkforge/sdkforge/schema/input"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestSourcesAreBounded(t *testing.T) {
	dir := t.TempDir()
	p, name := Program{Dir: dir, Language: "go"}, filepath.Join(dir, "main.go")
	testkit.WriteFile(t, name, "package main")
	if err := errors.Join(syscall.Mkfifo(filepath.Join(dir, "pipe.go"), 0o666), syscall.Mkfifo(filepath.Join(dir, "go.work"), 0o666)); err != nil {
		t.Fatal(err)
	}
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
