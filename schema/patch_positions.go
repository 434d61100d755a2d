package schema

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A patched schema is a text that nobody has seen. So that errors and source maps still lead to
// a line of a real file, each of its tokens borrows a position from the schema or from the patch.

// A borrowing gives the position of the token at an offset, and of those after it up to the next borrowing.
type borrowing struct {
	offset int32
	pos    Pos
}

func (s *source) borrowedPos(offset int) Pos {
	i := sort.Search(len(s.borrowed), func(i int) bool { return int(s.borrowed[i].offset) > offset })
	return s.borrowed[max(i-1, 0)].pos
}

// borrowPositions is called on the result of applying ops to original.
func (s *source) borrowPositions(original *source, ops []operation) {
	a := aligner{ops: ops}
	a.align(s.whole(), original.whole(), nil, original.whole().pos())
	s.borrowed = a.borrowed
}

// An aligner walks through a patched schema beside the texts that it was made from.
type aligner struct {
	ops      []operation
	borrowed []borrowing
}

func (a *aligner) borrow(offset int, pos Pos) {
	a.borrowed = append(a.borrowed, borrowing{int32(offset), pos})
}

// align finds the positions for the value at a path. was is its counterpart in the schema or in
// an operation, if it has one. fallback serves where nothing better is found.
func (a *aligner) align(value, was span, path []string, fallback Pos) {
	if a.borrowIfSame(value, was) {
		return
	}
	if op, ok := a.writerOf(path); ok {
		fallback = op.entry.pos()
		written, rest := op.value.descend(path[len(pointerTokens(op.path)):])
		if len(rest) == 0 && a.borrowIfSame(value, written) {
			return
		}
		if len(rest) == 0 && written.src != nil && !strings.HasSuffix(op.path, "/-") || was.src == nil {
			was = written
		}
	}
	if was.src != nil {
		fallback = was.pos()
	}
	a.borrow(value.start, fallback)

	// Items of a list move when one is added or removed, so they are paired by their contents first.
	byName, byContents := map[string]part{}, map[string]part{}
	oldParts, parts := was.parts(), value.parts()
	for _, old := range slices.Backward(oldParts) {
		if byName[old.name] = old; old.key.src == nil {
			byContents[old.value.compact()] = old
		}
	}
	for _, p := range parts {
		old, inner := byName[p.name], append(slices.Clip(path), p.name)
		if p.key.src == nil {
			if same, ok := byContents[p.value.compact()]; ok {
				old = same
			} else if len(parts) != len(oldParts) {
				old = part{}
			}
		} else if old.key.src != nil {
			a.borrow(p.key.start, old.key.pos())
		} else if op, ok := a.writerOf(inner); ok {
			a.borrow(p.key.start, op.entry.member("path").pos())
		}
		if a.borrowFromAppend(p, old, path) {
			continue
		}
		a.align(p.value, old.value, inner, fallback)
	}
}

// borrowFromAppend finds a list's new item among all operations that add to that list, since
// neither "-" nor an index says where an item ends up.
func (a *aligner) borrowFromAppend(item, old part, list []string) bool {
	return item.key.src == nil && old.value.src == nil && slices.ContainsFunc(a.ops, func(op operation) bool {
		tokens := pointerTokens(op.path)
		return len(tokens) > 0 && slices.Equal(tokens[:len(tokens)-1], list) && a.borrowIfSame(item.value, op.value)
	})
}

// writerOf returns the last operation that writes the value at a path, or one around it.
func (a *aligner) writerOf(path []string) (operation, bool) {
	for _, op := range slices.Backward(a.ops) {
		tokens := pointerTokens(op.path)
		if kind := op.Kind(); kind != "test" && kind != "remove" && len(tokens) <= len(path) &&
			slices.EqualFunc(tokens, path[:len(tokens)], func(token, name string) bool { return token == name || token == "-" }) {
			return op, true
		}
	}
	return operation{}, false
}

// borrowIfSame gives each token of value the position of its twin, if the two have the same tokens.
func (a *aligner) borrowIfSame(value, twin span) bool {
	if twin.src == nil {
		return false
	}
	before := len(a.borrowed)
	for ours, theirs := value.scanner(), twin.scanner(); ; {
		a.borrow(ours.next(), twin.src.pos(theirs.next()))
		x, xErr := ours.json.ReadToken()
		y, yErr := theirs.json.ReadToken()
		if xErr != nil || yErr != nil || x.Kind() != y.Kind() || x.String() != y.String() {
			a.borrowed = a.borrowed[:before]
			return false
		}
		if ours.json.StackDepth() == 0 {
			return true
		}
	}
}

// A span is one JSON value in a source. The zero span is no value.
type span struct {
	src        *source
	start, end int
}

// A part is a member of an object, or an item of a list, which has no key and its index for a name.
type part struct {
	name       string
	key, value span
}

func (s *source) whole() span {
	return span{s, len(s.json) - len(strings.TrimLeft(s.json, whitespace)), len(s.json)}
}

func (v span) text() string      { return v.src.json[v.start:v.end] }
func (v span) pos() Pos          { return v.src.pos(v.start) }
func (v span) scanner() *scanner { return newScanner(v.src.json, v.start, v.end) }

func (v span) compact() string {
	text := jsontext.Value(v.text())
	_ = text.Compact() // A span is valid JSON.
	return string(text)
}

// parts returns what is inside an object or a list, and nothing for any other value.
func (v span) parts() []part {
	if v.src == nil || !strings.ContainsAny(v.text()[:1], "{[") {
		return nil
	}
	d := v.scanner()
	opening, _ := d.json.ReadToken()
	isObject := opening.Kind() == '{'
	var parts []part
	for kind := d.json.PeekKind(); kind != '}' && kind != ']' && kind != 0; kind = d.json.PeekKind() {
		p := part{name: strconv.Itoa(len(parts))}
		if isObject {
			start := d.next()
			key, _ := d.json.ReadToken()
			p.name, p.key = key.String(), span{v.src, start, d.offset()}
		}
		start := d.next()
		if d.json.SkipValue() != nil {
			break
		}
		p.value = span{v.src, start, d.offset()}
		parts = append(parts, p)
	}
	return parts
}

func (v span) member(name string) span {
	for _, p := range v.parts() {
		if p.name == name {
			return p.value
		}
	}
	return span{}
}

// descend follows a path as far as it leads, and returns what is left of it.
func (v span) descend(path []string) (span, []string) {
	for ; len(path) > 0; path = path[1:] {
		inner := v.member(path[0])
		if inner.src == nil {
			break
		}
		v = inner
	}
	return v, path
}

var pointerEscaper = strings.NewReplacer("~", "~0", "/", "~1")

func pointerTokens(pointer string) []string {
	return slices.Collect(jsontext.Pointer(pointer).Tokens())
}

func pointerText(tokens []string) string {
	escaped := make([]string, len(tokens))
	for i, token := range tokens {
		escaped[i] = pointerEscaper.Replace(token)
	}
	return "/" + strings.Join(escaped, "/")
}
