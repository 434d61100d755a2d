package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
)

// settle completes the settings once the flags are parsed.
func (s *settings) settle(cmd *cobra.Command) (err error) {
	if err := refuseEmptyFlags(cmd); err != nil {
		return err
	}
	s.NoNestedSecrets = !isOn(cmd, "nested-secrets")
	s.cmd, s.Out, s.SomeLanguages = cmd, project.New(nil).Out, cmd.Flag("language").Changed
	if flag := outFlag(cmd); flag != nil {
		*s.outFolder() = flag.Value.String()
	}
	s.given = new(*s)
	if !isOn(cmd, "no-config") {
		if s.File, err = project.Find(cmd.Flag("config").Value.String()); err != nil {
			return err
		}
	}
	if s.File != nil {
		s.useProject()
	}
	if flag := outFlag(cmd); flag != nil {
		if err := flag.Value.Set(*s.outFolder()); err != nil {
			return err
		}
	}
	s.Options = s.Settled()
	// A project can name its keep file before the first entry, but one that a flag names has to be there.
	if s.given.Keep != "" && !s.writesKeep {
		if _, err := os.Stat(s.Keep); err != nil {
			return fmt.Errorf("reading the keep file: %w", err)
		}
	}
	if cmd.Annotations[needsSchema] != "" && cmd.Flags().NArg() == 0 {
		if s.File == nil {
			return usageError(cmd, fmt.Errorf("%s takes 1 schema, and got 0; without one it needs a %s, which \"sdkforge migrate\" writes", cmd.Name(), project.Name))
		}
		if s.Schema == "" {
			return s.NoSchema()
		}
	}
	if isOn(cmd, "fetch-refs") {
		if s.Refs == "" {
			return errors.New("--fetch-refs needs a folder to fill: pass --refs, or set \"refs\" in " + project.Name)
		}
		s.Fetcher = newFetcher(cmd)
	}
	return nil
}

// refuseEmptyFlags keeps an empty value, which is nearly always an unset variable in a pipeline, from passing for the default.
func refuseEmptyFlags(cmd *cobra.Command) error {
	for _, name := range []string{"config", "version", "min-pulumi", "language", "out", "readme", "license", "keep", "program", "stack"} {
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
	flags, opts := s.cmd.Flags(), project.New(s.File)
	for name, takeKey := range map[string]func(){
		"language":       func() { s.Languages = opts.Languages },
		"version":        func() { s.Version = opts.Version },
		"min-pulumi":     func() { s.MinPulumi = opts.MinPulumi },
		"refs":           func() { s.Refs = opts.Refs },
		"keep":           func() { s.Keep = opts.Keep },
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
	s.Schema, s.PackageNames = opts.Schema, opts.PackageNames
	if s.Overlays != "" {
		s.PrivateOverlays = opts.PrivateOverlays
	}
	given := *s.outFolder()
	s.Out, s.Snapshot = opts.Out, opts.Snapshot
	if s.isSnapshot {
		s.Snapshot = cmp.Or(s.Snapshot, s.File.Beside(project.SnapshotName))
	} else if flags.Lookup("no-snapshot") != nil && isOn(s.cmd, "no-snapshot") {
		s.Snapshot = ""
	}
	if flag := outFlag(s.cmd); flag != nil && flag.Changed {
		*s.outFolder() = given
	}
}

// outFolder returns the setting that [outFlag] is for.
func (s *settings) outFolder() *string {
	if s.isSnapshot {
		return &s.Snapshot
	}
	return &s.Out
}

// outFlag returns the flag for the SDKs' folder, or nil. pack calls that --sdk, and its --out is the archives' folder.
func outFlag(cmd *cobra.Command) *pflag.Flag { return cmp.Or(cmd.Flag("sdk"), cmd.Flag("out")) }

// namesLanguages reports whether a flag or a key says which languages there are.
func (s *settings) namesLanguages() bool {
	return len(s.given.Languages) > 0 || s.File != nil && len(s.File.Languages) > 0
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
	return s.Schema
}
