package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
)

// settle completes the settings once the flags are parsed.
func (s *settings) settle(cmd *cobra.Command) (err error) {
	if err := refuseEmptyFlags(cmd); err != nil {
		return err
	}
	s.NoNestedSecrets = !isOn(cmd, "nested-secrets")
	s.cmd, s.out = cmd, "sdk"
	if flag := outFlag(cmd); flag != nil {
		s.out = flag.Value.String()
	}
	s.given = new(*s)
	if !isOn(cmd, "no-config") {
		if s.project, err = project.Find(cmd.Flag("config").Value.String()); err != nil {
			return err
		}
	}
	if s.project != nil {
		s.useProject()
	}
	if flag := outFlag(cmd); flag != nil {
		if err := flag.Value.Set(s.out); err != nil {
			return err
		}
	}
	if len(s.Languages) == 0 {
		s.Languages = unnamedLanguages(func(l gen.Language) bool {
			_, err := os.Lstat(filepath.Join(s.out, l.Manifest()))
			return err == nil
		})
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
	for _, name := range []string{"config", "version", "min-pulumi", "language", "out", "readme", "license", "keep"} {
		if flag := cmd.Flag(name); flag != nil && flag.Changed && (flag.Value.String() == "" || flag.Value.String() == "[]") {
			return errors.New("--" + name + " is empty")
		}
	}
	return nil
}

func isOn(cmd *cobra.Command, name string) bool { return cmd.Flag(name).Value.String() == "true" }

func newFetcher(cmd *cobra.Command) *plugin.Fetcher {
	return plugin.NewFetcher(cmd.Context(), func(source plugin.Query) {
		if !isOn(cmd, "quiet") {
			cmd.PrintErrf("fetching the schema of %s\n", source)
		}
	})
}

// useProject takes from the project file every setting whose flag was not given.
func (s *settings) useProject() {
	flags, opts := s.cmd.Flags(), s.project.Options()
	for name, takeKey := range map[string]func(){
		"language":       func() { s.Languages = opts.Languages },
		"version":        func() { s.Version = opts.Version },
		"min-pulumi":     func() { s.MinPulumi = opts.MinPulumi },
		"refs":           func() { s.refs = s.project.Refs },
		"keep":           func() { s.keep = s.project.Keep },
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
	if flag := outFlag(s.cmd); flag == nil || !flag.Changed {
		s.out = s.project.Out
	}
}

// outFlag returns the flag for the SDKs' folder, or nil. pack calls that --sdk, and its --out is the archives' folder.
func outFlag(cmd *cobra.Command) *pflag.Flag { return cmp.Or(cmd.Flag("sdk"), cmd.Flag("out")) }

// unnamedLanguages returns those that a command works on when none is named: the default ones, and each whose SDK was written before.
func unnamedLanguages(isWritten func(gen.Language) bool) (names []string) {
	for _, l := range gen.Languages() {
		if l.Default || isWritten(l) {
			names = append(names, l.Name)
		}
	}
	return names
}

// namesLanguages reports whether a flag or a key says which languages there are.
func (s *settings) namesLanguages() bool {
	return len(s.given.Languages) > 0 || s.project != nil && len(s.project.Languages) > 0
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
