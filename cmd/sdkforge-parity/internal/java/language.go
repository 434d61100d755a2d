package java

import (
	"bytes"
	"context"
	"embed"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/cache"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/reference"
	"github.com/sdkforge/sdkforge/gen/child"
)

// Language is Java.
var Language = &language.Language{
	Name:      "java",
	Generator: reference.Generator{Version: "1.30.0", Install: installGenerator, Run: generate},
	NewProber: newProber,
	Known:     rules,
	Shipped:   language.Shipped{Ignored: []string{"build", "target", "bin", "out"}, Name: nameOf},
}

// nameOf leaves out the build files, and what only the runtime reads.
func nameOf(key string) string {
	if strings.HasPrefix(key, manifestKey) || strings.Contains(key, "#@") {
		return ""
	}
	return strings.ReplaceAll(key, "#", ".")
}

//go:embed _generator/*
var generatorSources embed.FS

const sourceFolder = "src/main/java/"

// installGenerator builds the program in _generator.
func installGenerator(ctx context.Context, store *cache.Cache) (string, error) {
	names, err := fs.Glob(generatorSources, "_generator/*")
	if err != nil {
		return "", err
	}
	files, parts := map[string][]byte{}, []string{"java generator"}
	for _, name := range names {
		text, err := generatorSources.ReadFile(name)
		if err != nil {
			return "", err
		}
		files[strings.TrimSuffix(path.Base(name), ".txt")], parts = text, append(parts, name, string(text))
	}
	const program = "generator.exe" // Windows needs the ending, and no other system minds it.
	dir, err := store.Folder(cache.Key(parts...), func(dir string) error {
		if err := probe.WriteFiles(dir, maps.All(files)); err != nil {
			return err
		}
		build := child.Command(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", program, ".")
		build.Dir, build.Env = dir, append(os.Environ(), "GOWORK=off")
		if out, err := build.CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, out)
		}
		return nil
	})
	return filepath.Join(dir, program), err
}

func generate(ctx context.Context, src reference.Source) (*reference.SDK, error) {
	refs, flags, err := references(src)
	if err != nil {
		return nil, err
	}
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, src.Program, append(flags, "-version", src.Version, fmt.Sprint("-local=", src.Local))...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(src.Text), &complaint
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%.2000s (%w)", bytes.TrimSpace(complaint.Bytes()), err)
	}
	sdk := &reference.SDK{Refs: refs}
	if err := gob.NewDecoder(bytes.NewReader(out)).Decode(&sdk.Files); err != nil {
		return nil, err
	}
	for name, text := range sdk.Files {
		if path.Base(name) == "Utilities.java" && versionResource.Match(text) {
			sdk.Root = path.Dir(name)
		}
	}
	if sdk.Root == "" {
		return nil, errors.New("the SDK has no class Utilities")
	}
	maps.Copy(sdk.Files, src.Overlays)
	sdk.Import = strings.ReplaceAll(strings.TrimPrefix(sdk.Root, sourceFolder), "/", ".")
	return sdk, nil
}

var refFile = regexp.MustCompile(`^(.+?)-v?(\d+\.\d+\.\d+.*)\.\w+$`)

// references returns the packages that a schema refers to, and the flags that give the generator their
// schemas. The rest of the folder comes after those, for the packages that they refer to in turn.
func references(src reference.Source) (refs []reference.Ref, flags []string, err error) {
	// Binding the schema a second time would count against Pulumi's generator in a benchmark.
	if src.Refs == "" || !bytes.Contains(src.Text, []byte("schema.json#")) {
		return nil, nil, nil
	}
	bound, err := reference.Bind(src)
	if err != nil {
		return nil, nil, err
	}
	entries, err := os.ReadDir(src.Refs)
	offered := slices.Clone(bound.Refs)
	for _, entry := range entries {
		if match := refFile.FindStringSubmatch(entry.Name()); match != nil {
			offered = append(offered, reference.Ref{File: entry.Name(), Version: match[2]})
		}
	}
	for _, ref := range offered {
		if match := refFile.FindStringSubmatch(ref.File); match != nil {
			flags = append(flags, "-ref", match[1]+"@"+ref.Version+"="+filepath.Join(src.Refs, ref.File))
		}
	}
	return bound.Refs, flags, err
}
