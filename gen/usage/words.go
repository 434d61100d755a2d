package usage

import (
	"iter"
	"maps"
	"strings"
	"unicode"
)

// words holds the identifiers of some sources, and whatever else in them looks like one.
type words struct {
	exact map[string]bool
	// lower has them in lower case, for modules, whose folder and namespace can differ in case.
	lower map[string]bool
	// imported has those on the lines that import something.
	imported map[string]bool
}

func newWords() words { return words{map[string]bool{}, map[string]bool{}, map[string]bool{}} }

func split(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (w words) add(text string) {
	for line := range strings.Lines(text) {
		imports := isImport(line)
		for word := range split(line) {
			// A word is copied so that it does not hold its whole file in memory.
			if !w.exact[word] {
				word = strings.Clone(word)
				w.exact[word], w.lower[strings.ToLower(word)] = true, true
			}
			if imports && !w.imported[word] {
				w.imported[strings.Clone(word)] = true
			}
		}
	}
}

func (w words) merge(other words) {
	maps.Copy(w.exact, other.exact)
	maps.Copy(w.lower, other.lower)
	maps.Copy(w.imported, other.imported)
}

// hasAll reports whether a set has every word of a name or a path.
func hasAll(set map[string]bool, path string) bool {
	for word := range split(path) {
		if !set[word] {
			return false
		}
	}
	return true
}

// spelled returns the words of a module's path, up to the first that the sources lack, and whether they lack none.
func (w words) spelled(module string) (start []string, whole bool) {
	for word := range split(strings.ToLower(module)) {
		if !w.lower[word] {
			return start, false
		}
		start = append(start, word)
	}
	return start, true
}
