package program

import (
	"iter"
	"slices"
)

// A cursor is a place among the nodes of a group. One that is before the first or after the last has no node, and is nothing.
type cursor struct {
	group *node
	index int
}

func (n *node) cursor() cursor { return cursor{n.parent, n.index} }
func (n *node) start() cursor  { return cursor{n, 0} }

func (c cursor) move(by int) cursor { return cursor{c.group, c.index + by} }

var nothing = &node{}

func (c cursor) node() *node {
	if c.group == nil || c.index < 0 || c.index >= len(c.group.inner) {
		return nothing
	}
	return c.group.inner[c.index]
}

func (c cursor) kind() kind { return c.node().kind }

// is reports whether the node is one of some words, marks or groups.
func (c cursor) is(texts ...string) bool {
	n := c.node()
	return n.kind != text && n != nothing && slices.Contains(texts, n.text)
}

// name returns a word, or "".
func (c cursor) name() string {
	if c.kind() != word {
		return ""
	}
	return c.node().text
}

// A span is the nodes of one expression, from a cursor up to the index end.
type span struct {
	cursor
	end int
}

func (s span) len() int           { return s.end - s.index }
func (s span) from(c cursor) span { return span{c, s.end} }

// items yields what stands between a group's commas.
func (n *node) items() iter.Seq[span] {
	return func(yield func(span) bool) {
		start, inLambda := 0, false
		for i := 0; i <= len(n.inner); i++ {
			c := cursor{n, i}
			inLambda = c.is("lambda") || inLambda && !c.is(":")
			if i == len(n.inner) || c.is(",") && !inLambda {
				if i > start && !yield(span{cursor{n, start}, i}) {
					return
				}
				start = i + 1
			}
		}
	}
}

// expressionAt returns the expression that starts at a cursor.
func (d *dialect) expressionAt(start cursor) span {
	c := start
	for c.kind() != 0 && !c.is(",", ";", indented) && (c == start || !d.startsStatement(c)) {
		if end := c.node().end; end != 0 {
			c.index = end
			break
		}
		c = c.move(1)
	}
	// Every expression that starts inside this one ends with it, as those of chained lambdas do.
	for at := start; at != c && at.node().end == 0; at = at.move(1) {
		at.node().end = c.index
	}
	return span{start, c.index}
}

// startsStatement reports whether a line break before a node ends the expression before that.
func (d *dialect) startsStatement(c cursor) bool {
	goesOn := c.kind() == mark && !c.is("@", "!", "*", "&") || c.move(-1).kind() == mark && !c.move(-1).is("!", ":")
	return d.linesEnd && c.node().startsLine && !goesOn
}

// holds reports whether a node is in a group, at any depth.
func (n *node) holds(inner *node) bool {
	for inner != nil && inner != n {
		inner = inner.parent
	}
	return inner != nil
}
