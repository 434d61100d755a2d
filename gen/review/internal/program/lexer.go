package program

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkforge/sdkforge/schema/input"
)

// A kind says what a node is.
type kind uint8

const (
	word kind = iota + 1
	number
	text
	mark
	// A group is a pair of brackets, an indented block or a whole file.
	group
)

// A node is a token, or a group of them. Comments leave none.
type node struct {
	kind kind
	// text is a word or a mark, what stands between a string's quotes, or a group's opening bracket.
	text string
	line int
	// startsLine and isTight say that a line break, or no space at all, comes before it.
	startsLine, isTight bool
	// hasStatements marks a group that holds a semicolon.
	hasStatements bool
	// inner holds a group's nodes, or a group for each piece of code in a string.
	inner  []*node
	parent *node
	// index is its place in the parent, and order its place in the file.
	index, order int
	// end is the index at which the expression that starts here ends, or 0 until that is known.
	end int
}

// The texts of the groups that have no bracket.
const (
	indented = "block"
	inString = "${"
)

// maxDepth is far more than people nest, and keeps every walk's stack small.
const maxDepth = 500

// maxNodes is the limit for a whole program, which is in memory at once. 70,000 lines have about a million.
const maxNodes = 10_000_000

// maxSignature is how many nodes are searched for the body that follows a function's parameters.
const maxSignature = 200

var (
	errTooDeep = fmt.Errorf("its brackets are nested more deeply than the limit of %d", maxDepth)
	errTooLong = fmt.Errorf("with it, the program has more than the limit of %d million tokens", maxNodes/1_000_000)
)

// A lexer makes the nodes of one source. It takes any text, and makes what it can of one that is not well formed.
type lexer struct {
	*dialect
	source         string
	at, line       int
	lineStart      int
	order, depth   int
	spaced, broken bool
	// room is how many nodes it may make.
	room int
	err  error
}

// lex takes the nodes that it makes from room.
func (d *dialect) lex(source string, room *int) (*node, error) {
	l, root := &lexer{dialect: d, source: input.Lines(source), line: 1, broken: true, room: *room}, &node{kind: group}
	for l.at < len(l.source) {
		l.fill(root, 0, 0)
	}
	*room -= l.order
	return root, l.err
}

func (l *lexer) add(parent *node, k kind, spelled string) *node {
	if l.order++; l.order > l.room {
		l.err = errTooLong
	}
	n := &node{kind: k, text: spelled, line: l.line, startsLine: l.broken, isTight: !l.spaced, parent: parent, index: len(parent.inner), order: l.order}
	parent.hasStatements = parent.hasStatements || k == mark && spelled == ";"
	parent.inner, l.spaced, l.broken = append(parent.inner, n), false, false
	return n
}

func (l *lexer) rest() string { return l.source[l.at:] }

// advance passes over n bytes.
func (l *lexer) advance(n int) {
	for end := min(l.at+n, len(l.source)); l.at < end; l.at++ {
		if l.source[l.at] == '\n' {
			l.line, l.lineStart = l.line+1, l.at+1
		}
	}
}

// skip passes over white space and comments.
func (l *lexer) skip() {
	for rest := l.rest(); rest != ""; rest = l.rest() {
		n := 0
		switch r, size := utf8.DecodeRuneInString(rest); {
		case strings.HasPrefix(rest, "\\\n"), strings.HasPrefix(rest, "\\\r\n"):
			l.advance(strings.IndexByte(rest, '\n') + 1)
			continue
		case unicode.IsSpace(r):
			n = size
		case l.hashComments && r == '#', l.slashComments && strings.HasPrefix(rest, "//"):
			if n = strings.IndexAny(rest, "\r\n"); n < 0 {
				n = len(rest)
			}
		case l.slashComments && strings.HasPrefix(rest, "/*"):
			comment, _, _ := strings.Cut(rest[2:], "*/")
			n = len(comment) + 4
		default:
			return
		}
		line := l.line
		l.advance(n)
		l.spaced, l.broken = true, l.broken || l.line > line
	}
}

var (
	closers = map[byte]byte{'(': ')', '[': ']', '{': '}'}
	marks   = []string{"===", "!==", "...", "=>", "->", "?.", "??", ":=", "==", "!=", "<=", ">=", "+=", "-=", "**", "&&", "||", "::"}
	// typeArguments tells the "<" of List<Box> from that of a comparison, as far as a line can.
	typeArguments = regexp.MustCompile(`^<[\w\s,.?|\[\]]*(<[\w\s,.?|\[\]<>]*>[\w\s,.?|\[\]]*)?>`)
	regexpLiteral = regexp.MustCompile(`^/(\\.|\[(\\.|[^\]\n])*\]|[^/\n\\\[])+/`)
)

