package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// acceptVersion is the newest version of the accept list's format. Version 2 lets an id have a level.
// In a list of version 1, an id also stands for all that it stood for in the release that wrote such lists.
const acceptVersion = "2"

// An Acceptance is one entry of an accept list.
type Acceptance struct {
	ID     string `json:"id"`
	Reason string `json:"reason"`
	// Line is the entry's line in its list.
	Line int `json:"line"`
	// Level is the worst that the entry accepts. If it is empty, the entry accepts its change at any level.
	Level Level `json:"level,omitempty"`
	// Merged says that the entry's change may be part of the old schema already, so that it is no fault if it matches nothing.
	Merged bool `json:"-"`

	// isVersion1 says that the entry comes from a list of that version.
	isVersion1 bool
}

// ParseAccepted reads an accept list: "ID REASON" or "ID:LEVEL REASON" on each line, "#" before a
// comment, and optionally "version 1" or "version 2" before the first entry. Errors call the list name.
func ParseAccepted(name string, data []byte) ([]Acceptance, error) {
	if !utf8.Valid(data) {
		return nil, fmt.Errorf("%s:1:1: an accept list has to be UTF-8", name)
	}
	var list []Acceptance
	var errs []error
	lineOf, isVersion1 := map[string]int{}, true
	for i, line := range strings.Split(strings.TrimPrefix(string(data), "\uFEFF"), "\n") {
		fail := func(format string, args ...any) {
			errs = append(errs, fmt.Errorf("%s:%d:1: %s", name, i+1, fmt.Sprintf(format, args...)))
		}
		words := strings.Fields(line)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		id, level, hasLevel := strings.Cut(words[0], ":")
		switch reason := strings.Join(words[1:], " "); {
		case words[0] == "version" && len(list) == 0:
			if isVersion1 = reason == "1"; !isVersion1 && reason != acceptVersion {
				return nil, fmt.Errorf("%s:%d:1: the list has version %q, and this sdkforge reads versions 1 and %s", name, i+1, reason, acceptVersion)
			}
		case len(id) != rules.IDLength || strings.Trim(id, "0123456789abcdef") != "":
			fail("%.40q is not an id: a line holds the %d characters that the report shows, and then a reason", id, rules.IDLength)
		case hasLevel && !slices.Contains(harmLevels, Level(level)):
			fail("%.40q is not a level: after the id and a colon comes breaks, may-break or none", level)
		case reason == "":
			fail("%s needs a reason after it", id)
		case lineOf[id] != 0:
			fail("%s is already accepted on line %d", id, lineOf[id])
		default:
			list, lineOf[id] = append(list, Acceptance{ID: id, Reason: reason, Line: i + 1, Level: Level(level), isVersion1: isVersion1 && !hasLevel}), i+1
		}
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return list, nil
}

// Accept marks the listed changes as accepted, and adds the entries that match none to r.Unmatched.
func (r *Report) Accept(list []Acceptance) {
	matches := r.matcher()
	for _, entry := range list {
		changes := matches(entry)
		if len(changes) == 0 && !entry.Merged && r.Baseline != baselineInvalid {
			r.Unmatched = append(r.Unmatched, entry)
		}
		for _, c := range changes {
			if entry.covers(c) {
				c.Accepted, c.Reason, c.Outgrown = true, entry.Reason, ""
			} else if !c.Accepted {
				c.Outgrown = entry.Level
			}
		}
	}
	r.applyGate()
}

func (a Acceptance) covers(c *Change) bool {
	return a.Level == "" || c.Impact.Worst().rank() <= a.Level.rank()
}

// matcher returns a function that finds the changes of an entry.
func (r *Report) matcher() func(Acceptance) []*Change {
	byID, byOtherID, byFormerID := map[string][]*Change{}, map[string][]*Change{}, map[string][]*Change{}
	for i := range r.Changes {
		c := &r.Changes[i]
		byID[c.ID] = append(byID[c.ID], c)
		for _, id := range c.otherIDs {
			byOtherID[id] = append(byOtherID[id], c)
		}
		for _, id := range c.formerIDs {
			byFormerID[id] = append(byFormerID[id], c)
		}
	}
	return func(entry Acceptance) []*Change {
		switch {
		case entry.isVersion1:
			return slices.Concat(byID[entry.ID], byOtherID[entry.ID], byFormerID[entry.ID])
		case byID[entry.ID] != nil:
			return byID[entry.ID]
		default:
			return byOtherID[entry.ID]
		}
	}
}
