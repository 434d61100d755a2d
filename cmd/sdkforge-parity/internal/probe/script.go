package probe

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/gen/child"
)

// Unpack copies embedded scripts into dir, and returns their hash.
func Unpack(dir string, scripts fs.FS) (string, error) {
	if err := os.CopyFS(dir, scripts); err != nil {
		return "", err
	}
	return HashFolder(dir)
}

// Run gives jobs to a program, whose last argument is then a new folder inside work.
// There it reads them from jobs.json, and writes the result of job N to N.json.
func Run[Result, Job any](ctx context.Context, work string, command []string, jobs []Job) ([]Result, error) {
	if len(jobs) == 0 {
		return nil, nil
	}
	dir, err := os.MkdirTemp(work, "jobs-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	text, err := json.Marshal(jobs, json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(dir, "jobs.json"), text, 0o644); err != nil {
		return nil, err
	}
	cmd := child.Command(ctx, command[0], append(slices.Clone(command[1:]), dir)...)
	cmd.Dir, cmd.Env = dir, environment()
	out, err := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	results := make([]Result, len(jobs))
	for i := 0; i < len(results) && err == nil; i++ {
		if text, err = os.ReadFile(filepath.Join(dir, strconv.Itoa(i)+".json")); err == nil {
			err = json.Unmarshal(text, &results[i], jsontext.AllowInvalidUTF8(true))
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", filepath.Base(command[len(command)-1]), err, out[max(0, len(out)-4000):])
	}
	return results, nil
}

// environment keeps only what a program needs to start. An SDK reads defaults
// from the environment, and the user's credentials must reach neither a report nor the cache.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !slices.Contains([]string{"PATH", "HOME", "TMPDIR", "TEMP", "SYSTEMROOT", "LD_LIBRARY_PATH"}, strings.ToUpper(name))
	})
}
