package main

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/internal/revision"
	"github.com/sdkforge/sdkforge/gen/review"
)

// copies is the flag --also, which saves a pipeline from reviewing once for each format.
type copies []struct{ format, file string }

func (c *copies) String() string { return "" }
func (c *copies) Type() string   { return "string" }

func (c *copies) Set(value string) error {
	format, file, _ := strings.Cut(value, "=")
	if file == "" {
		return errors.New("write it as FORMAT=FILE")
	}
	*c = append(*c, copies{{format, file}}...)
	return (&choice{choices: reviewFormats}).Set(format)
}

// print writes the report to standard output, and to the files of --also.
func (r *reviewer) print(ctx context.Context, report *review.Report, newArg string) error {
	write := func(w io.Writer, format string, color bool) error {
		opts := review.WriteOptions{Format: review.Format(format), Color: color}
		if opts.Format == review.GitHub {
			opts.Path = revision.PathFromRoot(ctx, newArg)
		}
		return report.Write(ctx, w, opts)
	}
	for _, c := range r.copies {
		var text bytes.Buffer
		if err := write(&text, c.format, false); err != nil {
			return err
		}
		if err := os.WriteFile(c.file, text.Bytes(), 0o666); err != nil {
			return err
		}
	}
	return write(os.Stdout, r.format.value, wantsColor(os.Stdout))
}
