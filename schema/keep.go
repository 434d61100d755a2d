package schema

import (
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

const keepVersion = "1"

const keepHeading = `# The SDKs keep these shapes and names as they were released. "sdkforge review --fix" adds them.
# A major release can drop them all.
version ` + keepVersion + "\n\n"

// A Keep is a keep file: the shapes and names that the SDKs hold as they were released,
// though the schema alone would now give others. docs/keep-file.md describes the format.
type Keep struct {
	// Entries are in the order of the file.
	Entries []Kept

	src *source
}

// A Kept is one entry of a keep file. It has either a Property, or a Language and a Name.
type Kept struct {
	// Kind is "resource", "function" or "type", since one token can name one of each.
	Kind, Token string
	// Property is an output that stays optional.
	Property string
	// Name is the one that the definition goes on having in the language.
	Language, Name string
	Pos            Pos
}

// String returns the entry's line.
func (k Kept) String() string {
	if k.Property != "" {
		return strings.Join([]string{"optional", k.Kind, k.Token, k.Property}, " ")
	}
	return strings.Join([]string{"name", k.Kind, k.Token, k.Language, k.Name}, " ")
}

// ParseKeep reads a keep file. Diagnostics call it name. The error is a [Diagnostics].
func ParseKeep(name string, data []byte) (*Keep, error) {
	if err := input.List.Check("the keep file", int64(len(data))); err != nil {
		return nil, fileError(name, err.Error(), "")
	}
	text, err := input.Text(data)
	if err != nil {
		return nil, fileError(name, "a keep file "+err.Error(), "")
	}
	k := &Keep{src: &source{name: name, text: text}}
	var problems Diagnostics
	named := map[Kept]Kept{}
	offset, hasVersion := 0, false
	for line := range strings.Lines(text) {
		words, pos := strings.Fields(line), k.src.pos(offset)
		switch offset += len(line); {
		case len(problems) == input.MaxProblems:
			return nil, problems
		case len(words) == 0 || words[0][0] == '#':
		case words[0] == "version" && len(words) > 1 && words[1] != keepVersion:
			problems.Errorf(pos, "the keep file has version %.20q, and this sdkforge reads version %s", words[1], keepVersion).Hint = "upgrade sdkforge"
			return nil, problems
		case words[0] == "version" && len(words) > 1:
			hasVersion = true
		case !hasVersion:
			problems.Errorf(pos, `a keep file starts with "version %s"`, keepVersion)
			return nil, problems
		default:
			entry, ok := parseKept(words, pos, &problems)
			subject := Kept{Kind: entry.Kind, Token: entry.Token, Language: entry.Language}
			if first, twice := named[subject]; ok && twice && entry.Name != "" && first.Name != entry.Name {
				problems.Errorf(pos, "%s cannot keep two names in %s", entry.Token, entry.Language).Related = first.Pos
			} else if ok {
				k.Entries, named[subject] = append(k.Entries, entry), entry
			}
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return k, nil
}

func parseKept(words []string, pos Pos, problems *Diagnostics) (k Kept, ok bool) {
	length := map[string]int{"optional": 4, "name": 5}[words[0]]
	switch {
	case strings.Trim(words[0], "<=>|") == "":
		problems.Errorf(pos, "a merge has left a conflict here").Hint = "delete the marks, and keep the entries of both sides"
	case length == 0 || len(words) < length || len(words) > length && words[length][0] != '#':
		problems.Errorf(pos, "this is not an entry of a keep file").Hint = `write "optional KIND TOKEN PROPERTY" or "name KIND TOKEN LANGUAGE NAME"`
	case !slices.Contains([]string{"resource", "function", "type"}, words[1]):
		problems.Errorf(pos, "%.40q is not a kind of definition", words[1]).Hint = "choose from resource, function, type"
	case words[0] == "optional":
		return Kept{Kind: words[1], Token: words[2], Property: words[3], Pos: pos}, true
	case !token.IsIdentifier(words[4]) || !token.IsExported(words[4]):
		problems.Errorf(pos, "%.40q is not a name that starts with a capital letter", words[4])
	default:
		return Kept{Kind: words[1], Token: words[2], Language: words[3], Name: words[4], Pos: pos}, true
	}
	return Kept{}, false
}

// Text returns the keep file, which may be the zero value, with more entries. Each goes where it keeps the file sorted,
// and not between an entry and the comment above that. All other lines stay as they are.
func (k *Keep) Text(more ...Kept) []byte {
	text, listed := keepHeading, map[string]bool{}
	if k.src != nil && strings.TrimSpace(k.src.text) != "" {
		text = k.src.text
	}
	newline := "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	for _, entry := range k.Entries {
		listed[entry.String()] = true
	}
	var added []string
	for _, entry := range more {
		if line := entry.String(); !listed[line] {
			added, listed[line] = append(added, line), true
		}
	}
	slices.Sort(added)

	var out, comments []byte
	hasVersion := false
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if line = strings.TrimRight(line, "\r\n") + newline; len(words) > 0 && words[0][0] == '#' {
			comments = append(comments, line...)
			continue
		}
		hasVersion = hasVersion || len(words) > 0
		for len(words) > 0 && words[0] != "version" && len(added) > 0 && added[0] < strings.Join(words, " ") {
			out, added = fmt.Append(out, added[0], newline), added[1:]
		}
		out, comments = append(append(out, comments...), line...), nil
	}
	if out = append(out, comments...); !hasVersion {
		added = slices.Insert(added, 0, "version "+keepVersion, "")
	}
	for _, line := range added {
		out = fmt.Append(out, line, newline)
	}
	return out
}

func (k *Keep) entries() []Kept {
	if k == nil {
		return nil
	}
	return k.Entries
}
