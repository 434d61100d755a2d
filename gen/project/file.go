package project

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// Name is the project file that the commands look for in the working folder.
const Name = "sdkforge.yaml"

// The files that the commands look for beside the project file, unless that or a flag names others.
const (
	KeepName   = "sdkforge-keep.txt"
	AcceptName = "sdkforge-accept.txt"
)

// SnapshotName is the folder, beside the project file, in which "sdkforge snapshot" works unless a key or a flag names another.
const SnapshotName = "sdk-api"

const defaultOut = "sdk"

// FormatVersion is the version of the file's format that this program reads and writes.
const FormatVersion = 1

// A File is a project file. The paths in the text start at the file's folder; once it is
// loaded, those in these fields start at the working folder.
type File struct {
	Version int `yaml:"version"`
	// Schema is a path, or plugin:NAME@VERSION.
	Schema string `yaml:"schema,omitempty"`
	// Out is the folder of the SDKs. In a loaded file it is never empty.
	Out string `yaml:"out,omitempty"`
	// Snapshot is the folder of their API's snapshot, if the project keeps one.
	Snapshot  string   `yaml:"snapshot,omitempty"`
	Languages []string `yaml:"languages,omitempty,flow"`
	// SDKVersion is the key of --version, since "version" is the format's.
	SDKVersion      string            `yaml:"sdk-version,omitempty"`
	MinPulumi       string            `yaml:"min-pulumi,omitempty"`
	Refs            string            `yaml:"refs,omitempty"`
	Only            []string          `yaml:"only,omitempty"`
	Readme          string            `yaml:"readme,omitempty"`
	License         string            `yaml:"license,omitempty"`
	Overlays        string            `yaml:"overlays,omitempty"`
	PrivateOverlays []string          `yaml:"private-overlays,omitempty"`
	PackageNames    map[string]string `yaml:"package-names,omitempty"`
	Keep            string            `yaml:"keep,omitempty"`
	// Patches holds the path of a JSON Patch for each language that has one.
	Patches    map[string]string `yaml:"patches,omitempty"`
	Local      bool              `yaml:"local,omitempty"`
	SourceMaps bool              `yaml:"source-maps,omitempty"`
	// NestedSecrets is nil if the file leaves it at its default, which is true.
	NestedSecrets *bool  `yaml:"nested-secrets,omitempty"`
	Review        Review `yaml:"review,omitempty"`
	Lint          Lint   `yaml:"lint,omitempty"`
	// Packages holds what "sdkforge install" writes, by key.
	Packages map[string]Package `yaml:"packages,omitempty"`

	path string
	// data is the file as it was read, and text the same as UTF-8, whose lines are for messages.
	data  []byte
	text  string
	lines []string
	root  *yaml.Node
}

// Review is a team's policy for "sdkforge review", which checks the rule ids and the levels.
type Review struct {
	// Base is the git revision to compare with.
	Base                   string   `yaml:"base,omitempty"`
	Accept                 string   `yaml:"accept,omitempty"`
	FailOn                 string   `yaml:"fail-on,omitempty"`
	Bump                   string   `yaml:"bump,omitempty"`
	Ignore                 []string `yaml:"ignore,omitempty"`
	AllowDeprecatedRemoval bool     `yaml:"allow-deprecated-removal,omitempty"`
	// Levels holds a level for each rule id whose own is overridden.
	Levels map[string]string `yaml:"levels,omitempty"`
}

// Lint is a team's policy for "sdkforge lint".
type Lint struct {
	// Levels holds a level for each rule id that is not to have the default.
	Levels map[string]string `yaml:"levels,omitempty"`
}

// Find loads the file that --config names or, if path is empty, the one in the working folder.
// It returns nil if path is empty and there is none.
func Find(path string) (*File, error) {
	if path != "" {
		return Load(path)
	}
	return FindIn(".")
}

// FindIn loads the project file in a folder. It returns nil if there is none.
func FindIn(dir string) (*File, error) {
	if _, err := os.Lstat(filepath.Join(dir, Name)); !errors.Is(err, fs.ErrNotExist) {
		return Load(filepath.Join(dir, Name))
	}
	// Passing over this one would generate something else than its author expects, in silence.
	if _, err := os.Lstat(filepath.Join(dir, "sdkforge.yml")); err == nil {
		return nil, fmt.Errorf("the project file is called %s: rename sdkforge.yml, or name it with --config", Name)
	}
	return nil, nil
}

// Load reads a project file.
func Load(path string) (*File, error) {
	data, err := input.Settings.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("reading the project file: %w", err)
	}
	return Parse(path, data)
}

