package migrate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/schema/input"
)

// A repository is the part of a git work tree that is at and below the working folder.
// All paths in this package are slash-separated, and start there.
type repository struct {
	reader
	// files are those that git tracks or would add, sorted.
	files []string
	// blobs holds the id of each tracked file's contents.
	blobs map[string]string
	// prefix leads from the top of the work tree to the working folder. It is empty, or ends in a slash.
	prefix string
	gitDir string
	// pipeline lists the Makefiles, scripts and workflows, and pipelineText holds the text of them all.
	pipeline     []string
	pipelineText string
}

func openRepository(ctx context.Context) (*repository, error) {
	tracked, err := clone.Git(ctx, "", "ls-files", "-z", "--stage")
	if err != nil {
		return nil, fmt.Errorf("migrate works in a git repository, so that all it does can be reviewed and undone: %w", err)
	}
	untracked, err := clone.Git(ctx, "", "ls-files", "-z", "--others", "--exclude-standard")
	if err != nil {
		return nil, err
	}
	places, err := exec.CommandContext(ctx, "git", "rev-parse", "--absolute-git-dir", "--show-prefix").Output()
	if err != nil {
		return nil, err
	}
	r := &repository{files: untracked, blobs: map[string]string{}}
	r.gitDir, r.prefix, _ = strings.Cut(strings.TrimSuffix(string(places), "\n"), "\n")
	for _, entry := range tracked {
		stage, path, _ := strings.Cut(entry, "\t")
		r.files, r.blobs[path] = append(r.files, path), strings.Fields(stage)[1]
	}
	r.files = slices.DeleteFunc(r.files, func(path string) bool { return !isFile(path) })
	slices.Sort(r.files)
	r.pipeline = matching(r.files, func(f string) bool { return pipelineFile.MatchString(f) && !sideFolder.MatchString(f) })
	texts, tally := make([]string, len(r.pipeline)), input.Tally{Name: "the text of the Makefiles, scripts and workflows", Limit: input.Source}
	for i, file := range r.pipeline {
		size, err := input.Source.Stat(file)
		if err := cmp.Or(err, tally.Add(size)); err != nil {
			return nil, err
		}
		texts[i] = r.read(file) + "\n"
	}
	r.pipelineText = strings.Join(texts, "")
	return r, nil
}

// fromTop spells a path that starts at the top of the work tree as this package's paths are.
func (r *repository) fromTop(name string) string {
	if rel, err := filepath.Rel(filepath.Clean(r.prefix), name); err == nil {
		return filepath.ToSlash(rel)
	}
	return name
}

// uncommitted lists the changed and the untracked files, but for those in one folder, which may be empty.
func (r *repository) uncommitted(ctx context.Context, except string) ([]string, error) {
	args := []string{"--no-optional-locks", "status", "-z", "--no-renames", "--untracked-files=normal", "--", "."}
	if except != "" && isInside(except, ".") {
		args = append(args, ":(exclude,literal)"+except)
	}
	entries, err := clone.Git(ctx, "", args...)
	for i, entry := range entries {
		entries[i] = entry[len("XY "):]
	}
	return entries, err
}

// An ignoreRule is a line of a .gitignore, with the files that it keeps out of a commit.
type ignoreRule struct {
	file, pattern string
	hides         []string
}

// ignoreRules returns the rules that hide any of the paths, which need not exist. A tracked file is never hidden.
// gitFlags may name another work tree.
func (r *repository) ignoreRules(ctx context.Context, paths []string, gitFlags ...string) ([]ignoreRule, error) {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return r.blobs[path] != "" || !isInside(path, ".") })
	fields, err := clone.Git(ctx, strings.Join(paths, "\x00"), append(gitFlags, "check-ignore", "-z", "--verbose", "--no-index", "--stdin")...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return nil, nil
	}
	var rules []ignoreRule
	for match := range slices.Chunk(fields, 4) {
		file, pattern, path := r.fromTop(match[0]), match[2], match[3]
		if strings.HasPrefix(pattern, "!") {
			continue
		}
		i := slices.IndexFunc(rules, func(rule ignoreRule) bool { return rule.file == file && rule.pattern == pattern })
		if i < 0 {
			i, rules = len(rules), append(rules, ignoreRule{file: file, pattern: pattern})
		}
		rules[i].hides = append(rules[i].hides, path)
	}
	return rules, err
}

// original returns a tracked file outside a folder that has the same contents as path, or "".
func (r *repository) original(path, outside string) string {
	if blob := r.blobs[path]; blob != "" && r.read(path) != "" {
		for _, other := range r.files {
			if r.blobs[other] == blob && !isInside(other, outside) {
				return other
			}
		}
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// A reader looks for clues in files, where one that cannot be read has none.
type reader struct {
	// err is for the first file that was too large. A plan that passed over it may be wrong.
	err error
}

// readExactly returns a file's contents, or "".
func (r *reader) readExactly(path string) string {
	data, err := input.Generated.ReadFile(path)
	if _, tooLarge := errors.AsType[*input.TooLargeError](err); tooLarge {
		r.err = cmp.Or(r.err, err)
	}
	return string(data)
}

// read is [reader.readExactly] without what a checkout on Windows adds.
func (r *reader) read(path string) string {
	return strings.ReplaceAll(input.Decode(r.readExactly(path)), "\r\n", "\n")
}
