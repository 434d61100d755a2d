// Package outline finds what a hand-written file exports, without a compiler. It knows a language
// only by its comments, strings and blocks, and by the way in which a declaration starts.
package outline

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// An Outline is what a review can tell of one source file.
type Outline struct {
	Exports []Export
	// Code is the file without its comments and its layout.
	Code string
}

// An Export is one declaration. Overloads have one Name.
type Export struct {
	// Name leads to it from the package's root.
	Name string
	// Head is the declaration on one line, without its body or its value.
	Head string
}

// A Syntax is one language, as far as an outline needs it.
type Syntax struct {
	// Comment and Text are the regular expressions for comments and for strings.
	Comment, Text string
	// Indents says that a block is indented, and not in braces.
	Indents bool
	// LinesEnd says that a statement needs no semicolon at the end of its line.
	LinesEnd bool
	// Declares looks at the head of a statement, whose tokens stand apart by one space.
	// parent is the head of the block that it is in, or "".
	Declares func(head, parent string) Declared

	once   sync.Once
	tokens *regexp.Regexp
}

// Declared is what one statement gives to programs.
type Declared struct {
	Names []string
	// Opens says that its block declares members.
	Opens bool
	// Scope is the name of a package or a namespace that holds its block or, if it has none, the rest of the file.
	Scope string
}

// Read outlines a file. scope stands before its names, and may be empty.
func (s *Syntax) Read(scope string, source []byte) *Outline {
	statements := (&splitter{Syntax: s, tokens: s.scan(string(source))}).block(0)
	o := &Outline{Code: spell(statements)}
	s.collect(o, statements, scope, "")
	return o
}

func (s *Syntax) collect(o *Outline, statements []statement, scope, parent string) {
	within := func(name string) string { return strings.TrimPrefix(scope+"."+name, ".") }
	for _, st := range statements {
		head := strings.TrimSuffix(strings.Join(st.head, " "), " ,")
		switch d := s.Declares(head, parent); {
		case d.Scope != "" && st.block == nil:
			scope = within(d.Scope)
		case d.Scope != "":
			s.collect(o, st.block, within(d.Scope), "")
		default:
			for _, name := range d.Names {
				shown := tight.Replace(head)
				if len(d.Names) > 1 {
					shown = name // The others in a list may come and go.
				}
				o.Exports = append(o.Exports, Export{within(name), shown})
				members := st.block
				if slices.Contains(st.head, "enum") && !s.Indents {
					members = o.addValues(members, within(name), s.LinesEnd)
				}
				if d.Opens {
					s.collect(o, members, within(name), head)
				}
			}
		}
	}
}

// addValues adds the members of an enum, which stand between commas, and returns the statements that follow them.
// They are its first statement or, where a line ends one, all.
func (o *Outline) addValues(block []statement, enum string, linesEnd bool) []statement {
	count := min(len(block), 1)
	if linesEnd {
		count = len(block)
	}
	for _, st := range block[:count] {
		last, open := ",", 0
		for _, text := range slices.Concat(st.head, st.value) {
			if last == "," && open == 0 {
				o.Exports = append(o.Exports, Export{enum + "." + text, text})
			}
			last, open = text, open+strings.Count(text[:1], "(")-strings.Count(text[:1], ")")
		}
	}
	return block[count:]
}

// TakesMore reports whether a function's head is another's with more parameters at the end, all of which a call may leave out.
func TakesMore(before, after string) bool {
	same := 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	added, endsAlike := strings.CutSuffix(after[same:], before[same:])
	if !endsAlike || !strings.HasPrefix(before[same:], ")") || !strings.HasPrefix(added, ", ") && !strings.HasSuffix(before[:same], "(") {
		return false
	}
	return !slices.ContainsFunc(strings.Split(strings.TrimPrefix(added, ", "), ", "), func(parameter string) bool {
		return !strings.Contains(parameter, "?:") && !strings.Contains(parameter, " = ") && parameter != "*" && !strings.HasPrefix(parameter, "* ")
	})
}

// tight takes out the spaces that nobody writes.
var tight = strings.NewReplacer(" ( )", "()", " ( ", "(", " )", ")", " [ ]", "[]", " [ ", "[", " ]", "]", " < ", "<", " >", ">", " . ", ".", " ,", ",", " ? :", "?:", " :", ":")

// spell leaves out commas, which like semicolons come and go with the layout.
func spell(statements []statement) string {
	var b strings.Builder
	for _, st := range statements {
		for _, text := range slices.Concat(st.head, st.value) {
			if text != "," {
				b.WriteString(text + " ")
			}
		}
		if st.block != nil {
			b.WriteString("{ " + spell(st.block) + "} ")
		}
	}
	return b.String()
}

// Find returns the words that the groups of a pattern capture in a text, or nil if it does not match.
func Find(pattern, text string) []string {
	compiled, known := patterns.Load(pattern)
	if !known {
		compiled, _ = patterns.LoadOrStore(pattern, regexp.MustCompile(strings.ReplaceAll(pattern, "NAME", word)))
	}
	groups := compiled.(*regexp.Regexp).FindStringSubmatch(text)
	if groups == nil {
		return nil
	}
	return slices.DeleteFunc(groups[1:], func(group string) bool { return group == "" })
}

// Has reports whether a text has one of some words, which stand between bars.
func Has(words, text string) bool { return Find(`\b(?:`+words+`)\b`, text) != nil }

// patterns are compiled when they are first needed, since most runs outline nothing.
var patterns sync.Map

// word matches an identifier. In a pattern for [Find] it is written NAME.
const word = `[\pL_$][\pL\pN_$]*`

// MemberName returns the name that the head of a field, a property or a method declares in Java or C#.
func MemberName(head string) []string {
	if names := Find(`\b(?:class|interface|struct|enum|record)(?: class| struct)? (NAME)`, head); names != nil {
		return names
	}
	return Find(`(NAME) (?:< [^(]* > )?\(|(NAME)$`, head)
}
