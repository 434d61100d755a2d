package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const root = "../../.."

func TestMain(m *testing.M) {
	if err := execute(command(context.Background(), root, nil, "go", "build", "-o", "bin/", "./cmd/sdkforge")); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func testOptions(t *testing.T, languages string, tests ...string) options {
	return options{
		sdkforge: root + "/bin/sdkforge", tools: root + "/.tools", work: t.TempDir(),
		languages: languages, pattern: strings.Join(tests, "|"),
	}
}

// expect runs a comparison, and checks its error and that it prints each of the lines, give or take spaces.
func expect(t *testing.T, c *comparison, want error, lines ...string) {
	t.Helper()
	stdout, err := silenceEngine()
	check(t, err)
	var out strings.Builder
	err = c.run(t.Context(), &out)
	os.Stdout = stdout

	if !errors.Is(err, want) {
		t.Errorf("the error is %v, want %v", err, want)
	}
	printed := regexp.MustCompile(" +").ReplaceAllString(out.String(), " ")
	for _, line := range lines {
		if !strings.Contains(printed, line) {
			t.Errorf("the report lacks %q", line)
		}
	}
	t.Log("\n" + out.String())
}

// TestSample is the part of the suite that every change has to pass.
func TestSample(t *testing.T) {
	sample := []string{
		"l2-component-call-simple",
		"l2-external-enum",
		"l2-invoke-secrets",
		"l2-parameterized-resource",
		"l2-resource-config",
	}
	c, err := newComparison(testOptions(t, strings.Join(languageNames(), ","), sample...))
	check(t, err)
	var counts []string
	for _, name := range languageNames() {
		counts = append(counts, fmt.Sprintf("\n%s %d %[2]d 0 0\n", name, len(sample)))
	}
	expect(t, c, nil, counts...)
}

// A saboteur replaces a text in every file of the SDKs that its generator releases.
type saboteur struct {
	generator
	right, wrong string
}

func (s saboteur) release(ctx context.Context, source, artifact string) error {
	if err := s.generator.release(ctx, source, artifact); err != nil {
		return err
	}
	return filepath.WalkDir(artifact, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		return os.WriteFile(name, bytes.ReplaceAll(data, []byte(s.right), []byte(s.wrong)), 0o666)
	})
}

// The fault compiles and runs, so only the engine's side can see it.
func TestPlantedFaultFailsOnlyWithOurs(t *testing.T) {
	const wrongToken = "simple:index:Planted"
	for _, name := range languageNames() {
		t.Run(name, func(t *testing.T) {
			c, err := newComparison(testOptions(t, name, "l2-resource-simple"))
			check(t, err)
			c.wrap = func(g generator) generator { return saboteur{g, "simple:index:Resource", wrongToken} }
			expect(t, c, errProblems, name+" l2-resource-simple: "+string(failsOurs), wrongToken, name+" 1 0 0 1\n")
		})
	}
}

func TestListedFailureIsShownWithPulumisSDK(t *testing.T) {
	c, err := newComparison(testOptions(t, "python", "l2-raw-string-bytes"))
	check(t, err)
	expect(t, c, nil, string(failsBoth), "python 1 0 1 0\n")
}

func TestBrokenToolDoesNotPassAsASharedFailure(t *testing.T) {
	opts := testOptions(t, "python", "l2-resource-simple", "l2-raw-string-bytes")
	opts.tools = t.TempDir()
	check(t, writeFiles(opts.tools, map[string][]byte{"venv/bin/python": []byte("not a program")}))
	c, err := newComparison(opts)
	check(t, err)
	expect(t, c, errProblems, "l2-resource-simple: "+string(unlisted), "l2-raw-string-bytes: "+string(otherCause))
}

func TestBadOptions(t *testing.T) {
	for want, change := range map[string]func(*options){
		`unknown language "rust"`:    func(o *options) { o.languages = "go,rust" },
		`unknown language ""`:        func(o *options) { o.languages = "" },
		"no l2 or l3 test":           func(o *options) { o.pattern = "l1-empty|l2-resource-simpl" },
		"-run: error parsing regexp": func(o *options) { o.pattern = "[" },
		`run "make build"`:           func(o *options) { o.sdkforge = filepath.Join(o.work, "missing") },
	} {
		opts := testOptions(t, "go", "l2-resource-simple")
		change(&opts)
		if _, err := newComparison(opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %s", err, want)
		}
	}
}
