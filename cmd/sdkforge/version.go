package main

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// version is set by a release build, with -ldflags "-X main.version=1.2.3".
var version string

func buildVersion() string {
	installed := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		installed = strings.TrimPrefix(info.Main.Version, "v")
	}
	return cmp.Or(version, installed, "devel")
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print sdkforge's version",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintln(cmd.OutOrStdout(), "sdkforge", buildVersion())
			return err
		},
	}
}
