package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/parity"
)

// A leftOut is a case that cannot be compared. It cannot excuse a difference.
type leftOut struct {
	place string
	// schema is the end of the schema's path.
	schema    string
	languages []string
	check     parity.Check
	// message is text that the failure must contain, so that a new failure does not hide behind an old one.
	message string
	reason  string
}

func readLeftOut(path string) ([]leftOut, error) {
	if path == "" {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var list []leftOut
	for i, line := range strings.Split(string(text), "\n") {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		place, fields := fmt.Sprintf("%s:%d", path, i+1), strings.Split(line, "\t")
		if len(fields) != 5 || slices.Contains(fields, "") {
			return nil, fmt.Errorf("%s: expected five fields between tabs: schema, languages, check, message, reason", place)
		}
		entry := leftOut{place, fields[0], strings.Split(fields[1], ","), parity.Check(fields[2]), fields[3], fields[4]}
		if _, err := chooseLanguages(entry.languages); err != nil {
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
	return strings.HasSuffix(filepath.ToSlash(path), "/"+l.schema) && slices.Contains(l.languages, o.Language) && l.check == o.Check
}
