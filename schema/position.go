package schema

import (
	"fmt"
	"sort"
	"strings"
	"sync"
	"unicode/utf8"
)

// A source is the text of one schema file, as UTF-8.
type source struct {
	name string
	text string
	// json is what the decoder reads: text itself, or YAML rewritten as JSON.
	json string
	// isYAML says that some of json was written as YAML.
	isYAML bool
	// origins lead from offsets in json to offsets in text, when the two differ.
	origins []origin
	// borrowed is set instead for a patched schema, whose parts stand in two other files.
	borrowed []borrowing

	indexOnce sync.Once
	marks     []mark
}

type origin struct{ json, text int32 }

// A mark is an offset whose line and column are known. Any other is counted from the mark before it.
type mark struct{ offset, line, column int32 }

// markEvery is the distance between marks, give or take a part of a character.
const markEvery = 512

// advance returns the mark at a later offset.
func (m mark) advance(text string, offset int) mark {
	passed := text[m.offset:offset]
	if lines := strings.Count(passed, "\n"); lines > 0 {
		m.line, m.column, passed = m.line+int32(lines), 1, passed[strings.LastIndexByte(passed, '\n')+1:]
	}
	return mark{int32(offset), m.line, m.column + int32(utf8.RuneCountInString(passed))}
}

// pos returns the position of an offset in s.json.
func (s *source) pos(offset int) Pos {
	if len(s.borrowed) > 0 {
		return s.borrowedPos(offset)
	}
	if len(s.origins) == 0 {
		return Pos{s, int32(offset)}
	}
	i := sort.Search(len(s.origins), func(i int) bool { return int(s.origins[i].json) > offset })
	return Pos{s, s.origins[max(i-1, 0)].text}
}

func (s *source) index() []mark {
	s.indexOnce.Do(func() {
		s.marks = make([]mark, len(s.text)/markEvery+1)
		m := mark{line: 1, column: 1}
		for i := range s.marks {
			m = m.advance(s.text, runeStart(s.text, i*markEvery))
			s.marks[i] = m
		}
	})
	return s.marks
}

// runeStart moves i back to the first byte of the character that it points into.
func runeStart(s string, i int) int {
	for low := max(i-utf8.UTFMax, 0); i > low && i < len(s) && !utf8.RuneStart(s[i]); {
		i--
	}
	return i
}

// A Pos is a place in a schema file. The zero Pos is no place.
type Pos struct {
	src    *source
	offset int32
}

// File returns the name that the file was loaded under, or "" for the zero Pos.
func (p Pos) File() string {
	if p.src == nil {
		return ""
	}
	return p.src.name
}

// LineColumn returns the line and the column in characters, both counted from 1.
// Both are 0 for the zero Pos.
func (p Pos) LineColumn() (line, column int) {
	if p.src == nil {
		return 0, 0
	}
	m := p.src.index()[p.offset/markEvery].advance(p.src.text, int(p.offset))
	return int(m.line), int(m.column)
}

// String returns "file:line:column".
func (p Pos) String() string {
	line, column := p.LineColumn()
	return fmt.Sprintf("%s:%d:%d", p.File(), line, column)
}

// excerpt returns the line that p is on, cut to the part around p if it is long.
func (p Pos) excerpt() string {
	const before, after = 60, 100
	text, at := p.src.text, int(p.offset)
	start, end := runeStart(text, max(at-before, 0)), runeStart(text, min(at+after, len(text)))
	head, tail := "…", "…"
	if i := strings.LastIndexByte(text[start:at], '\n'); i >= 0 || start == 0 {
		start, head = start+i+1, ""
	}
	if i := strings.IndexAny(text[at:end], "\r\n"); i >= 0 {
		end, tail = at+i, ""
	} else if end == len(text) {
		tail = ""
	}
	return head + text[start:end] + tail
}