// fill reads nodes into a group up to its closer or, in a block, up to a line that starts left of its column.
func (l *lexer) fill(g *node, closer byte, column int) {
	if l.depth++; l.depth > maxDepth {
		l.err = errTooDeep
	}
	defer func() { l.depth-- }()
	for l.skip(); l.at < len(l.source); l.skip() {
		if l.err != nil {
			l.at = len(l.source)
			return
		}
		rest, last := l.rest(), cursor{g, len(g.inner) - 1}
		if here := l.at - l.lineStart; l.indents && closer == 0 && l.broken && here < column {
			return
		} else if l.indents && closer == 0 && l.broken && here > column && last.is(":") {
			l.fill(l.add(g, group, indented), 0, here)
			l.broken = true
			continue
		}
		c := rest[0]
		switch quote := l.opening(rest); {
		case c == closer && closer != 0:
			l.advance(1)
			l.spaced, l.broken = false, false
			return
		case closers[c] != 0:
			l.advance(1)
			l.fill(l.add(g, group, rest[:1]), closers[c], 0)
		case c == '<' && l.hasGenerics && !l.spaced && last.kind() == word && typeArguments.MatchString(rest[:min(len(rest), 300)]):
			l.advance(1)
			l.fill(l.add(g, group, "<"), '>', 0)
		case quote != nil:
			l.text(l.add(g, text, ""), quote[1], quote[2])
		case c == '/' && l.hasRegexps && (last.kind() == 0 || last.kind() == mark || last.is("return")) && regexpLiteral.MatchString(rest[:min(len(rest), 2000)]):
			l.add(g, number, "")
			l.advance(len(regexpLiteral.FindString(rest[:min(len(rest), 2000)])))
		default:
			l.token(g, rest)
		}
	}
}

// opening returns the match of [dialect.quote], or nil.
func (l *lexer) opening(rest string) []string {
	if start := rest[:min(len(rest), 12)]; strings.ContainsAny(start[:min(len(start), 5)], "\"'`") {
		return l.quote.FindStringSubmatch(start)
	}
	return nil
}

func (l *lexer) token(g *node, rest string) {
	k, n := word, strings.IndexFunc(rest, func(r rune) bool { return r != '_' && r != '$' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	switch {
	case n < 0:
		n = len(rest)
	case '0' <= rest[0] && rest[0] <= '9':
		k, n = number, len(rest)-len(strings.TrimLeft(rest[n:], "0123456789."))
	case n > 0:
	case rest[0] == '@' && l.typeFirst:
		l.advance(1) // It lets C# use a keyword as a name.
		return
	default:
		_, n = utf8.DecodeRuneInString(rest)
		if k = mark; slices.ContainsFunc(marks, func(m string) bool { return strings.HasPrefix(rest, m) }) {
			n = len(marks[slices.IndexFunc(marks, func(m string) bool { return strings.HasPrefix(rest, m) })])
		}
	}
	l.add(g, k, rest[:n])
	l.advance(n)
}

// text reads a string, and the code inside it.
func (l *lexer) text(n *node, prefix, quotes string) {
	isVerbatim := strings.Contains(prefix, "@")
	if isVerbatim {
		quotes = `"`
	}
	l.advance(len(prefix) + len(quotes))
	isRaw := isVerbatim || quotes == "`" && l.isNominal || len(quotes) > 1 && l.hashComments && l.slashComments
	hasLines, code := isVerbatim || len(quotes) > 1 || quotes == "`", ""
	if quotes == "`" && !l.isNominal {
		code = "${"
	} else if strings.ContainsAny(prefix, "fFtT$") {
		code = strings.Repeat("{", max(strings.Count(prefix, "$"), 1))
	}
	start := l.at
	for rest := l.rest(); rest != ""; rest = l.rest() {
		switch {
		case rest[0] == '\\' && !isRaw, isVerbatim && strings.HasPrefix(rest, `""`), code == "{" && strings.HasPrefix(rest, "{{"):
			l.advance(2)
		case strings.HasPrefix(rest, quotes):
			n.text = l.source[start:l.at]
			l.advance(len(quotes))
			l.spaced, l.broken = false, false
			return
		case rest[0] == '\n' && !hasLines:
			return
		case code != "" && strings.HasPrefix(rest, code):
			l.advance(len(code))
			l.fill(l.add(n, group, inString), '}', 0)
		default:
			l.advance(1)
		}
	}
}
