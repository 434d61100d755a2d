//go:build !bare

package main

import (
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

var (
	firstSeed = flag.Uint64("first-seed", 0, "the first seed of the property tests")
	effort    = flag.Uint64("effort", 1, "multiplies the number of schemas in the property tests")
	keep      = flag.String("keep", "", "a folder in which to keep the random schemas")
)

func encode(t *testing.T, schema any) string {
	t.Helper()
	text, err := json.Marshal(schema, json.Deterministic(true), jsontext.WithIndent("  "))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestRandomSchemasGivePulumisNames(t *testing.T) {
	t.Parallel()
	dir, count := *keep, 8**effort
	if dir == "" {
		dir = t.TempDir()
	}
	for seed := *firstSeed; seed < *firstSeed+count; seed++ {
		write(t, filepath.Join(dir, fmt.Sprintf("seed-%d.json", seed)), encode(t, randomSchema(seed)))
	}
	r := compare(t, dir, "--api-only")
	if strings.Contains(r.stderr, "sdkforge refuses") {
		t.Errorf("a valid schema was refused")
	}
	// Pulumi's own SDK does not build for some of these, and there is then nothing to be equal to.
	for _, language := range []string{"nodejs", "python", "go"} {
		row := regexp.MustCompile(`(?m)^api +` + language + ` +(\d+) +(\d+) `).FindStringSubmatch(r.stdout)
		if row == nil {
			t.Fatal(r)
		}
		if same, _ := strconv.ParseUint(row[1], 10, 64); row[2] != "0" || 2*same < count {
			t.Errorf("%s: %s of %d SDKs are the same, and %s differ", language, row[1], count, row[2])
		}
	}
	if t.Failed() || testing.Verbose() {
		t.Logf("%v\n-keep DIR keeps the schemas", r)
	}
}
