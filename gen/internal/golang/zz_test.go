package golang_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/sdktest"
	"github.com/sdkforge/sdkforge/schema"
)

func TestZZWorkspace(t *testing.T) {
	os.RemoveAll("/tmp/go-scratch/ws")
	sdktest.CopyDir(t, newWorkspace(t), "/tmp/go-scratch/ws")
}

func TestZZCorpus(t *testing.T) {
	ch := newChecker(t)
	for _, f := range strings.Fields(os.Getenv("FILES")) {
		t.Run(filepath.Base(f), func(t *testing.T) {
			ch.t = t
			c := sdktest.Case{Name: f, Schema: f, Refs: "/work/shared/corpus/refs"}
			c.Options.NestedSecrets = len(f)%2 == 0 || strings.HasSuffix(f, "3.json")
			sdks, err := c.Plan("go")
			if err != nil {
				t.Log("REFUSED", strings.SplitN(err.Error(), "\n", 2)[0])
				return
			}
			for _, w := range sdks.Warnings() {
				if os.Getenv("W") != "" && strings.Contains(w.Message, "Go") {
					t.Log(w.Message)
				}
			}
			files := generate(t, c)
			pkg, _ := schema.Load(f, schema.Options{Refs: c.Refs})
			for _, i := range pkg.Imports {
				if refc[i.Pos.File()] == nil {
					refc[i.Pos.File()] = generate(t, sdktest.Case{Name: f, Schema: i.Pos.File(), Refs: c.Refs})
				}
				maps.Copy(files, refc[i.Pos.File()])
			}
			ch.check(files)
		})
	}
}

var refc = map[string]map[string]string{}
