package migrate

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/stamp"
	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/schema"
)

// WithoutUncommitted takes out of a check's changes what a clone lacks on purpose, since git ignores it and each build
// generates it. That is a file that holds the version, or the whole of a language. It returns those files and folders too.
//
// Any other missing file leaves the committed SDK incomplete, whatever rule hides it. Nothing is taken out
// unless git shows that a commit's SDK was compared, so the check stays strict wherever git cannot answer.
func WithoutUncommitted(ctx context.Context, pkg *schema.Package, opts gen.Options, out string, changes []gen.Change) (rest []gen.Change, uncommitted []string, err error) {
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
	tracked, _ := git(ctx, "", "-C", out, "ls-files", "-z")
	isCommitted := func(l gen.Language) bool { return slices.Contains(tracked, l.Manifest()) }
	if !slices.ContainsFunc(languages, isCommitted) {
		return changes, nil, nil
	}
	ignored, _ := git(ctx, strings.Join(missing, "\x00"), "-C", out, "check-ignore", "-z", "--stdin")
	if len(ignored) == 0 {
		return changes, nil, nil
	}
	stamped, err := stamp.Files(pkg, opts)
	if err != nil {
		return nil, nil, err
	}
	hidden := setOf(ignored)
	for _, language := range languages {
		own := slices.DeleteFunc(slices.Clone(changes), func(c gen.Change) bool { return !isInside(c.Path, language.Name) })
		if hidden[language.Manifest()] && !hasSources(tracked, language.Name, language.Name) &&
			!slices.ContainsFunc(own, func(c gen.Change) bool { return !hidden[c.Path] }) {
			uncommitted = append(uncommitted, path.Join(out, language.Name))
			continue
		}
		for _, c := range own {
			if hidden[c.Path] && stamped[c.Path] != nil && isCommitted(language) && !habitsOf[language.Name].publishedFromGit {
				uncommitted = append(uncommitted, path.Join(out, c.Path))
			} else {
				rest = append(rest, c)
			}
		}
	}
	slices.SortFunc(rest, func(a, b gen.Change) int { return strings.Compare(a.Path, b.Path) })
	return rest, uncommitted, nil
}

// hasSources reports whether any of the files is source code of a language, inside a folder.
func hasSources(files []string, folder, language string) bool {
	return slices.ContainsFunc(files, func(f string) bool {
		return slices.Contains(habitsOf[language].sources, path.Ext(f)) && isInside(f, folder)
	})
}

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}
