package review

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/sdkforge/sdkforge/gen/internal/tree"
	"github.com/sdkforge/sdkforge/templates"
)

// A page stops showing diffs at these numbers of lines, so that a browser can still open it.
const (
	maxFileLines     = 2_000
	maxLanguageLines = 30_000
)

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"plain": plain, "place": (*Report).place, "subject": Change.subject, "columns": Impact.columns, "showsLost": Declaration.showsLost,
		"some": func(names []string) string { return some(names, plain) },
		"all":  func(names []string) string { return escape(strings.Join(names, ", ")) },
	}).Parse(templates.Text("review/page.html")))
})

// A page is what the template shows.
type page struct {
	*Report
	Verdict  string
	Tallies  []tally
	Sections []section
	Packages []*packageDiff
	Style    template.CSS
	Script   template.JS
	// ScriptHash lets the page's content security policy allow its script and no other.
	ScriptHash string
}

// A packageDiff is the change to one language's files.
type packageDiff struct {
	Language              string
	Files                 []fileDiff
	Insertions, Deletions int

	lines int
}

type fileDiff struct {
	tree.Change
	Lines []diffLine
	// Omitted counts the lines that are not shown.
	Omitted int
}

type diffLine struct{ Class, Text string }

var lineClasses = map[byte]string{'+': "add", '-': "del", '@': "hunk"}

func (r *Report) writeHTML(ctx context.Context, w io.Writer) error {
	script := templates.Text("review/page.js")
	hash := sha256.Sum256([]byte(script))
	p := page{
		Report: r, Verdict: capital(r.verdict()), Tallies: r.tallies(), Sections: r.sections(),
		Style: template.CSS(templates.Text("review/page.css")), Script: template.JS(script),
		ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	if r.sdks != nil {
		files, err := r.sdks.files(ctx)
		if err != nil {
			return err
		}
		p.Packages = r.sdks.packageDiffs(files)
	}
	return pageTemplate().Execute(w, p)
}

func (s *sdks) packageDiffs(files []tree.Change) []*packageDiff {
	var diffs []*packageDiff
	for _, language := range s.languages {
		if language.New == nil {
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
	file, inHunks := fileDiff{Change: change}, false
	for line := range strings.Lines(change.Text) {
		inHunks = inHunks || line[0] == '@'
		switch {
		case !inHunks:
		case len(file.Lines) == maxFileLines || d.lines == maxLanguageLines:
			file.Omitted++
		default:
			text := escape(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "    "))
			file.Lines = append(file.Lines, diffLine{lineClasses[line[0]], text})
			d.lines++
		}
	}
	d.Files = append(d.Files, file)
	d.Insertions, d.Deletions = d.Insertions+change.Insertions, d.Deletions+change.Deletions
}
