package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/gen/project"
)

// useProject takes from the project file each setting whose flag was not given, and returns the schemas to compare.
//
// A file in the working folder is about its own schema. So with other schemas it is
// read only when it is named, or when they are to be compared with the repository's SDKs.
func useProject(cmd *cobra.Command, config string, args []string, opts *parity.Options) ([]string, error) {
	if config == "" && len(args) > 0 && opts.Against == "" {
		return args, nil
	}
	file, err := project.Find(config)
	switch {
	case err != nil:
		return nil, err
	case file == nil && len(args) > 0:
		return args, nil
	case file == nil:
		return nil, errors.New("name a schema, or see --help")
	case len(args) > 1:
		return nil, errors.New("with " + file.Path() + ", name at most one schema")
	case len(args) == 0 && file.Schema == "":
		return nil, file.Errorf(nil, "the key \"schema\" is missing\nadd it, or name a schema on the command line")
	case len(args) == 0:
		args = []string{file.Schema}
	}
	flags := opts.Generate
	opts.Generate, opts.Project, opts.Refs = file.Options(), file, cmp.Or(opts.Refs, file.Refs)
	opts.Generate.Version, opts.Generate.Overlays = cmp.Or(flags.Version, file.SDKVersion), cmp.Or(flags.Overlays, file.Overlays)
	if cmd.Flag("language").Changed {
		opts.Generate.Languages = flags.Languages
	}
	if opts.Against == "" {
		// Pulumi's generator has no such options, and their effects are meant to differ.
		opts.Generate.Only, opts.Generate.PrivateOverlays, opts.Generate.Local, opts.Generate.MinPulumi = nil, nil, false, ""
	}
	return args, nil
}
