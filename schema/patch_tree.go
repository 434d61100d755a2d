package schema

import (
	"slices"
	"sort"
	"strings"
)

// A span is one JSON value in a source.
type span struct {
	src        *source
	start, end int
}

func (s *source) whole() span {
	return span{s, len(s.json) - len(strings.TrimLeft(s.json, whitespace)), len(strings.TrimRight(s.json, whitespace))}
}

func (v span) text() string { return v.src.json[v.start:v.end] }
func (v span) pos() Pos     { return v.src.pos(v.start) }

// A node is a JSON value that a patch can change. It stays a span of its file until an operation
// leads into it, so what a patch leaves alone is neither taken apart nor printed anew.
type node struct {
	span
	isOpen bool
	// items are those of a list.
	items []*node
	// members are those of an object, in order, and byName has those that have not been removed.
	members []*member
	byName  map[string]*member
}

type member struct {
	name  string
	pos   Pos
	value *node
}

func (n *node) isObject() bool { return n.text()[0] == '{' }
func (n *node) isList() bool   { return n.text()[0] == '[' }

// open finds what is inside an object or a list.
func (n *node) open() *node {
	if n.isOpen || !n.isObject() && !n.isList() {
		return n
	}
	// The text has been checked, so nothing here fails.
	s := newScanner(n.src.json, n.start, n.end)
	_, _ = s.json.ReadToken()
	n.isOpen, n.byName = true, map[string]*member{}
	value := func() *node {
		start := s.next()
		_ = s.json.SkipValue()
		return &node{span: span{n.src, start, s.offset()}}
	}
	for s.next() < n.end-1 {
		if n.isList() {
			n.items = append(n.items, value())
			continue
		}
		pos := n.src.pos(s.next())
		key, _ := s.json.ReadToken()
		name := key.String()
		n.set(name, pos, value())
	}
	return n
}

// get returns the member of an object that has a name, or nil.
func (n *node) get(name string) *node {
	if m := n.open().byName[name]; m != nil {
		return m.value
	}
	return nil
}

// set gives an open object a member. pos is the place of its name, if that is new.
func (n *node) set(name string, pos Pos, value *node) {
	if n.byName[name] == nil {
		n.byName[name] = &member{name: name, pos: pos}
		n.members = append(n.members, n.byName[name])
	}
	n.byName[name].value = value
}

// liveMembers returns those that have not been removed.
func (n *node) liveMembers() []*member {
	n.members = slices.DeleteFunc(n.open().members, func(m *member) bool { return n.byName[m.name] != m })
	return n.members
}

// A patched schema is a text that nobody has seen. So that errors and source maps still lead
// to a line of a real file, each piece of it borrows its positions from the schema or from the patch.

// A borrowing gives the positions from an offset up to the next borrowing: those of a span that stands there, or else all the same.
type borrowing struct {
	offset int
	from   span
	pos    Pos
}

func (s *source) borrowedPos(offset int) Pos {
	i := sort.Search(len(s.borrowed), func(i int) bool { return s.borrowed[i].offset > offset })
	b := s.borrowed[max(i-1, 0)]
	if b.from.src == nil {
		return b.pos
	}
	return b.from.src.pos(min(b.from.start+offset-b.offset, b.from.end-1))
}

// print returns the value as a source of its own.
func (n *node) print() *source {
	p := &nodePrinter{text: make([]byte, 0, n.end-n.start)}
	p.value(n)
	return &source{json: string(p.text), borrowed: p.borrowed}
}

type nodePrinter struct {
	text     []byte
	borrowed []borrowing
}

func (p *nodePrinter) mark(pos Pos) {
	p.borrowed = append(p.borrowed, borrowing{offset: len(p.text), pos: pos})
}

func (p *nodePrinter) value(n *node) {
	if !n.isOpen {
		p.borrowed = append(p.borrowed, borrowing{offset: len(p.text), from: n.span})
		p.text = append(p.text, n.text()...)
		return
	}
	p.mark(n.pos())
	p.text = append(p.text, n.text()[0])
	for i, item := range n.items {
		p.comma(i)
		p.value(item)
	}
	for i, m := range n.liveMembers() {
		p.comma(i)
		p.mark(m.pos)
		p.text = append(appendQuoted(p.text, m.name), ':')
		p.value(m.value)
	}
	p.text = append(p.text, n.src.json[n.end-1])
}

func (p *nodePrinter) comma(index int) {
	if index > 0 {
		p.text = append(p.text, ',')
	}
}
