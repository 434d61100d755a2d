package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sdkforge/sdkforge/cmd/internal/install"
	"github.com/sdkforge/sdkforge/cmd/internal/link"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/project"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

func installCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "install [KEY...]",
		Short: "Write and link a Pulumi project's local SDKs",
		Long: `Write the SDK of each package that a Pulumi project lists into sdks/NAME, and link it into the program.

The packages are those under "packages" in Pulumi.yaml or PulumiPlugin.yaml, and in sdkforge.yaml.
With keys, only those are installed. The pulumi command may download and run their plugins.
It runs no package manager, and says what to run next.`,
		Example: `  sdkforge install
  sdkforge install random
  sdkforge install --check`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	check := cmd.Flags().Bool("check", false, "change nothing, and exit with 1 if a run would")
	cmd.RunE = func(cmd *cobra.Command, keys []string) error {
		ctx := cmd.Context()
		plan, err := install.Prepare(ctx, keys, plugin.NewCache(ctx, console.fetching))
		if err != nil {
			return err
		}
		if len(plan.SDKs) == 0 {
			console.summarize("the project lists no packages, so there is nothing to install")
			return nil
		}
		// A program that cannot be linked is an error before anything is written.
		links, err := plan.Links()
		if err != nil {
			return err
		}
		for _, sdk := range plan.SDKs {
			for _, note := range sdk.Notes {
				console.summarize("warning: %s", note)
			}
		}
		beforePrinting()
		addSpareProcessor()
		if *check {
			return checkInstalled(ctx, console, plan, links)
		}
		return writeInstalled(ctx, console, plan)
	}
	return cmd
}

// fetching says that a plugin is being asked, and goes on saying so until done is called.
func (c *console) fetching(q plugin.Query) (done func()) {
	c.summarize("fetching the schema of %s", q)
	start, ended := time.Now(), make(chan struct{})
	go func() {
		for {
			select {
			case <-ended:
				return
			case <-time.After(10 * time.Second):
				c.summarize("still fetching the schema of %s after %v: Pulumi may be downloading its plugin", q, time.Since(start).Round(time.Second))
			}
		}
	}()
	return func() { close(ended) }
}

func writeInstalled(ctx context.Context, console *console, plan *install.Plan) error {
	for _, sdk := range plan.SDKs {
		summary, err := console.write(ctx, sdk.SDKs, &project.Project{Out: plan.Out()})
		if err != nil {
			return err
		}
		// Whoever installs a package cannot mend its schema, and need not hear of it at every run.
		if sdk.Changed = summary.Written+summary.Removed > 0; sdk.Changed {
			console.report(sdk.Package.Warnings)
			console.report(sdk.Warnings())
		}
		console.summarize("%s %s in %s: %s written, %d unchanged, %d removed", sdk.Package.Name, sdk.Version(),
			filepath.Join(plan.Out(), sdk.Package.InstalledFolder()), diagnose.Count(summary.Written, "file"), summary.Unchanged, summary.Removed)
	}
	links, err := plan.Links()
	if err != nil {
		return err
	}
	for _, edit := range links.Edits {
		err := console.rewrite(ctx, edit.Path, func(now []byte) ([]byte, error) {
			if string(now) != string(edit.Before) && string(now) != string(edit.After) {
				return nil, fmt.Errorf("%s changed while it was being linked: run the command again", edit.Path)
			}
			return edit.After, nil
		})
		if err != nil {
			return err
		}
		console.summarize("linked in %s", fromHere(edit.Path))
	}
	if len(links.Commands) > 0 {
		where := ""
		if plan.Dir != "." {
			where = " in " + plan.Dir
		}
		console.summarize("now run%s:\n  %s", where, strings.Join(links.Commands, "\n  "))
	}
	return nil
}

func checkInstalled(ctx context.Context, console *console, plan *install.Plan, links link.Plan) error {
	w, isStale := bufio.NewWriter(os.Stdout), len(links.Edits) > 0
	for _, sdk := range plan.SDKs {
		changes, err := sdk.Check(ctx, plan.Out())
		if err != nil {
			return err
		}
		if kinds := countKinds(changes); len(changes) > 0 {
			isStale = true
			fmt.Fprintf(w, "%s: %d changed, %d missing, %d stale\n",
				printable(filepath.Join(plan.Out(), sdk.Package.InstalledFolder())), kinds[gen.Modified], kinds[gen.Added], kinds[gen.Removed])
		}
	}
	// The program's manifest may hold a registry's credentials, so no line of it is shown.
	for _, edit := range links.Edits {
		fmt.Fprintf(w, "%s: needs a link\n", printable(fromHere(edit.Path)))
	}
	if err := w.Flush(); err != nil {
		return err
	}
	if isStale {
		console.summarize(`the SDKs are out of date; run "sdkforge install"`)
		return errFinding
	}
	console.summarize("%s is up to date", plan.Out())
	return nil
}

// fromHere shortens an absolute path that is below the working folder.
func fromHere(path string) string {
	cwd, _ := os.Getwd()
	if short, err := filepath.Rel(cwd, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
