package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/language"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/languages"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
	"github.com/sdkforge/sdkforge/schema/input"
)

// A leftOut is a case that cannot be compared. It cannot excuse a difference.
type leftOut struct {
	place string
	// schema is the end of the schema's path.
	schema    string
	languages []*language.Language
	check     parity.Check
	// message is text that the failure must contain, so that a new failure does not hide behind an old one.
	message string
	reason  string
}

func readLeftOut(path string) ([]leftOut, error) {
	if path == "" {
		return nil, nil
	}
	data, err := input.List.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, err := input.Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	var list []leftOut
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		place, fields := fmt.Sprintf("%s:%d", path, i+1), strings.Split(line, "\t")
		if len(fields) != 5 || slices.Contains(fields, "") {
			return nil, fmt.Errorf("%s: expected five fields between tabs: schema, languages, check, message, reason", place)
		}
		entry := leftOut{place: place, schema: fields[0], check: parity.Check(fields[2]), message: fields[3], reason: fields[4]}
		if entry.languages, err = languages.Choose(strings.Split(fields[1], ",")); err != nil {
			return nil, fmt.Errorf("%s: %w", place, err)
		}
		if entry.check != parity.API && entry.check != parity.Behaviour {
			return nil, fmt.Errorf("%s: the check must be %s or %s, not %q", place, parity.API, parity.Behaviour, entry.check)
		}
		list = append(list, entry)
	}
	return list, nil
}

func (l leftOut) covers(o parity.Outcome) bool {
	path, _ := filepath.Abs(o.Schema)
	return strings.HasSuffix(filepath.ToSlash(path), "/"+l.schema) && l.check == o.Check &&
		slices.ContainsFunc(l.languages, func(listed *language.Language) bool { return listed.Name == o.Language })
}
