package review

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/lang"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
)

// maxRepeats is the most resources and functions under which release notes repeat a change to a type that they share.
const maxRepeats = 3

// A changelog prints release notes. They are for the SDKs' users, so they list every change whatever the gate says.
type changelog struct {
	io.Writer
	// newNames lead from the subject of a renamed property to the change that adds it under its new name.
	newNames map[string]Change
}

func (r *Report) writeChangelog(w io.Writer) {
	log := changelog{w, map[string]Change{}}
	isBreaking := map[string]bool{}
	for _, c := range r.Changes {
		if c.RenamedFrom != "" {
			log.newNames[c.Token+"."+c.RenamedFrom] = c
		} else if c.RenamedTo != "" {
			isBreaking[c.subject()] = c.Impact.Worst() == Breaks
		}
	}
	var breaks, mayBreak, deprecations, additions, others []Change
	for _, c := range r.Changes {
		list := &others
		switch worst := c.Impact.Worst(); {
		case c.RenamedFrom != "" && worst != None && isBreaking[c.Token+"."+c.RenamedFrom]:
			continue // The old name's entry stands for both.
		case worst == Breaks:
			list = &breaks
		case worst == MayBreak:
			list = &mayBreak
		case c.Kind == rules.Deprecation.String():
			list = &deprecations
		case c.Kind == rules.Addition.String():
			list = &additions
		}
		*list = append(*list, c)
	}

	fmt.Fprintf(w, "# Changes to %s\n", code(r.Package))
	if notice := r.notice(); notice != "" {
		fmt.Fprintf(w, "\n> **%s**\n", notice)
	} else if len(r.Changes) == 0 {
		fmt.Fprint(w, "\nNothing that a program or a stack can notice has changed.\n")
	}
	log.section("Breaking changes", breaks, log.harmful)
	log.section("Changes that may break some programs", mayBreak, log.harmful)
	log.section("Deprecations", deprecations, log.list)
	log.section("Additions", additions, log.list)
	log.section("Other changes", others, log.list)
	fmt.Fprint(w, r.markdownNotChecked())
}

func (log changelog) section(title string, changes []Change, write func([]Change)) {
	if len(changes) > 0 {
		fmt.Fprintf(log, "\n## %s\n", title)
		write(changes)
	}
}

// A heading is what a part of the notes is about. Those of a lower rank come first.
type heading struct {
	rank int
	text string
}

// headings returns those under which users look for a change: they know resources and functions, and seldom a type's name.
func headings(c Change) []heading {
	tokens := c.Reaches
	switch {
	case len(tokens) > maxRepeats:
		return []heading{{2, "Types that many resources share"}}
	case len(tokens) == 0:
		tokens = []string{c.Token}
	}
	var list []heading
	for _, token := range tokens {
		h := heading{1, code(shortName(token))}
		if token == "config" || strings.HasPrefix(token, "pulumi:providers:") {
			h = heading{0, "The package and its configuration"}
		}
		if !slices.Contains(list, h) {
			list = append(list, h)
		}
	}
	return list
}

func (log changelog) harmful(changes []Change) {
	under := map[heading][]Change{}
	for _, c := range changes {
		for _, h := range headings(c) {
			under[h] = append(under[h], c)
		}
	}
	for _, h := range slices.SortedFunc(maps.Keys(under), func(a, b heading) int { return cmp.Or(a.rank-b.rank, cmp.Compare(a.text, b.text)) }) {
		fmt.Fprintf(log, "\n### %s\n\n", h.text)
		for _, c := range under[h] {
			log.entry(c)
		}
	}
}

func (log changelog) entry(c Change) {
	added, isRenamed := log.newNames[c.subject()]
	subject := code(c.shortSubject()) + ": "
	if c.Property == "" && strings.HasPrefix(c.Token, "pulumi:providers:") {
		subject = ""
	}
	if isRenamed {
		fmt.Fprintf(log, "- %sRemoved. %s seems to take its place.", subject, code(c.RenamedTo))
	} else {
		fmt.Fprintf(log, "- %s%s%s.%s", subject, c.Summary, c.detail(code), spaced(c.Upgrade))
	}
	if c.Deprecation != "" {
		fmt.Fprintf(log, " It was deprecated: %s", code(c.Deprecation))
	}
	fmt.Fprintln(log)
	log.reason(c)
	if len(c.Reaches) > maxRepeats {
		fmt.Fprintf(log, "  - Used by %s.\n", some(c.Reaches, func(token string) string { return code(shortName(token)) }))
	}
	for _, language := range lang.All {
		if level := c.Impact.Of(language.Name); level != Breaks && level != MayBreak {
			continue
		}
		d, shown := c.declaration(language.Name)
		if successor, ok := added.declaration(language.Name); ok && shown {
			d.NewName, d.Also = successor.Name, nil
		}
		if shown {
			fmt.Fprintf(log, "  - %s: %s\n", language.Title, instruction(c, d))
		} else {
			fmt.Fprintf(log, "  - %s: %s\n", language.Title, cmp.Or(c.Upgrade, "Programs can be affected, though no declaration changes."))
		}
	}
	if c.Risk != "" {
		fmt.Fprintf(log, "  - Deployed resources: %s\n", c.Risk)
	}
}

// reason prints the one that the accept list gives for a change, if any.
func (log changelog) reason(c Change) {
	if c.Reason != "" {
		fmt.Fprintf(log, "  - Why: %s\n", code(c.Reason))
	}
}

func (c Change) declaration(language string) (Declaration, bool) {
	if i := slices.IndexFunc(c.Declarations, func(d Declaration) bool { return d.Language == language }); i >= 0 {
		return c.Declarations[i], true
	}
	return Declaration{}, false
}

// instruction says what to do about a declaration in a program that uses it.
func instruction(c Change, d Declaration) string {
	switch {
	case d.Also != nil:
		return instruction(c, *d.Also)
	case d.NewName != "":
		return fmt.Sprintf("Replace %s with %s.%s", code(d.Name), code(d.NewName), spaced(d.Upgrade))
	case d.After == "":
		return fmt.Sprintf("Remove uses of %s.%s", code(d.Name), spaced(d.Upgrade))
	case d.Before == "" && c.Rule == rules.ValueAdded.Name:
		return fmt.Sprintf("Handle %s where you match every value.%s", code(d.Name), spaced(d.Upgrade))
	case d.Before == "":
		return fmt.Sprintf("Give a value to the new %s.%s", code(d.After), spaced(d.Upgrade))
	default:
		return fmt.Sprintf("%s is now %s.%s", code(d.Before), code(d.After), spaced(d.Upgrade))
	}
}

// spaced returns a sentence, which may be empty, ready to follow another.
func spaced(sentence string) string { return strings.TrimRight(" "+sentence, " ") }

// list gives harmless changes a line each.
func (log changelog) list(changes []Change) {
	fmt.Fprintln(log)
	for _, kind := range groupBy(changes, func(c Change) string { return c.Summary }) {
		for _, c := range kind.Changes {
			fmt.Fprintf(log, "- %s: %s%s\n", c.Summary, code(c.shortSubject()), c.detail(code))
			log.reason(c)
		}
	}
}