// Parse is [Load] for contents that are in memory, such as an earlier revision's.
func Parse(path string, data []byte) (*File, error) {
	f := &File{path: path, data: data}
	if err := f.decode(data); err != nil {
		return nil, err
	}
	f.Languages = splitCommas(f.Languages)
	if err := f.validate(); err != nil {
		return nil, err
	}
	if f.Out == "" {
		f.Out = defaultOut
	}
	f.MapPaths(func(p string) string {
		// The file is shared between systems, so a path typed on Windows has to work on all.
		if p = filepath.FromSlash(strings.ReplaceAll(p, `\`, "/")); filepath.IsAbs(p) {
			return p
		}
		return filepath.Join(filepath.Dir(path), p)
	})
	return f, nil
}

// Path returns the name that the file was loaded under.
func (f *File) Path() string { return f.path }

// Beside returns the path of a file in the project file's folder. For a nil File that is the working folder.
func (f *File) Beside(name string) string {
	if f == nil {
		return name
	}
	return filepath.Join(filepath.Dir(f.path), name)
}

// Names reports whether a path is among those that the file holds.
func (f *File) Names(path string) (found bool) {
	new(*f).MapPaths(func(p string) string {
		found = found || p == path
		return p
	})
	return found
}

// MapPaths replaces each path that the file holds.
func (f *File) MapPaths(replace func(string) string) {
	paths := []*string{&f.Out, &f.Snapshot, &f.Refs, &f.Readme, &f.License, &f.Overlays, &f.Keep, &f.Review.Accept}
	if _, ok := plugin.Parse(f.Schema); !ok {
		paths = append(paths, &f.Schema)
	}
	for _, p := range paths {
		if *p != "" {
			*p = replace(*p)
		}
	}
	f.mapPackagePaths(replace)
	f.Patches = maps.Clone(f.Patches)
	for language, p := range f.Patches {
		f.Patches[language] = replace(p)
	}
}

// splitCommas lets the languages be written as they are on the command line.
func splitCommas(items []string) []string {
	return strings.FieldsFunc(strings.Join(items, ","), func(r rune) bool { return r == ',' || r == ' ' })
}

func (f *File) validate() error {
	errs := f.validatePackages()
	known := LanguageNames()
	checkLanguage := func(name string, choices []string, at ...string) {
		if !slices.Contains(choices, name) && len(errs) < input.MaxProblems {
			errs = append(errs, f.Errorf(at, "unknown language %q\n%s", name, diagnose.Choose(name, choices)))
		}
	}
	for _, language := range f.Languages {
		checkLanguage(language, append(slices.Clone(known), "all"), "languages", language)
	}
	for _, language := range slices.Sorted(maps.Keys(f.Patches)) {
		checkLanguage(language, known, "patches", language)
	}
	checkPrefix := func(key string, paths []string) {
		for _, p := range paths {
			if language, rest, _ := strings.Cut(p, "/"); (rest == "" || !slices.Contains(known, language)) && len(errs) < input.MaxProblems {
				errs = append(errs, f.Errorf([]string{key, p}, "%q does not start with a language's folder\nwrite it as LANGUAGE/PATH, with one of %s", p, strings.Join(known, ", ")))
			}
		}
	}
	checkPrefix("private-overlays", f.PrivateOverlays)
	checkPrefix("package-names", slices.Sorted(maps.Keys(f.PackageNames)))
	if f.SDKVersion != "" && f.SDKVersion != gen.NoVersion {
		if _, err := semantic.Version(f.SDKVersion); err != nil {
			errs = append(errs, f.Errorf([]string{"sdk-version"}, "%v", err))
		}
	}
	if f.MinPulumi != "" {
		if err := gen.CheckMinPulumi(f.MinPulumi); err != nil {
			errs = append(errs, f.Errorf([]string{"min-pulumi"}, "%v", err))
		}
	}
	if f.Schema == "-" {
		errs = append(errs, f.Errorf([]string{"schema"}, "the project's schema cannot be standard input\npass - to the command instead"))
	}
	return errors.Join(errs...)
}

// LanguageNames lists the name of every language.
func LanguageNames() []string {
	var names []string
	for _, language := range gen.Languages() {
		names = append(names, language.Name)
	}
	return names
}

// Options returns what the file says about generating.
func (f *File) Options() gen.Options {
	return gen.Options{
		Languages: f.Languages, Version: f.SDKVersion, MinPulumi: f.MinPulumi, Only: f.Only, Readme: f.Readme, License: f.License,
		Overlays: f.Overlays, PrivateOverlays: f.PrivateOverlays, PackageNames: f.PackageNames,
		Local: f.Local, SourceMaps: f.SourceMaps, NoNestedSecrets: f.NestedSecrets != nil && !*f.NestedSecrets,
	}
}

// ReadPatches reads each language's patch. A nil File has none.
func (f *File) ReadPatches() ([]schema.Patch, error) {
	return f.readPatches(readFromDisk)
}

func readFromDisk(path string, limit input.Limit) (name string, data []byte, err error) {
	data, err = limit.ReadFile(path)
	return path, data, err
}

// readPatches is [File.ReadPatches] for patches that are not on the disk. read also returns the name for messages.
func (f *File) readPatches(read func(string, input.Limit) (name string, data []byte, err error)) (patches []schema.Patch, err error) {
	if f == nil {
		return nil, nil
	}
	for _, language := range slices.Sorted(maps.Keys(f.Patches)) {
		name, text, err := read(f.Patches[language], input.Patch)
		if err != nil {
			return nil, f.Errorf([]string{"patches", language}, "cannot read the patch: %v", err)
		}
		patches = append(patches, schema.Patch{Language: language, Name: name, Text: text})
	}
	return patches, nil
}
