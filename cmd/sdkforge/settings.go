package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/plugin"
	"github.com/sdkforge/sdkforge/cmd/internal/project"
)

// settle completes the settings once the flags are parsed.
func (s *settings) settle(cmd *cobra.Command) (err error) {
	if err := refuseEmptyFlags(cmd); err != nil {
		return err
	}
	s.NoNestedSecrets = !isOn(cmd, "nested-secrets")
	if !isOn(cmd, "no-config") {
		if s.project, err = project.Find(cmd.Flag("config").Value.String()); err != nil {
			return err
		}
	}
	if s.project != nil {
		if err := s.useProject(cmd); err != nil {
			return err
		}
	}
	if cmd.Annotations[needsSchema] != "" && cmd.Flags().NArg() == 0 {
		if s.project == nil {
			return usageError(cmd, fmt.Errorf("%s takes 1 schema, and got 0; without one it needs a %s, which \"sdkforge migrate\" writes", cmd.Name(), project.Name))
		}
		if s.project.Schema == "" {
			return s.project.Errorf(nil, "the key \"schema\" is missing\nadd it, or name a schema on the command line")
		}
	}
	if isOn(cmd, "fetch-refs") {
		if s.refs == "" {
			return errors.New("--fetch-refs needs a folder to fill: pass --refs, or set \"refs\" in " + project.Name)
		}
		s.fetcher = newFetcher(cmd)
	}
	return nil
}

// refuseEmptyFlags keeps an empty value, which is nearly always an unset variable in a pipeline, from passing for the default.
func refuseEmptyFlags(cmd *cobra.Command) error {
	for _, name := range []string{"config", "version", "min-pulumi", "language", "out", "readme", "license"} {
		if flag := cmd.Flag(name); flag != nil && flag.Changed && (flag.Value.String() == "" || flag.Value.String() == "[]") {
			return errors.New("--" + name + " is empty")
		}
	}
	return nil
}

func isOn(cmd *cobra.Command, name string) bool { return cmd.Flag(name).Value.String() == "true" }

func newFetcher(cmd *cobra.Command) *plugin.Fetcher {
	return plugin.NewFetcher(cmd.Context(), func(source plugin.Source) {
		if !isOn(cmd, "quiet") {
			cmd.PrintErrf("fetching the schema of %s\n", source)
		}
	})
}

// useProject takes from the project file every setting whose flag was not given.
func (s *settings) useProject(cmd *cobra.Command) error {
	flags, opts := cmd.Flags(), s.project.Options()
	for name, takeKey := range map[string]func(){
		"language":       func() { s.Languages = opts.Languages },
		"version":        func() { s.Version = opts.Version },
		"min-pulumi":     func() { s.MinPulumi = opts.MinPulumi },
		"refs":           func() { s.refs = s.project.Refs },
		"only":           func() { s.Only = opts.Only },
		"overlays":       func() { s.Overlays = opts.Overlays },
		"nested-secrets": func() { s.NoNestedSecrets = opts.NoNestedSecrets },
		"local":          func() { s.Local = opts.Local },
		"source-maps":    func() { s.SourceMaps = opts.SourceMaps },
		"readme":         func() { s.Readme = opts.Readme },
		"license":        func() { s.License = opts.License },
	} {
		if flag := flags.Lookup(name); flag != nil && !flag.Changed {
			takeKey()
		}
	}
	s.PackageNames = opts.PackageNames
	if s.Overlays != "" {
		s.PrivateOverlays = opts.PrivateOverlays
	}
	// The key "out" is the SDKs' folder. pack calls that --sdk, and its --out is the archives' folder.
	for _, name := range []string{"sdk", "out"} {
		if flag := flags.Lookup(name); flag != nil {
			if flag.Changed {
				return nil
			}
			return flag.Value.Set(s.project.Out)
		}
	}
	return nil
}

// needsSchema is the annotation of a command that takes its schema from its argument or from the project file.
const needsSchema = "needs-schema"

// optionalSchemaArg makes a command take one schema, or none if the project file names it.
func optionalSchemaArg(cmd *cobra.Command) {
	schemaArgs(cmd, 1)
	cmd.Annotations = map[string]string{needsSchema: "yes"}
}

// schemaArg returns the schema of a command that has [optionalSchemaArg].
func (s *settings) schemaArg(args []string) string {
	if len(args) > 0 {
		return args[0]
	}
	return s.project.Schema
}
