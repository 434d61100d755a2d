package outline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/input"
)

// Escaped matches a character with a backslash. Outside a string it is in a regular expression, and opens no comment or string.
const Escaped = `\\\S`

type token struct {
	text string
	// indent is the token's column, from 1, if it is the first on its line. Otherwise it is 0.
	indent int
}

func (s *Syntax) scan(source string) (tokens []token) {
	s.once.Do(func() {
		s.tokens = regexp.MustCompile(`(` + s.Comment + `)|` + s.Text + `|` + Escaped + `|[\pL\pN_$]+|=>|->|\S`)
	})
	source = strings.ReplaceAll(input.Lines(input.Decode(source)), "\r\n", "\n")
	end := 0
	for _, at := range s.tokens.FindAllStringSubmatchIndex(source, -1) {
		if isComment := at[2] >= 0; isComment {
			continue
		}
		t, gap := token{text: source[at[0]:at[1]]}, source[end:at[0]]
		if i := strings.LastIndexByte(gap, '\n'); i >= 0 || end == 0 {
			t.indent = len(gap) - i
		}
		tokens, end = append(tokens, t), at[1]
	}
	return tokens
}

// A statement is a head, which may be followed by a value from "=" or "=>" on, and by a block.
type statement struct {
	head, value []string
	block       []statement
}

// maxDepth bounds the blocks inside blocks. Deeper ones are taken for a part of their statement.
const maxDepth = 100

type splitter struct {
	*Syntax
	tokens []token
	depth  int
}

// block reads statements up to a closing brace, or up to a line that is indented no further than outer.
func (s *splitter) block(outer int) []statement {
	statements := []statement{}
	for s.depth++; len(s.tokens) > 0 && (!s.Indents || s.tokens[0].indent == 0 || s.tokens[0].indent > outer); {
		if !s.Indents && s.tokens[0].text == "}" {
			if s.tokens = s.tokens[1:]; s.depth > 1 {
				break
			}
		} else if st := s.statement(); len(st.head)+len(st.value)+len(st.block) > 0 {
			statements = append(statements, st)
		}
	}
	s.depth--
	return statements
}

func (s *splitter) statement() (st statement) {
	into, indent, open, last := &st.head, s.tokens[0].indent, 0, ""
	for ; len(s.tokens) > 0; s.tokens = s.tokens[1:] {
		t := s.tokens[0]
		switch outside := open == 0; {
		case outside && last != "" && s.endsLine(last, t), outside && t.text == "}" && !s.Indents:
			if s.Indents && last == ":" && s.depth < maxDepth {
				st.block = s.block(indent)
			}
			return st
		case outside && t.text == ";":
			s.tokens = s.tokens[1:]
			return st
		case outside && t.text == "{" && !s.Indents && s.depth < maxDepth && !slices.Contains(beforeLiteral, last):
			s.tokens = s.tokens[1:]
			st.block = s.block(0)
			return st
		case outside && (t.text == "=" || t.text == "=>") && last != "":
			into = &st.value
		case t.text == "(" || t.text == "[" || t.text == "{":
			open++
		case t.text == ")" || t.text == "]" || t.text == "}":
			// A formatter adds a comma when it breaks a list into lines.
			if open = max(open-1, 0); last == "," && len(*into) > 0 {
				*into = (*into)[:len(*into)-1]
			}
		}
		*into, last = append(*into, t.text), t.text
	}
	return st
}

// beforeLiteral are the tokens after which a brace opens a type or a list of names, and no block.
var beforeLiteral = []string{":", "<", "|", "&", ",", "export", "import", "type"}

// endsLine reports whether a statement ends between two tokens because a new line starts.
func (s *splitter) endsLine(last string, next token) bool {
	switch {
	case next.indent == 0:
		return false
	case s.Indents:
		return last != `\`
	default:
		return s.LinesEnd && !slices.Contains(joinsLines, last) && !slices.Contains(joinsLines, next.text) && next.text != "{"
	}
}

// joinsLines are the tokens that can neither start nor end a statement.
var joinsLines = []string{"=", "=>", ":", ".", "|", "&", "<", "?", "extends", "implements"}
