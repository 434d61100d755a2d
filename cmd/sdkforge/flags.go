package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/project"
)

// settings say how a schema is loaded and what is generated from it. They come from the flags and the project file.
type settings struct {
	project.Project
	// fallbackVersion, if set, is stamped without a warning when nothing else gives a version.
	fallbackVersion string
	// writesKeep is --fix, which makes the keep file if there is none.
	writesKeep bool
	// isSnapshot is for the command snapshot, whose --out is the snapshot's folder.
	isSnapshot bool

	// given are the settings as the flags alone make them.
	given *settings
	cmd   *cobra.Command
	// checkout is nil unless the settings are those of a revision.
	checkout *revision.Checkout
}

// addFlags gives a command the flags that change an SDK's API.
func (s *settings) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.String("config", "", "the project `file` (default "+project.Name+", if there is one)")
	flags.Bool("no-config", false, "use no project file")
	flags.StringSliceVar(&s.Languages, "language", nil, languageUsage())
	flags.StringVar(&s.Version, "version", "", "the semantic `version` to stamp, instead of the schema's, or none")
	flags.StringVar(&s.MinPulumi, "min-pulumi", "", "leave out what needs a Pulumi after this `version`, in Node.js, Python and Go")
	flags.StringVar(&s.Refs, "refs", "", "a `folder` with other packages' schemas, as NAME-VERSION.json")
	flags.Bool("fetch-refs", false, "get the schemas that --refs lacks, with the pulumi command")
	flags.StringArrayVar(&s.Only, "only", nil, "keep the resources, functions and types whose token or name matches this `pattern`; repeatable")
	flags.StringVar(&s.Overlays, "overlays", "", "add the hand-written files in this `folder`, which has a folder for each language")
	flags.StringVar(&s.Keep, "keep", "", "a `file` of shapes and names to hold as they were released (default "+project.KeepName+", if there is one)")
	flags.Bool("nested-secrets", true, "keep secret all that the schema marks; with =false, only what Pulumi's SDKs do")
	cobra.CheckErr(errors.Join(
		cmd.RegisterFlagCompletionFunc("language", cobra.FixedCompletions(append(project.LanguageNames(), "all"), cobra.ShellCompDirectiveNoFileComp)),
		cmd.MarkFlagFilename("config", "yaml", "yml"),
		cmd.MarkFlagDirname("refs"),
		cmd.MarkFlagDirname("overlays"),
	))
	cmd.MarkFlagsMutuallyExclusive("config", "no-config")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error { return s.settle(cmd) }
}

func languageUsage() string {
	var defaults []string
	for _, l := range gen.Languages() {
		if l.Default {
			defaults = append(defaults, l.Name)
		}
	}
	return "a `list` of " + strings.Join(project.LanguageNames(), ", ") + ", or all (default " + strings.Join(defaults, ",") + ", and any other that was written before)"
}

// addFileFlags gives a command the flags of addFlags, and those that only change an SDK's files.
func (s *settings) addFileFlags(cmd *cobra.Command) {
	s.addFlags(cmd)
	cmd.Flags().BoolVar(&s.Local, "local", false, "also write go/go.mod, so that the Go SDK installs from its folder too")
	cmd.Flags().BoolVar(&s.SourceMaps, "source-maps", false, "write .js.map files that lead to the schema's lines")
	cmd.Flags().StringVar(&s.Readme, "readme", "", "a Markdown `file` to show on the registries, instead of the schema's description")
	cmd.Flags().StringVar(&s.License, "license", "", "a `file` to publish with the SDKs as LICENSE")
}

func addOutFlag(cmd *cobra.Command, fallback, usage string) *string {
	out := cmd.Flags().StringP("out", "o", fallback, usage)
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return out
}

// addNoSnapshotFlag is for the commands that work on the SDKs and on the project's snapshot.
func addNoSnapshotFlag(cmd *cobra.Command) {
	cmd.Flags().Bool("no-snapshot", false, "leave out the snapshot that the project file names")
}
