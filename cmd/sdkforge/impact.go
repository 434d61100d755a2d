package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/sdkforge/sdkforge/cmd/internal/install"
	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/plugin"
	"github.com/sdkforge/sdkforge/gen/review"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

// An upgrade is one run of the impact command.
type upgrade struct {
	console *console
	cache   *plugin.Cache
	// dir, stackFile and refs are the flags.
	dir, stackFile, refs string

	program *install.Program
	target  review.Target
}

func impactCommand(console *console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "impact {OLD NEW | NAME@VERSION}",
		Short: "Say which lines of a program, and which deployed resources, an upgrade harms",
		Long: `Say which lines of a Pulumi program, and which of its deployed resources, the upgrade of a package harms.

OLD and NEW are schemas, or NAME@VERSION for one that the pulumi command gets. With only the
new version, the old is the one that the stack or the project has now.
It needs no compiler and no installed SDK. It exits with 1 if something breaks.`,
		Example: `  sdkforge impact digitalocean@5.0.0
  pulumi stack export | sdkforge impact digitalocean@5.0.0 --stack -
  sdkforge impact old.json new.json --program infra --format markdown`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) < 1 || len(args) > 2 {
				return usageError(cmd, fmt.Errorf("impact takes 2 schemas or 1 version, and got %d", len(args)))
			}
			return nil
		},
	}
	u := &upgrade{console: console}
	cmd.Flags().StringVar(&u.dir, "program", ".", "the program's `folder`")
	cmd.Flags().StringVar(&u.stackFile, "stack", "", "the `file` that \"pulumi stack export\" wrote, or - for standard input")
	cmd.Flags().StringVar(&u.refs, "refs", "", "a `folder` with other packages' schemas, as NAME-VERSION.json")
	format := addChoiceFlag(cmd, "format", "the report's `format`", []string{string(review.Text), string(review.Markdown), string(review.JSON), string(review.GitHub)})
	cobra.CheckErr(errors.Join(cmd.MarkFlagDirname("program"), cmd.MarkFlagDirname("refs")))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := refuseEmptyFlags(cmd); err != nil {
			return err
		}
		u.cache = plugin.NewCache(cmd.Context(), console.fetching)
		return u.run(cmd.Context(), args, review.Format(format.value))
	}
	return cmd
}

func (u *upgrade) run(ctx context.Context, args []string, format review.Format) error {
	if len(slices.DeleteFunc(append(slices.Clone(args), u.stackFile), func(arg string) bool { return arg != "-" })) > 1 {
		return errors.New("only one of the schemas and the stack can come from standard input")
	}
	if err := u.readTarget(ctx); err != nil {
		return err
	}
	before, after, err := u.loadBoth(ctx, args)
	if err != nil {
		return err
	}
	report, err := review.Touching(before, after, gen.Options{TrustOverlays: true}, u.target)
	if err != nil {
		return err
	}
	report.NotChecked = append(report.NotChecked, u.program.Unread...)
	opts := review.WriteOptions{Format: format, Color: wantsColor(os.Stdout)}
	if format == review.GitHub {
		opts.Path = revision.FolderFromRoot(ctx, u.dir)
	}
	if err := report.Write(ctx, os.Stdout, opts); err != nil {
		return err
	}
	if n := len(slices.DeleteFunc(report.Changes, func(c review.Change) bool { return !c.Fails })); n > 0 {
		u.console.summarize("the upgrade breaks something of yours, through %s", diagnose.Count(n, "change"))
		return errFinding
	}
	return nil
}

