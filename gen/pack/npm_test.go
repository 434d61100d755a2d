package pack_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/pack"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

func TestTypeScriptOverlays(t *testing.T) {
	const source, code, declarations = "export const n = 1;", "exports.n = 1;", "export declare const n = 1;"
	compiled := map[string]string{"sdk/nodejs/tools/x.ts": source, "sdk/nodejs/tools/x.js": code, "sdk/nodejs/tools/x.d.ts": declarations}
	for name, c := range map[string]struct {
		files map[string]string
		// edited is written a minute after the other files.
		edited, text string
		problem      string
	}{
		"compiled in the SDK":        {files: compiled},
		"compiled beside the source": {files: map[string]string{"overlays/nodejs/tools/x.js": code, "overlays/nodejs/tools/x.d.ts": declarations}},
		"not generated":              {problem: "has not been compiled"},
		"not compiled":               {files: map[string]string{"sdk/nodejs/tools/x.ts": source}, problem: "has not been compiled"},
		"edited, not generated":      {compiled, "overlays/nodejs/tools/x.ts", "export const n = 2;", "has changed since it was compiled"},
		"generated, not compiled":    {compiled, "sdk/nodejs/tools/x.ts", source, "has changed since it was compiled"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			testkit.WriteFile(t, "overlays/nodejs/tools/x.ts", source)
			for path, text := range c.files {
				testkit.WriteFile(t, path, text)
			}
			if c.edited != "" {
				testkit.WriteFile(t, c.edited, c.text)
				check(t, os.Chtimes(c.edited, time.Time{}, time.Now().Add(time.Minute)))
			}
			_, err := pack.Write(t.Context(), shed(t), "dist", pack.Options{Options: gen.Options{Overlays: "overlays", Local: true}, SDKDir: "sdk"})
			if c.problem != "" {
				if err == nil || !strings.Contains(err.Error(), "the overlay nodejs/tools/x.ts "+c.problem) {
					t.Errorf("got %v, want: %s", err, c.problem)
				}
				return
			}
			check(t, err)
			members := unpack(t, "dist", tarball)
			for path, want := range map[string]string{"tools/x.js": code, "tools/x.d.ts": declarations, "tools/x.ts": "", "tsconfig.json": ""} {
				if got := members["package/"+path].text; got != want {
					t.Errorf("%s is %q, want %q", path, got, want)
				}
			}
			if strings.Contains(members["package/package.json"].text, "postinstall") {
				t.Error("installing the archive would compile sources that it does not have")
			}
		})
	}
}
