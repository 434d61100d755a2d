package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/gen"
)

// settings are the flags that say how a schema is loaded and what is generated from it.
type settings struct {
	gen.Options
	refs string
}

// addFlags gives a command the flags that change an SDK's API.
func (s *settings) addFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringSliceVar(&s.Languages, "language", nil, languageUsage())
	flags.StringVar(&s.Version, "version", "", "the semantic `version` to stamp, instead of the schema's")
	flags.StringVar(&s.refs, "refs", "", "a `folder` with other packages' schemas, as NAME-VERSION.json")
	flags.StringArrayVar(&s.Only, "only", nil, "keep the resources and functions whose token or name matches this `pattern`; repeatable")
	flags.StringVar(&s.Overlays, "overlays", "", "add the hand-written files in this `folder`, which has a folder for each language")
	flags.BoolVar(&s.NestedSecrets, "nested-secrets", false, "also send secrets inside nested types as secrets")
	cobra.CheckErr(errors.Join(
		cmd.RegisterFlagCompletionFunc("language", cobra.FixedCompletions(append(languageNames(false), "all"), cobra.ShellCompDirectiveNoFileComp)),
		cmd.MarkFlagDirname("refs"),
		cmd.MarkFlagDirname("overlays"),
	))
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		// An empty value is nearly always an unset variable in a pipeline, and must not pass for the default.
		for _, name := range []string{"version", "language", "out"} {
			if flag := cmd.Flag(name); flag != nil && flag.Changed && (flag.Value.String() == "" || flag.Value.String() == "[]") {
				return errors.New("--" + name + " is empty")
			}
		}
		return nil
	}
}

// languageNames lists every language, or the default ones.
func languageNames(onlyDefault bool) []string {
	var names []string
	for _, l := range gen.Languages() {
		if l.Default || !onlyDefault {
			names = append(names, l.Name)
		}
	}
	return names
}

func languageUsage() string {
	return "a `list` of " + strings.Join(languageNames(false), ", ") + ", or all (default " + strings.Join(languageNames(true), ",") + ")"
}

// addFileFlags gives a command the flags of addFlags, and those that only change an SDK's files.
func (s *settings) addFileFlags(cmd *cobra.Command) {
	s.addFlags(cmd)
	cmd.Flags().BoolVar(&s.Local, "local", false, "also write go/go.mod, so that all three SDKs install from their folders")
	cmd.Flags().BoolVar(&s.SourceMaps, "source-maps", false, "write .js.map files that lead to the schema's lines")
}

func addOutFlag(cmd *cobra.Command, fallback, usage string) *string {
	out := cmd.Flags().StringP("out", "o", fallback, usage)
	cobra.CheckErr(cmd.MarkFlagDirname("out"))
	return out
}