func (u *upgrade) readTarget(ctx context.Context) (err error) {
	if u.program, err = install.ReadProgram(ctx, u.dir); err != nil {
		return err
	}
	if u.target.Sources = u.program.Sources; u.stackFile == "" {
		if len(u.target.Sources) == 0 {
			return fmt.Errorf("%s has no source in TypeScript, JavaScript, Python, Go, Java or C#\n  name the program's folder with --program, or check only a stack with --stack", u.dir)
		}
		return nil
	}
	file, name := os.Stdin, "standard input"
	if u.stackFile != "-" {
		if file, err = os.Open(u.stackFile); err != nil {
			return fmt.Errorf("reading the stack: %w\n  --stack takes the file that \"pulumi stack export --file FILE\" writes", err)
		}
		defer file.Close()
		name = u.stackFile
	}
	if info, err := file.Stat(); err == nil {
		if err := input.State.Check(name, info.Size()); err != nil {
			return err
		}
	}
	u.target.Stack, err = review.ReadStack(name, file)
	return err
}

func (u *upgrade) loadBoth(ctx context.Context, args []string) (before, after *schema.Package, err error) {
	if len(args) == 2 {
		var both errgroup.Group
		both.Go(func() (err error) { before, err = u.load(ctx, args[0]); return err })
		both.Go(func() (err error) { after, err = u.load(ctx, args[1]); return err })
		err = both.Wait()
		return before, after, err
	}
	source, ok := versioned(args[0])
	if !ok {
		return nil, nil, fmt.Errorf("%q is no NAME@VERSION, such as random@4.18.0\n  to compare two schemas, name both", args[0])
	}
	// A project may get the package from elsewhere than Pulumi would, or by parameters.
	query, pinned, err := u.program.Entry(source.Query())
	if err == nil {
		after, err = u.fetch(query)
	}
	if err != nil {
		return nil, nil, err
	}
	if query.Version, err = u.currentVersion(after, pinned); err == nil {
		before, err = u.fetch(query)
	}
	return before, after, err
}

// versioned takes NAME@VERSION, with or without "plugin:".
func versioned(arg string) (plugin.Source, bool) {
	if _, err := os.Lstat(arg); err == nil {
		return "", false
	}
	return plugin.Parse("plugin:" + strings.TrimPrefix(arg, "plugin:"))
}

func (u *upgrade) load(ctx context.Context, arg string) (*schema.Package, error) {
	if source, ok := versioned(arg); ok {
		return u.fetch(source.Query())
	}
	// The overlays of a package are its author's business, so a type that is left to them is no error here.
	opts := schema.Options{Refs: u.refs, AllowUndefined: true}
	if arg == "-" {
		return schema.Read("<stdin>", os.Stdin, opts)
	} else if rev, path, ok := splitRevision(arg); ok {
		contents, err := revision.Read(ctx, rev, path)
		if err != nil {
			return nil, err
		}
		return schema.Parse(arg, contents, opts)
	} else if source, ok := plugin.Detect(arg); ok {
		return u.fetch(source.Query())
	}
	return schema.Load(arg, opts)
}

func (u *upgrade) fetch(q plugin.Query) (*schema.Package, error) {
	input, err := u.cache.Get(q)
	if err != nil {
		return nil, err
	}
	return schema.Parse(input.Name, input.Data, schema.Options{Refs: u.refs, Fetcher: u.cache, AllowUndefined: true})
}

// currentVersion returns the one that is upgraded from. The stack has what is deployed, and the project may be ahead of it.
func (u *upgrade) currentVersion(after *schema.Package, pinned string) (string, error) {
	var versions []string
	where := "the stack"
	if u.target.Stack != nil {
		versions = u.target.Stack.Versions(after.Name)
	}
	if len(versions) == 0 && pinned != "" {
		versions, where = []string{pinned}, "the project's packages"
	} else if len(versions) == 0 {
		versions, where = u.program.Versions(after)
	}
	switch len(versions) {
	case 0:
		return "", fmt.Errorf("neither the stack nor the project says which version of %s it has\n  name both, as in \"sdkforge impact %[1]s@OLD %[1]s@NEW\"", after.Name)
	case 1:
		u.console.summarize("upgrading from %s %s, as in %s", after.Name, versions[0], where)
		return versions[0], nil
	default:
		return "", fmt.Errorf("%s has %s in the versions %s\n  name both, as in \"sdkforge impact %[2]s@OLD %[2]s@NEW\"", where, after.Name, strings.Join(versions, ", "))
	}
}
