package schema_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/schema"
)

// wantError checks the first line of an error: its place and the start of its message.
func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

func TestDamagedFilesNameTheCause(t *testing.T) {
	for _, tt := range []struct{ file, text, want string }{
		{"s.json", "", "1:1: the file is empty"},
		{"s.json", "\ufeff \r\n", "1:1: the file is empty"},
		{"s.yaml", "# nothing yet\n", "1:1: the file is empty"},
		{"s.json", "{\n  // the name\n  \"name\": \"shed\"}", "2:3: JSON does not allow comments"},
		{"s.json", `{"name": "shed" /* x */}`, "1:17: JSON does not allow comments"},
		{"stdin", "// header\n{}", "1:1: JSON does not allow comments"},
		{"s.json", "{\"name\": \"shed\"}\n// end", "2:1: JSON does not allow comments"},
		{"s.json", "{\"name\": \"shed\",\n}", "1:16: JSON does not allow a trailing comma"},
		{"s.json", `{"name": "shed", "keywords": ["a", ]}`, "1:34: JSON does not allow a trailing comma"},
		{"s.json", `{"name": "shed", "language": {"go": {"a": 1,}}}`, "1:44: JSON does not allow a trailing comma"},
		{"s.json", "{\"name\": \"shed\",\n \"name\": \"barn\"}", "2:2: duplicate key \"name\"\n  2 |  \"name\": \"barn\"}\n  see also s.json:1:2"},
		{"s.yaml", "name: shed\nname: barn\n", "2:1: duplicate key \"name\"\n  2 | name: barn\n  see also s.yaml:1:1"},
		{"s.json", "{\n<<<<<<< HEAD\n\"name\": \"a\"\n=======\n\"name\": \"b\"\n>>>>>>> x\n}", "2:1: the file has a merge conflict marker"},
		{"s.yaml", "<<<<<<< HEAD\nname: a\n=======\nname: b\n>>>>>>> x\n", "1:1: the file has a merge conflict marker"},
		{"s.json", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n", "1:1: the file is a Git LFS pointer"},
		{"s.json", "{\"name\": \"shed\",\n \"types\": {\n", "2:12: the file is cut off"},
		{"s.json", "{\"name\": \"sh\xc3", "1:14: the file is cut off"},
		{"s.json", "{\"name\": \"caf\xe9\"}", "1:14: the file is not valid UTF-8"},
		{"s.json", "\xff\xfe{\x00}", "1:2: invalid JSON"},
		{"s.json", "{\x00}\x00", "1:1: the file has NUL bytes, as UTF-32 has, or UTF-16 without a byte order mark"},
		{"s.json", "\xff\xfe\x00\x00{\x00\x00\x00", "1:1: the file has NUL bytes"},
		{"s.json.gz", "\x1f\x8b\x08", "1:1: cannot read the schema: unexpected EOF"},
		{"s.json", `{"name": "shed"} {"name": "barn"}`, "1:18: more JSON follows"},
		{"s.json", `{'name': 'shed'}`, "1:2: invalid JSON"},
		{"s.yaml", "name: shed\n---\nname: barn\n", "2:1: a second YAML document"},
		{"s.yaml", "name: shed\ntypes:\n\ta: b\n", "3:1: invalid YAML"},
		{"s.yaml", "name: shed\ndescription: .inf\n", "2:14: .inf is not a number"},
		{"s.json", `[1, 2]`, "1:1: this is not a Pulumi package schema: it holds a list"},
		{"s.json", `{}`, `1:1: this is not a Pulumi package schema: it has no "name"`},
		{"s.json", `{"openapi": "3.0.0", "paths": {}}`, "1:1: this is not a Pulumi package schema"},
		{"package.json", `{"name": "app", "version": "1.0.0", "types": "index.d.ts", "scripts": {}}`, "1:1: this is not a Pulumi package schema"},
		{"Pulumi.yaml", "name: app\nruntime: go\n", "1:1: this is not a Pulumi package schema"},
		{"s.json", `{"name": "pulumi"}`, `1:10: package name "pulumi" is reserved`},
	} {
		_, err := schema.Parse(tt.file, []byte(tt.text), schema.Options{})
		wantError(t, err, tt.file+":"+tt.want)
	}
}

func TestMinifiedFileShowsOnlyThePlace(t *testing.T) {
	text := `{"name":"shed","description":"` + strings.Repeat("é", 9000) + `","types":{"shed:Lid":{"type":"object"}}}`
	_, err := schema.Parse("s.json", []byte(text), schema.Options{})
	wantError(t, err, `s.json:1:9042: token "shed:Lid"`)
	if len(err.Error()) > 300 || !strings.Contains(err.Error(), `éé","types":{"shed:Lid"`) {
		t.Errorf("the excerpt is not the part around the error: %v", err)
	}
}

func TestDiagnosticsDoNotSteerTheTerminal(t *testing.T) {
	_, err := schema.Parse("s.json", []byte("{\"name\": \x1b[2J ##[error]}"), schema.Options{})
	if err == nil || strings.Contains(err.Error(), "\x1b") || strings.Contains(err.Error(), "##[") {
		t.Errorf("got %q", err)
	}
}

// allocated returns the bytes that f allocates.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestSizeLimit(t *testing.T) {
	const want = ":1:1: cannot read the schema: it is larger than the limit of 512 MiB"
	file := filepath.Join(t.TempDir(), "huge.json")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(file, 512<<20+1); err != nil {
		t.Fatal(err)
	}
	if n := allocated(func() {
		_, err := schema.Load(file, schema.Options{})
		wantError(t, err, file+want)
	}); n > 1<<20 {
		t.Errorf("refusing a file by its size allocated %d bytes", n)
	}

	// Members of a gzip file unpack one after the other, so a small file stands for a stream without end.
	var member bytes.Buffer
	w := gzip.NewWriter(&member)
	if _, err := w.Write(make([]byte, 1<<20)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if n := allocated(func() {
		_, err := schema.Parse("bomb.gz", bytes.Repeat(member.Bytes(), 4096), schema.Options{})
		wantError(t, err, "bomb.gz"+want)
	}); n > 600<<20 {
		t.Errorf("refusing a gzip file allocated %d bytes", n)
	}

	if n := allocated(func() {
		_, err := schema.Read("<stdin>", endless{}, schema.Options{})
		wantError(t, err, "<stdin>"+want)
	}); n > 600<<20 {
		t.Errorf("refusing a stream allocated %d bytes", n)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestLongCycleIsShortened(t *testing.T) {
	text := "name: shed\ntypes:\n"
	for i := range 1000 {
		text += fmt.Sprintf("  s:index:T%03d: {type: object, required: [a], properties: {a: {$ref: '#/types/s:index:T%03d'}}}\n", i, (i+1)%1000)
	}
	_, err := schema.Parse("s.yaml", []byte(strings.ReplaceAll(text, "s:index", "shed:m")), schema.Options{})
	const want = "exists: shed:m:T000 -> shed:m:T001 -> shed:m:T002 -> (994 more) -> shed:m:T997 -> shed:m:T998 -> shed:m:T999 -> shed:m:T000\n"
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %.500v", err)
	}
}

func TestNestingLimit(t *testing.T) {
	nested := func(levels int) []byte {
		return []byte(`{"name": "shed", "config": {"variables": {"a": ` +
			strings.Repeat(`{"type": "array", "items": `, levels) + `{"type": "string"}` + strings.Repeat("}", levels) + `}}}`)
	}
	if _, err := schema.Parse("s.json", nested(60), schema.Options{}); err != nil {
		t.Errorf("64 levels: %v", err)
	}
	for name, text := range map[string][]byte{
		"types.json":   nested(61),
		"types.yaml":   nested(61),
		"unknown.json": []byte(`{"name": "shed", "x": ` + strings.Repeat("[", 1_000_000)),
		"cycle.yaml":   []byte("name: shed\nlanguage: &self {go: *self}\n"),
		"merge.yaml":   []byte("name: shed\nlanguage: &self {<<: *self}\n"),
	} {
		_, err := schema.Parse(name, text, schema.Options{})
		if err == nil || !strings.Contains(err.Error(), "nested deeper than the limit of 64 levels") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAliasLimit(t *testing.T) {
	for _, level := range []string{"[%s]", "{<<: [%s]}"} {
		text := "name: shed\nlanguage:\n  a0: &a0 {x: y}\n"
		for i := 1; i < 20; i++ {
			text += fmt.Sprintf("  a%d: &a%d "+level+"\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
		}
		if n := allocated(func() {
			_, err := schema.Parse("s.yaml", []byte(text), schema.Options{})
			if err == nil || !strings.Contains(err.Error(), "YAML aliases expand the schema past the limit") {
				t.Errorf("got %v", err)
			}
		}); n > 200<<20 {
			t.Errorf("refusing %d bytes allocated %d", len(text), n)
		}
	}
}

// The file is long enough for many batches of lexemes, and its characters straddle the marks of the line index.
func TestPositionsInALongFile(t *testing.T) {
	const n = 5000
	for name, format := range map[string]struct{ head, line, tail string }{
		"s.json": {`{"name": "shed", "provider": {"inputProperties": {` + "\n", `"a%[1]d": {"description": "%[2]s", "type": "string"}, "b%[1]d": {"type": "string"},`, `"z": {"type": "string"}}}}`},
		"s.yaml": {"{name: shed, provider: {inputProperties: {\n", ` a%[1]d: {description: "%[2]s", type: string}, b%[1]d: {type: string},`, " z: {type: string}}}}"},
	} {
		text, want := []byte(format.head), map[string]string{}
		for i := range n {
			line := fmt.Sprintf(format.line, i, strings.Repeat("é€", i%300))
			before := line[:strings.LastIndex(line, "}, ")+len("}, ")]
			want[fmt.Sprint("b", i)] = fmt.Sprintf("%s:%d:%d", name, i+2, len([]rune(before))+1)
			text = append(text, line+"\n"...)
		}
		pkg, err := schema.Parse(name, append(text, format.tail...), schema.Options{})
		if err != nil {
			t.Fatal(err)
		}
		got := map[string]string{}
		for _, p := range pkg.Provider.Inputs {
			got[p.Name] = p.Pos.String()
		}
		for property, pos := range want {
			if got[property] != pos {
				t.Fatalf("%s is at %q, want %s", property, got[property], pos)
			}
		}
	}
}
