package review

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Format is a way to print a report.
type Format string

// The formats. None of them lets a schema's text act as markup, a mention or a workflow command.
const (
	// Text is for a terminal.
	Text Format = "text"
	// Markdown is one pull-request comment, cut to fit. Its first line is a hidden marker.
	Markdown Format = "markdown"
	// JSON has the fields of [Report], after "version": 1 and, if nothing could be compared, a "notice" for people.
	// For [Lint] it has "version": 1 and "findings".
	JSON Format = "json"
	// GitHub is a workflow command for each change, which annotates the new schema's line.
	GitHub Format = "github"
	// HTML is one self-contained page, with the changes to the generated files.
	HTML Format = "html"
	// Changelog is release notes in Markdown, for the users of the SDKs.
	Changelog Format = "changelog"
)

// WriteOptions say how to print a report.
type WriteOptions struct {
	// Format is [Text] if it is empty.
	Format Format
	// Color adds terminal colours to [Text].
	Color bool
	// Path is the new schema's path in its repository, for [GitHub]. It is [Report.NewFile] if it is empty.
	// For [Touching] it is that of the folder where the sources' paths start.
	Path string
}

// Write prints the report.
func (r *Report) Write(ctx context.Context, w io.Writer, opts WriteOptions) error {
	out := bufio.NewWriter(w)
	var err error
	if (r.isLint || r.isTouching()) && (opts.Format == HTML || opts.Format == Changelog) {
		return fmt.Errorf("only a whole review has the format %q", opts.Format)
	}
	switch opts.Format {
	case Text, "":
		r.writeText(out, opts.Color)
	case Markdown:
		_, err = out.WriteString(r.markdown())
	case JSON:
		err = r.writeJSON(out)
	case GitHub:
		r.writeAnnotations(out, opts.Path)
	case HTML:
		err = r.writeHTML(ctx, out)
	case Changelog:
		r.writeChangelog(out)
	default:
		err = fmt.Errorf("unknown format %q", opts.Format)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

// oldCommand starts a workflow command in the older syntax, which a runner obeys anywhere in a line.
const oldCommand = "##["

func (r *Report) writeJSON(w io.Writer) error {
	var whole any = struct {
		Version int    `json:"version"`
		Notice  string `json:"notice,omitempty"`
		*Report
	}{1, r.notice(), r}
	if r.isLint {
		whole = struct {
			Version  int      `json:"version"`
			Findings []Change `json:"findings"`
		}{1, r.Lint}
	}
	data, err := json.Marshal(whole, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	_, err = w.Write(append(bytes.ReplaceAll(data, []byte(oldCommand), []byte(`#\u0023[`)), '\n'))
	return err
}

// maxShown is the most characters of one piece of a schema's text that a report for people shows.
const maxShown = 400

// plain is [escape] for a text that may be cut.
func plain(text string) string {
	shown := 0
	for i := range text {
		if shown++; shown > maxShown {
			return escape(text[:i]) + "…"
		}
	}
	return escape(text)
}

// escape makes a schema's text safe to show on one line: what is invisible, or steers a terminal,
// a log or the direction of writing, is spelled as in a Go string.
func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return strings.ReplaceAll(b.String(), oldCommand, `##\[`)
}
