package migrate

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/atomicfile"
	"github.com/sdkforge/sdkforge/gen/clone"
	"github.com/sdkforge/sdkforge/schema/diagnose"
)

const gitignore = ".gitignore"

// planIgnores edits the repository's .gitignore files, so that "git add --all" takes every file of
// commit, none of keepOut, and nothing else that git ignores today. ours are the SDKs' own .gitignore files.
func (p *Plan) planIgnores(ctx context.Context, scratch string, commit, keepOut []string, ours map[string]string) error {
	d := &ignoreDraft{repo: p.repo, top: filepath.Join(scratch, "ignores"), ours: ours, edited: map[string]string{}, why: map[string][]string{}}
	opened, err := p.uncover(ctx, d, commit)
	if err != nil {
		return err
	}
	private, err := p.ignoredToday(ctx, opened)
	if err != nil {
		return err
	}
	generated := setOf(slices.Concat(commit, p.removed))
	for _, group := range []struct {
		names            []string
		comment, summary string
	}{
		{keepOut, "These hold the version that CI stamps, and its check for a clean tree does not know them.", "ignores %s, whose version CI changes"},
		{matching(private, func(name string) bool { return !generated[name] }), "These are not generated, and stay out of git.", "goes on ignoring %s"},
	} {
		rules, err := d.rules(ctx, group.names)
		if err != nil {
			return err
		}
		visible := withoutHidden(group.names, rules)
		if len(visible) == 0 {
			continue
		}
		// A deeper file overrides the others, so the lines go into the deepest that was edited.
		for _, name := range visible {
			file := d.deepestEdited(name)
			d.add(file, group.comment, "/"+literally.Replace(below(path.Dir(file), name)), fmt.Sprintf(group.summary, someOf(visible)))
		}
	}
	for _, file := range slices.Sorted(maps.Keys(d.edited)) {
		p.files = append(p.files, newFile{file, strings.Join(d.why[file], "; "), d.edited[file]})
	}
	return nil
}

// uncover edits the rules that hide any of the files, and returns the folders in which that may show others.
func (p *Plan) uncover(ctx context.Context, d *ignoreDraft, files []string) (opened []string, err error) {
	// A rule that is out of the way may leave another to hide the same files.
	for progress := true; progress; {
		rules, err := d.rules(ctx, files)
		if err != nil {
			return nil, err
		}
		progress = false
		var stuck []string
		for _, rule := range rules {
			for _, name := range rule.hides {
				if scope := p.scopeOf(name); d.except(rule, scope) {
					progress, opened = true, append(opened, strings.Split(scope, "/")[0])
				}
			}
			stuck = append(stuck, fmt.Sprintf("  %s: %q hides %s: %s", rule.file, rule.pattern, diagnose.Count(len(rule.hides), "new file"), someOf(rule.hides)))
		}
		if !progress && len(stuck) > 0 {
			p.step(append([]string{"These rules would keep new files out of the commit. Remove or narrow them:"}, stuck...)...)
		}
	}
	return opened, nil
}

// scopeOf returns the SDK's folder that a file is in, or else the first part of its path.
func (p *Plan) scopeOf(name string) string {
	for _, language := range p.languages {
		if isInside(name, p.folderOf(language)) {
			return p.folderOf(language)
		}
	}
	return strings.Split(name, "/")[0]
}

// ignoredToday lists what git ignores in some folders, with what it would ignore there of the things that a build leaves.
func (p *Plan) ignoredToday(ctx context.Context, folders []string) ([]string, error) {
	if len(folders) == 0 {
		return nil, nil
	}
	present, err := clone.Git(ctx, "", append([]string{"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--"}, folders...)...)
	if err != nil {
		return nil, err
	}
	var leftovers, ignored []string
	for _, language := range p.languages {
		for _, name := range habitsOf[language].leftovers {
			leftovers = append(leftovers, p.folderOf(language)+"/"+name)
		}
	}
	rules, err := p.repo.ignoreRules(ctx, leftovers)
	for _, rule := range rules {
		ignored = append(ignored, rule.hides...)
	}
	return append(ignored, matching(present, func(name string) bool {
		return !slices.ContainsFunc(ignored, func(leftover string) bool { return isInside(name, leftover) })
	})...), err
}

func withoutHidden(names []string, rules []ignoreRule) []string {
	for _, rule := range rules {
		hidden := setOf(rule.hides)
		names = matching(names, func(name string) bool { return !hidden[name] })
	}
	return names
}

