package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/schema"
)

// addGeneratorFlags adds the flags that decide what is generated, for [checkGeneratorFlags] to check.
func addGeneratorFlags(cmd *cobra.Command, opts *parity.Options) {
	flags := cmd.Flags()
	flags.StringSliceVar(&opts.Languages, "language", nil, "a `LIST` of nodejs, python and go (default all)")
	flags.StringVar(&opts.Refs, "refs", "", "a `DIR` with other packages' schemas, as NAME-VERSION.json")
	flags.StringVar(&opts.Version, "version", "", "the `VERSION` to stamp (default the schema's, or 0.0.0)")
}

func checkGeneratorFlags(opts *parity.Options) (err error) {
	if opts.Version != "" {
		if opts.Version, err = schema.ParseVersion(opts.Version); err != nil {
			return err
		}
	}
	opts.Languages, err = chooseLanguages(opts.Languages)
	return err
}

// findSchemas replaces each folder by the JSON and YAML files directly inside it.
func findSchemas(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if !info.IsDir() {
			files = append(files, path)
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			if !entry.IsDir() && slices.Contains([]string{".json", ".yaml", ".yml"}, filepath.Ext(entry.Name())) {
				files = append(files, filepath.Join(path, entry.Name()))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s has no .json or .yaml file", path)
		}
	}
	return files, nil
}
