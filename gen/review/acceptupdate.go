package review

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// An AcceptUpdate is an accept list that has been brought up to date.
type AcceptUpdate struct {
	List []byte
	// Added counts the new entries, and Dropped are the ones that matched no change.
	Added   int
	Dropped []Acceptance
}

// UpdateAccepted returns an accept list with an entry for each change that would still fail the gate, which has the change's level
// and the given reason. With dropStale, the entries go that would be in [Report.Unmatched]. All other lines stay as they are,
// but UTF-16 becomes UTF-8. Errors call the list name. The report does not change: give the new list to [Report.Accept].
func (r *Report) UpdateAccepted(name string, data []byte, reason string, dropStale bool) (AcceptUpdate, error) {
	if reason = strings.Join(strings.Fields(strings.ToValidUTF8(reason, "?")), " "); reason == "" {
		return AcceptUpdate{}, errors.New("an accepted change needs a reason")
	}
	list, err := ParseAccepted(name, data)
	if err != nil {
		return AcceptUpdate{}, err
	}
	tried := *r
	tried.Changes, tried.Lint, tried.Unmatched = slices.Clone(r.Changes), slices.Clone(r.Lint), nil
	tried.Accept(list)

	update := AcceptUpdate{List: data}
	if dropStale {
		update.Dropped = tried.Unmatched
	}
	text := splitAcceptList(data)
	for _, entry := range update.Dropped {
		text.drop(entry)
	}
	byID := map[string]Acceptance{}
	for _, entry := range list {
		byID[entry.ID] = entry
	}
	var added []string
	for _, c := range tried.failures() {
		if outdated, ok := byID[c.ID]; ok {
			text.drop(outdated)
		}
		added = append(added, fmt.Sprintf("# %s %s", c.Rule, plain(c.subject())), fmt.Sprintf("%s:%s %s", c.ID, c.Impact.Worst(), reason))
		update.Added++
	}
	if len(added) > 0 {
		tried.renewIDs(text, list, byID)
	}
	if len(added)+len(update.Dropped) > 0 {
		update.List = []byte(text.join(added))
	}
	return update, nil
}

// renewIDs readies a list of version 1 to become one of version 2, where an id stands only for the change that has it today.
func (r *Report) renewIDs(text *acceptText, list []Acceptance, listed map[string]Acceptance) {
	matches := r.matcher()
	for _, entry := range list {
		changes, line := matches(entry), &text.lines[entry.Line-1]
		if !entry.isVersion1 || len(changes) == 0 {
			continue
		}
		if !slices.ContainsFunc(changes, func(c *Change) bool { return c.ID == entry.ID }) {
			*line = ""
		}
		for _, c := range changes {
			if _, taken := listed[c.ID]; !taken {
				listed[c.ID], *line = entry, c.ID+" "+entry.Reason+text.newline+*line
			}
		}
	}
}

// An acceptText is an accept list as it is written.
type acceptText struct {
	mark string // The byte order mark, if it has one.
	// lines keep their endings. One that is dropped becomes empty, so that the others keep their numbers.
	lines   []string
	newline string
}

// splitAcceptList takes a list that [ParseAccepted] has read.
func splitAcceptList(data []byte) *acceptText {
	decoded, _ := input.Text(data)
	text := &acceptText{lines: slices.Collect(strings.Lines(decoded)), newline: "\n"}
	if len(decoded) != len(data) {
		text.mark = "\uFEFF"
	}
	if strings.Contains(decoded, "\r\n") {
		text.newline = "\r\n"
	}
	return text
}

// drop removes an entry, with the comment above it if that is one that [Report.UpdateAccepted] wrote.
func (t *acceptText) drop(entry Acceptance) {
	if t.lines[entry.Line-1] = ""; entry.rule != "" {
		t.lines[entry.Line-2] = ""
	}
}

// join returns the list with more lines. Those need the newest version, which an earlier release then refuses by name.
func (t *acceptText) join(added []string) string {
	if len(added) == 0 {
		return t.mark + strings.Join(t.lines, "")
	}
	version := "version " + acceptVersion + t.newline
	declared := false
	for i, line := range t.lines {
		if words := strings.Fields(line); len(words) > 0 && words[0] == "version" {
			t.lines[i], declared = version, true
		}
	}
	text := strings.Join(t.lines, "")
	if !declared {
		text = version + text
	}
	return t.mark + strings.TrimRight(text, "\r\n") + t.newline + t.newline + strings.Join(added, t.newline) + t.newline
}