// An ignoreDraft is the .gitignore files as they are planned. Git is asked about them in a temporary folder.
type ignoreDraft struct {
	repo *repository
	top  string
	// ours holds the lines that generating adds to a file, and edited the text of each that migrate changes.
	ours, edited map[string]string
	why          map[string][]string
}

func (d *ignoreDraft) text(file string) string {
	if text, ok := d.edited[file]; ok {
		return text
	}
	return d.repo.readExactly(file)
}

// rules is [repository.ignoreRules] for the draft.
func (d *ignoreDraft) rules(ctx context.Context, names []string) ([]ignoreRule, error) {
	here, copied := filepath.Join(d.top, d.repo.prefix), map[string]bool{}
	for _, name := range append(matching(names, func(name string) bool { return isInside(name, ".") }), gitignore) {
		for dir := path.Dir(d.repo.prefix + name); !copied[dir]; dir = path.Dir(dir) {
			copied[dir] = true
			file := d.repo.fromTop(path.Join(dir, gitignore))
			if text := d.ours[file] + d.text(file); text != "" {
				if err := atomicfile.Write(filepath.Join(here, file), []byte(text)); err != nil {
					return nil, err
				}
			}
		}
	}
	if err := os.MkdirAll(here, 0o777); err != nil {
		return nil, err
	}
	return d.repo.ignoreRules(ctx, names, "-C", here, "--git-dir", d.repo.gitDir, "--work-tree", d.top)
}

// except stops a rule from hiding anything in a folder, or the folder itself. It reports whether that changed the draft.
func (d *ignoreDraft) except(rule ignoreRule, scope string) bool {
	file, why := rule.file, fmt.Sprintf("%q no longer hides generated files", rule.pattern)
	isOurs := path.Base(file) == gitignore && isInside(file, ".") && !isInside(file, ".git")
	name := strings.TrimSuffix(strings.TrimPrefix(rule.pattern, "**/"), "/")
	if strings.Contains(name, "/") {
		// A rule with a path was written for these very files. An exception to it would also undo the rules above it.
		lines := strings.SplitAfter(d.text(file), "\n")
		i := slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) == rule.pattern })
		if i < 0 || !isOurs {
			return false
		}
		d.edit(file, strings.Join(slices.Delete(lines, i, i+1), ""), why)
		return true
	}
	if !isOurs {
		file = gitignore // It overrides a user's own rules, and those of the folders above.
	}
	scope = below(path.Dir(file), scope)
	line := path.Join("!", literally.Replace(scope), "**", name)
	for dir := scope; dir != "."; dir = path.Dir(dir) {
		if matches, _ := path.Match(name, path.Base(dir)); matches && !strings.Contains(d.text(file), "!/"+literally.Replace(dir)+"\n") {
			line = "!/" + literally.Replace(dir)
		}
	}
	return d.add(file, "What sdkforge generates is committed.", line, why)
}

// add puts a line at the end of a file, below a comment, unless it has done so already.
func (d *ignoreDraft) add(file, comment, line, why string) bool {
	text := d.text(file)
	if strings.Contains(d.edited[file], "\n"+line+"\n") {
		return false
	}
	if !strings.Contains(d.edited[file], comment) {
		text = strings.TrimLeft(strings.TrimSuffix(text, "\n")+"\n\n# "+comment+"\n", "\n")
	}
	d.edit(file, text+line+"\n", why)
	return true
}

func (d *ignoreDraft) edit(file, text, why string) {
	if d.edited[file] = text; !slices.Contains(d.why[file], why) {
		d.why[file] = append(d.why[file], why)
	}
}

// deepestEdited returns the nearest file above a path that has been edited, or the one in the working folder.
func (d *ignoreDraft) deepestEdited(name string) string {
	dir := path.Dir(strings.TrimSuffix(name, "/"))
	for dir != "." && d.why[path.Join(dir, gitignore)] == nil {
		dir = path.Dir(dir)
	}
	return path.Join(dir, gitignore)
}

// below returns a path as it is spelled from a folder, or "." if it is not below that folder.
func below(folder, name string) string {
	if folder == "." {
		return name
	} else if rest, ok := strings.CutPrefix(name, folder+"/"); ok {
		return rest
	}
	return "."
}

// literally makes a path match only itself in a .gitignore, which has no way to spell a line break.
var literally = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, " ", `\ `, "\n", "?", "\r", "?")

func setOf(names []string) map[string]bool {
	set := make(map[string]bool, len(names))
	for _, name := range names {
		set[name] = true
	}
	return set
}
