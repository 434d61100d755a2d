package review

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// acceptVersion is the version of the accept list's format, and of the way in which ids are derived.
const acceptVersion = "1"

// An Acceptance is one entry of an accept list.
type Acceptance struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
	// Line is the entry's line in its list.
	Line int `json:"line"`
}

// ParseAccepted reads an accept list: an id and a reason on each line, "#" before a comment, and
// optionally "version 1" before the first entry. Errors call the list name.
func ParseAccepted(name string, data []byte) ([]Acceptance, error) {
	if !utf8.Valid(data) {
		return nil, fmt.Errorf("%s:1:1: an accept list has to be UTF-8", name)
	}
	var list []Acceptance
	var errs []error
	lineOf := map[string]int{}
	for i, line := range strings.Split(strings.TrimPrefix(string(data), "\uFEFF"), "\n") {
		fail := func(format string, args ...any) {
			errs = append(errs, fmt.Errorf("%s:%d:1: %s", name, i+1, fmt.Sprintf(format, args...)))
		}
		words := strings.Fields(line)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		switch id, reason := words[0], strings.Join(words[1:], " "); {
		case id == "version" && len(list) == 0:
			if reason != acceptVersion {
				return nil, fmt.Errorf("%s:%d:1: the list has version %q, and this sdkforge reads version %s", name, i+1, reason, acceptVersion)
			}
		case len(id) != rules.IDLength || strings.Trim(id, "0123456789abcdef") != "":
			fail("%.40q is not an id: a line holds the %d characters that the report shows, and then a reason", id, rules.IDLength)
		case reason == "":
			fail("%s needs a reason after it", id)
		case lineOf[id] != 0:
			fail("%s is already accepted on line %d", id, lineOf[id])
		default:
			list, lineOf[id] = append(list, Acceptance{id, reason, i + 1}), i+1
		}
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return list, nil
}

// Accept marks the listed changes as accepted, and adds the entries that match none to r.Unmatched.
func (r *Report) Accept(list []Acceptance) {
	byID := make(map[string]*Change, len(r.Changes))
	for i := range r.Changes {
		byID[r.Changes[i].ID] = &r.Changes[i]
	}
	for _, entry := range list {
		if c := byID[entry.ID]; c != nil {
			c.Accepted, c.Reason = true, entry.Reason
		} else {
			r.Unmatched = append(r.Unmatched, entry)
		}
	}
}
