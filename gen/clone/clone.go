// Package clone knows what a clone of a provider's repository lacks on purpose, since git ignores it and each build generates it.
package clone

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/stamp"
	"github.com/sdkforge/sdkforge/schema"
)

// WithoutUncommitted takes out of a check's changes what a clone lacks on purpose: a file that holds the version,
// or the whole of a language. It returns those files and folders too.
//
// Any other missing file leaves the committed SDK incomplete, whatever rule hides it. Nothing is taken out unless the check has
// compared a snapshot, or git shows that it has compared a commit's SDK. So the check stays strict wherever git cannot answer.
func WithoutUncommitted(ctx context.Context, pkg *schema.Package, opts gen.Options, out string, hasSnapshot bool, changes []gen.Change) (rest []gen.Change, uncommitted []string, err error) {
	var missing []string
	for _, c := range changes {
		if c.Kind == gen.Added {
			missing = append(missing, c.Path)
		}
	}
	languages, err := opts.Chosen()
	if len(missing) == 0 || err != nil {
		return changes, nil, err
	}
	tracked, _ := Git(ctx, "", "-C", out, "ls-files", "-z")
	isCommitted := func(l gen.Language) bool { return slices.Contains(tracked, l.Manifest()) }
	if !hasSnapshot && !slices.ContainsFunc(languages, isCommitted) {
		return changes, nil, nil
	}
	hidden := ignored(ctx, out, missing)
	var stamped map[string]*regexp.Regexp
	for _, language := range languages {
		own := slices.DeleteFunc(slices.Clone(changes), func(c gen.Change) bool { return !strings.HasPrefix(c.Path, language.Name+"/") })
		if hidden[language.Manifest()] && !HasSources(tracked, language.Name, language.Name) &&
			!slices.ContainsFunc(own, func(c gen.Change) bool { return !hidden[c.Path] }) {
			uncommitted = append(uncommitted, path.Join(out, language.Name))
			continue
		}
		for _, c := range own {
			mayStayOut := hidden[c.Path] && isCommitted(language) && !IsPublishedFromGit(language.Name)
			if mayStayOut && stamped == nil {
				if stamped, err = stamp.Files(pkg, opts); err != nil {
					return nil, nil, err
				}
			}
			if mayStayOut && stamped[c.Path] != nil {
				uncommitted = append(uncommitted, path.Join(out, c.Path))
			} else {
				rest = append(rest, c)
			}
		}
	}
	slices.SortFunc(rest, func(a, b gen.Change) int { return strings.Compare(a.Path, b.Path) })
	return rest, uncommitted, nil
}

// ignored returns those of some paths in dir that git ignores. A clone may lack dir itself.
func ignored(ctx context.Context, dir string, paths []string) map[string]bool {
	prefix := ""
	for _, err := os.Stat(dir); err != nil && dir != filepath.Dir(dir); _, err = os.Stat(dir) {
		dir, prefix = filepath.Dir(dir), filepath.Base(dir)+"/"+prefix
	}
	names, _ := Git(ctx, prefix+strings.Join(paths, "\x00"+prefix), "-C", dir, "check-ignore", "-z", "--stdin")
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[strings.TrimPrefix(name, prefix)] = true
	}
	return set
}

func named(language string) *backend.Language {
	return lang.All[slices.Index(lang.Names(lang.All), language)]
}

// IsPublishedFromGit reports whether users get a language's SDK from a commit, so that none of its files may stay out of git.
func IsPublishedFromGit(language string) bool { return named(language).PublishedFromGit }

// IsSource reports whether a file is source code of a language.
func IsSource(file, language string) bool {
	return slices.Contains(named(language).Sources, path.Ext(file))
}

// HasSources reports whether any of the files is source code of a language, inside a folder.
func HasSources(files []string, folder, language string) bool {
	return slices.ContainsFunc(files, func(f string) bool {
		return IsSource(f, language) && strings.HasPrefix(f, path.Clean(filepath.ToSlash(folder))+"/")
	})
}

// Git runs a command whose answer is a list with a NUL after each item.
func Git(ctx context.Context, input string, args ...string) ([]string, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		err = errors.New(strings.TrimSpace(strings.TrimPrefix(string(exit.Stderr), "fatal: ")))
	}
	items := strings.Split(string(out), "\x00")
	return items[:len(items)-1], err
}
