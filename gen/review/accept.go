package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/input"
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
	// rule is that of the change for which [Report.UpdateAccepted] wrote the entry, from the comment above it. Otherwise it is empty.
	rule string
}

// writtenFor returns the rule in a comment as [Report.UpdateAccepted] writes it, or "".
func writtenFor(line string) string {
	if words := strings.Fields(line); len(words) > 2 && words[0] == "#" && slices.Contains(Rules(), words[1]) {
		return words[1]
	}
	return ""
}

// ParseAccepted reads an accept list: "ID REASON" or "ID:LEVEL REASON" on each line, "#" before a
// comment, and optionally "version 1" or "version 2" before the first entry. Errors call the list name.
func ParseAccepted(name string, data []byte) ([]Acceptance, error) {
	if err := input.List.Check(name, int64(len(data))); err != nil {
		return nil, err
	}
	text, err := input.Text(data)
	if err != nil {
		return nil, fmt.Errorf("%s:1:1: an accept list %w", name, err)
	}
	var list []Acceptance
	var errs []error
	lineOf, isVersion1 := map[string]int{}, true
	number, above, line := 0, "", ""
	for next := range strings.Lines(text) {
		if number, above, line = number+1, line, next; len(errs) == input.MaxProblems {
			break
		}
		fail := func(format string, args ...any) {
			errs = append(errs, fmt.Errorf("%s:%d:1: %s", name, number, fmt.Sprintf(format, args...)))
		}
		words := strings.Fields(line)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		id, level, hasLevel := strings.Cut(words[0], ":")
		switch reason := strings.Join(words[1:], " "); {
		case words[0] == "version" && len(list) == 0:
			if isVersion1 = reason == "1"; !isVersion1 && reason != acceptVersion {
				return nil, fmt.Errorf("%s:%d:1: the list has version %q, and this sdkforge reads versions 1 and %s", name, number, reason, acceptVersion)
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
			entry := Acceptance{ID: id, Reason: reason, Line: number, Level: Level(level), isVersion1: isVersion1 && !hasLevel}
			if hasLevel {
				entry.rule = writtenFor(above)
			}
			list, lineOf[id] = append(list, entry), number
		}
	}
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	return list, nil
}

// Accept marks the listed changes as accepted. It adds to r.Unmatched the entries that match
// none, and that would match none in the languages that this review leaves out.
func (r *Report) Accept(list []Acceptance) {
	matches := r.matcher()
	for _, entry := range list {
		changes := matches(entry)
		if len(changes) == 0 && !entry.Merged && !r.mayMatchUnseen(entry) {
			r.Unmatched = append(r.Unmatched, entry)
		}
		for _, c := range changes {
			switch {
			case c.Accepted:
			case entry.isForOtherSide(c):
				c.WrittenFor = entry.rule
			case entry.Level != "" && c.Impact.Worst().rank() > entry.Level.rank():
				c.Outgrown = entry.Level
			default:
				c.Accepted, c.Reason, c.Outgrown, c.WrittenFor = true, entry.Reason, "", ""
			}
		}
	}
	r.applyGate()
}

// isForOtherSide reports an entry that was written for an edit to a property's input, where the change is one to its output,
// or the other way round. The two have one id, though an output that is now always there does not excuse an input that is now required.
func (a Acceptance) isForOtherSide(c *Change) bool {
	return c.hasSides && a.rule != "" && a.rule != c.Rule
}

// mayMatchUnseen reports whether an entry may be for a change that this review could not see.
func (r *Report) mayMatchUnseen(entry Acceptance) bool {
	switch s, isForLint := r.sdks, slices.Contains(LintRules(), entry.rule); {
	// The review and the lint share a list, and each leaves the other's entries alone.
	case r.isLint:
		return !isForLint
	case isForLint || r.standing != nil && r.standing()[entry.ID]:
		return true
	case r.Baseline == baselineInvalid || s != nil && len(s.refusals) > 0:
		return true
	case s == nil || len(s.leftOut()) == 0:
		return false
	case s.elsewhere == nil:
		s.elsewhere = s.reviewLeftOut()
	}
	return r.sdks.elsewhere(entry)
}

// reviewLeftOut reviews the change in the other languages, and returns the test of whether an entry may match there.
func (s *sdks) reviewLeftOut() func(Acceptance) bool {
	before, after := s.before, s.after
	before.Options.Languages, after.Options.Languages = s.leftOut(), s.leftOut()
	other, err := buildSDKs(before, after, false)
	if err != nil || other.oldErr != nil {
		_, noneShips := errors.AsType[schema.Diagnostics](err)
		return func(Acceptance) bool { return !noneShips }
	}
	matches := other.report().matcher()
	return func(entry Acceptance) bool { return len(matches(entry)) > 0 }
}

// matcher returns a function that finds the changes of an entry.
func (r *Report) matcher() func(Acceptance) []*Change {
	byID, byOtherID, byFormerID := map[string][]*Change{}, map[string][]*Change{}, map[string][]*Change{}
	for c := range r.findings {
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
