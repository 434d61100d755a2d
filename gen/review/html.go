package review

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/output/tree"
	"github.com/sdkforge/sdkforge/templates"
)

// What keeps a page quick to open and short to scroll.
const (
	// A page with more changes than maxOpenChanges starts folded.
	maxOpenChanges = 20
	// The diffs stop at these sizes.
	maxFileLines     = 400
	maxLanguageBytes = 200_000
	maxLanguageFiles = 500
	// maxNames is the most users of a type that a change names.
	maxNames = 40
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"plain": plain, "place": (*Report).place, "subject": Change.subject, "short": Change.shortSubject, "notes": Change.notes,
		"columns": Impact.columns, "showsLost": Declaration.showsLost, "module": Change.module,
		"byRule": func(changes []Change) []group { return groupBy(changes, func(c Change) string { return c.Rule }) },
		"some":   func(names []string) string { return some(names, plain) },
		"many":   func(names []string) string { return firstOf(names, maxNames, plain) },
	}).Parse(templates.Text("review/page.html")))
})

// A page is what the template shows.
type page struct {
	*Report
	Notice, Verdict, Recommendation, Outcome string
	// Folded hides the changes in groups by rule.
	Folded   bool
	Indexes  []index
	Tallies  []tally
	Sections []section
	OpenLint []Change
	Packages []*packageDiff
	Style    template.CSS
	Script   template.JS
	// ScriptHash lets the page's content security policy allow its script and no other.
	ScriptHash string
}

// An index counts the changes by one key, and lets the reader choose by it.
type index struct {
	// Name is the filter that an entry sets.
	Name    string
	Entries []indexEntry
}

type indexEntry struct {
	Key                     string
	Breaks, MayBreak, Other int
}

// newIndex puts the keys with the most harm first.
func newIndex(name string, changes []Change, keyOf func(Change) string) index {
	byKey := map[string]*indexEntry{}
	for _, c := range changes {
		key := keyOf(c)
		if byKey[key] == nil {
			byKey[key] = &indexEntry{Key: key}
		}
		switch entry := byKey[key]; c.Impact.Worst() {
		case Breaks:
			entry.Breaks++
		case MayBreak:
			entry.MayBreak++
		default:
			entry.Other++
		}
	}
	x := index{Name: name}
	for _, entry := range byKey {
		x.Entries = append(x.Entries, *entry)
	}
	slices.SortFunc(x.Entries, func(a, b indexEntry) int {
		return cmp.Or(b.Breaks-a.Breaks, b.MayBreak-a.MayBreak, b.Other-a.Other, cmp.Compare(a.Key, b.Key))
	})
	return x
}

// module returns the module of a change's token, as a schema spells it.
func (c Change) module() string {
	module, _ := splitToken(c.Token)
	return plain(cmp.Or(module, "index"))
}

// A packageDiff is the change to one language's files.
type packageDiff struct {
	Language              string
	Files                 []fileDiff
	Insertions, Deletions int
	// Changed counts the files, listed or not.
	Changed int

	bytes int
}

type fileDiff struct {
	tree.Change
	Runs []diffRun
	// Omitted counts the lines that are not shown.
	Omitted int
}

// A diffRun is lines of one class in a row. An element for each line would make a long page slow.
type diffRun struct{ Class, Text string }

var lineClasses = map[byte]string{'+': "add", '-': "del", '@': "hunk"}

func (r *Report) writeHTML(ctx context.Context, w io.Writer) error {
	script := templates.Text("review/page.js")
	hash := sha256.Sum256([]byte(script))
	p := page{
		Report: r, Notice: r.notice(), Verdict: capital(r.verdict()), Recommendation: r.recommendation(), Outcome: r.outcome(),
		Tallies: r.tallies(), Sections: r.sections(), OpenLint: r.openLint(), Folded: len(r.Changes) > maxOpenChanges,
		Indexes: []index{
			newIndex("rule", r.Changes, func(c Change) string { return c.Rule }), newIndex("module", r.Changes, Change.module),
		},
		Style: template.CSS(templates.Text("review/page.css")), Script: template.JS(script),
		ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	if r.sdks != nil && r.Baseline != baselineInvalid {
		files, err := r.sdks.files(ctx)
		if err != nil {
			return err
		}
		p.Packages = r.sdks.packageDiffs(files)
	}
	return pageTemplate().Execute(w, p)
}

func (s *sdks) packageDiffs(files []tree.Change) []*packageDiff {
	// Whole new or removed files say the least, so they are the first to be cut.
	order := map[string]int{tree.Modified: 0, tree.Removed: 1, tree.Added: 2}
	slices.SortStableFunc(files, func(a, b tree.Change) int { return order[a.Kind] - order[b.Kind] })
	var diffs []*packageDiff
	for _, language := range s.languages {
		if !s.hasFiles(language) {
			continue
		}
		d := &packageDiff{Language: language.Name}
		for _, file := range files {
			if strings.HasPrefix(file.Path, language.Name+"/") {
				d.add(file)
			}
		}
		diffs = append(diffs, d)
	}
	return diffs
}

func (d *packageDiff) add(change tree.Change) {
	d.Insertions, d.Deletions = d.Insertions+change.Insertions, d.Deletions+change.Deletions
	if d.Changed++; d.Changed > maxLanguageFiles {
		return
	}
	file, inHunks, shown := fileDiff{Change: change}, false, 0
	for line := range strings.Lines(change.Text) {
		switch inHunks = inHunks || line[0] == '@'; {
		case !inHunks:
		case shown == maxFileLines || d.bytes >= maxLanguageBytes:
			file.Omitted++
		default:
			class, text := lineClasses[line[0]], plain(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    "))
			if last := len(file.Runs) - 1; last >= 0 && file.Runs[last].Class == class {
				file.Runs[last].Text += "\n" + text
			} else {
				file.Runs = append(file.Runs, diffRun{class, text})
			}
			shown, d.bytes = shown+1, d.bytes+len(text)+1
		}
	}
	d.Files = append(d.Files, file)
}
