package migrate

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/sdkforge/sdkforge/gen"
	"github.com/sdkforge/sdkforge/gen/clone"
)

// A file that git ignores is one person's own, and may hold a password. Among the overlays,
// no rule would hide it any more, so git would stage it, and every package would include it.

// ignoredIn returns those of the files in a folder that a commit would leave out, whatever rule
// hides them. A symbolic link counts as the file that it leads to, which is what an overlay would hold.
func ignoredIn(ctx context.Context, folder string, files []string) ([]string, error) {
	if len(files) == 0 {
		return nil, nil
	}
	// Git is asked in the folder itself, which may be a submodule or a link.
	committable, err := clone.Git(ctx, "", "-C", folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	if err != nil {
		return nil, fmt.Errorf("asking git which files in %s it ignores: %w", folder, err)
	}
	slices.Sort(committable)
	return matching(files, func(file string) bool {
		_, found := slices.BinarySearch(committable, file)
		return !found || leadsOutOfGit(ctx, path.Join(folder, file))
	}), ctx.Err()
}

// leadsOutOfGit reports a symbolic link to a file that git ignores, or that is in no repository.
func leadsOutOfGit(ctx context.Context, name string) bool {
	if _, err := os.Readlink(name); err != nil || !isFile(name) {
		return false
	}
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return true
	}
	ignored, err := ignoredIn(ctx, filepath.Dir(target), []string{filepath.Base(target)})
	return err != nil || len(ignored) > 0
}

// findIgnored takes the files that git ignores out of those that may become overlays.
func (s *shippedSDK) findIgnored(ctx context.Context) (err error) {
	movable := slices.Clone(s.handWritten)
	for _, e := range s.entries {
		if (e.Action == gen.Refuse || slices.Contains(s.assets, e.Path)) && isFile(path.Join(s.folder, e.Path)) {
			movable = append(movable, e.Path)
		}
	}
	s.ignored, err = ignoredIn(ctx, s.folder, movable)
	s.handWritten = matching(s.handWritten, func(file string) bool { return !slices.Contains(s.ignored, file) })
	return err
}

// refuseIgnoredOverlays keeps the switch from publishing an ignored file that is in the overlays' folder already.
func (p *Plan) refuseIgnoredOverlays(ctx context.Context) error {
	for _, language := range p.languages {
		if !exists(p.Project.Overlays) || p.hasSwitched(language) {
			continue
		}
		folder := path.Join(p.Project.Overlays, language)
		overlays, err := gen.ReadOverlays(p.Project.Overlays, language)
		if err != nil {
			return err
		}
		ignored, err := ignoredIn(ctx, folder, slices.Sorted(maps.Keys(overlays)))
		if err != nil {
			return err
		} else if len(ignored) > 0 {
			return fmt.Errorf("every file in %s would be copied into the SDK and published, and git ignores %s\n"+
				"  move that away, commit it with \"git add --force\", or choose another folder with --overlays", folder, someOf(ignored))
		}
	}
	return nil
}
