package gen_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/testdata/testkit"
)

// wantSame generates a case from other text, and compares the result with the SDKs in dir.
func wantSame(t *testing.T, c sdktest.Case, dir, fileName, text string) {
	t.Helper()
	c.Schema = filepath.Join(t.TempDir(), fileName)
	testkit.WriteFile(t, c.Schema, text)
	sdks, err := c.Plan()
	if err != nil {
		t.Fatal(err)
	}
	changes, err := sdks.Check(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, change := range changes {
		t.Errorf("%s: %s is %s\n%s", fileName, change.Path, change.Kind, change.Patch)
	}
	for path, contents := range sdks.Snapshot().Files() {
		if want := testkit.ReadFile(t, filepath.Join(dir, "api", path)); string(contents) != want {
			t.Errorf("%s: the snapshot differs\n%s", fileName, gen.PatchFile(path, want, string(contents)))
		}
	}
}

func written(t *testing.T, c sdktest.Case) string {
	t.Helper()
	dir := t.TempDir()
	sdks, err := c.Plan()
	if err == nil {
		_, _, err = sdks.Snapshot().WriteWithSDKs(t.Context(), filepath.Join(dir, "api"), dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func decoded(t *testing.T, file string) (value any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(testkit.ReadFile(t, file)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// shuffled writes minified JSON with the keys of each object in a random order.
func shuffled(value any, random *rand.Rand) string {
	var parts []string
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, shuffled(key, random)+":"+shuffled(value[key], random))
		}
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
		return "{" + strings.Join(parts, ",") + "}"
	case []any:
		for _, item := range value {
			parts = append(parts, shuffled(item, random))
		}
		return "[" + strings.Join(parts, ",") + "]"
	}
	text, _ := json.Marshal(value)
	return string(text)
}

func TestOutputDependsOnNeitherKeyOrderNorProcessors(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, c := range append(sdktest.AllCases(t, "cases"), sdktest.Spotinst()) {
		if _, err := c.Plan(); err != nil {
			continue // TestCaseDiagnostics decides whether it should be refused.
		}
		t.Run(c.Name, func(t *testing.T) {
			c.Options.SourceMaps = false
			dir, value := written(t, c), decoded(t, c.Schema)
			for _, processors := range []int{1, 8} {
				runtime.GOMAXPROCS(processors)
				wantSame(t, c, dir, "shuffled.json", shuffled(value, rand.New(rand.NewPCG(uint64(processors), 0))))
			}
		})
	}
}

func TestSourceMapsAreTheSameInEveryRun(t *testing.T) {
	c := sdktest.Spotinst()
	c.Options.SourceMaps = true
	first, second := written(t, c), written(t, c)
	maps, _ := filepath.Glob(filepath.Join(first, "nodejs", "*.js.map"))
	if len(maps) == 0 {
		t.Fatal("no source maps")
	}
	for _, file := range maps {
		if again, err := os.ReadFile(filepath.Join(second, "nodejs", filepath.Base(file))); err != nil || string(again) != testkit.ReadFile(t, file) {
			t.Errorf("%s differs: %v", filepath.Base(file), err)
		}
	}
}

func TestSchemaAsPeopleSaveIt(t *testing.T) {
	c := sdktest.Spotinst()
	text := strings.Replace(testkit.ReadFile(t, c.Schema), "An Azure tag.", "Größe \U0001F3F7 tag.", 1)
	c.Schema = filepath.Join(t.TempDir(), "schema.json")
	testkit.WriteFile(t, c.Schema, text)
	dir, crlf := written(t, c), strings.NewReplacer("\n", "\r\n").Replace

	wide := func(order binary.ByteOrder, text string) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune(text)))
		return string(data)
	}
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write([]byte(text)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	asYAML, err := yaml.Marshal(decoded(t, c.Schema))
	if err != nil {
		t.Fatal(err)
	}
	// Every string property but the first gets its type through a merge key.
	anchored := strings.Replace(string(asYAML), "type: string", "<<: &text {type: 'string'}", 1)
	anchored = strings.ReplaceAll(anchored, "type: string", "<<: *text")

	for name, text := range map[string]string{
		"bom.json":         "\ufeff" + text,
		"powershell.json":  wide(binary.LittleEndian, "\ufeff"+crlf(text)),
		"big-endian.json":  wide(binary.BigEndian, "\ufeff"+text),
		"crlf.json":        crlf(text),
		"zipped.json.gz":   zipped.String(),
		"plain.yaml":       string(asYAML),
		"windows.yml":      "\ufeff" + crlf(string(asYAML)),
		"anchors.yaml":     anchored,
		"yaml-by-contents": "---\n" + string(asYAML),
	} {
		wantSame(t, c, dir, name, text)
	}
}
