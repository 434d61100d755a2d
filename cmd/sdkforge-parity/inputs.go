package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/schema/input"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// addGeneratorFlags adds the flags that decide what is generated, for [checkGeneratorFlags] to check.
func addGeneratorFlags(cmd *cobra.Command, opts *parity.Options) {
	flags := cmd.Flags()
	flags.StringSliceVar(&opts.Generate.Languages, "language", nil, languageHelp())
	flags.StringVar(&opts.Refs, "refs", "", "a `DIR` with other packages' schemas, as NAME-VERSION.json")
	flags.StringVar(&opts.Generate.Overlays, "overlays", "", "a `DIR` with a folder of hand-written files for each language")
	flags.StringVar(&opts.Cache, "cache", "", "the `DIR` that results are kept in (default in the user's cache folder)")
	flags.StringVar(&opts.Generate.Version, "version", "", "the `VERSION` to stamp (default the schema's, or 0.0.0)")
}

func checkGeneratorFlags(opts *parity.Options) (err error) {
	// Both generators are given one version, on which no name depends.
	if opts.Generate.Version == gen.NoVersion {
		opts.Generate.Version = ""
	}
	if opts.Generate.Version != "" {
		if opts.Generate.Version, err = semantic.Version(opts.Generate.Version); err != nil {
			return err
		}
	}
	if opts.Generate.Overlays != "" {
		if _, err := os.ReadDir(opts.Generate.Overlays); err != nil {
			return fmt.Errorf("--overlays: %w", err)
		}
	}
	opts.Languages, err = languages.Choose(opts.Generate.Languages)
	return err
}

func languageHelp() string {
	var all, defaults []string
	for _, l := range gen.Languages() {
		if all = append(all, l.Name); l.Default {
			defaults = append(defaults, l.Name)
		}
	}
	return fmt.Sprintf("a `LIST` of %s, or all (default %s)", strings.Join(all, ", "), strings.Join(defaults, ","))
}

// readSchemas reads what the arguments name. A folder stands for the JSON and YAML files directly inside it.
func readSchemas(cmd *cobra.Command, args []string) ([]parity.Case, error) {
	var cases []parity.Case
	for _, arg := range args {
		names, err := expand(arg)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			c, err := readSchema(cmd, name)
			if err != nil {
				return nil, err
			}
			cases = append(cases, c)
		}
	}
	return cases, nil
}

func expand(arg string) (names []string, err error) {
	_, isProvider := plugin.Detect(arg)
	if info, _ := os.Stat(arg); info == nil || !info.IsDir() || isProvider {
		return []string{arg}, nil
	}
	entries, err := os.ReadDir(arg)
	for _, entry := range entries {
		if !entry.IsDir() && slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(entry.Name())) {
			name := filepath.Join(arg, entry.Name())
			if _, err := input.Schema.Stat(name); err != nil {
				return nil, err
			}
			names = append(names, name)
		}
	}
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s has no .json or .yaml file", arg)
	}
	return names, err
}

// readSchema reads a file, standard input for "-", REV:PATH from the current git repository, or the schema of a provider.
func readSchema(cmd *cobra.Command, name string) (c parity.Case, err error) {
	if name == "-" {
		c.Schema = "<stdin>"
		c.Text, err = untilInterrupted(cmd.Context(), func() ([]byte, error) { return input.Schema.Read(c.Schema, cmd.InOrStdin(), 0) })
		return c, err
	}
	c.Schema = name
	if provider, ok := plugin.Detect(name); ok {
		c.Text, err = provider.Schema(cmd.Context())
	} else if rev, path, ok := revision.Split(name); ok {
		c.Text, err = revision.Read(cmd.Context(), rev, path)
	} else {
		c.Text, err = readNamed(name)
	}
	return c, err
}

// readNamed reads a schema's file. As for sdkforge, an argument may name a pipe.
func readNamed(name string) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	return input.Schema.Read(name, f, info.Size())
}
