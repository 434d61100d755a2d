package schema

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

const (
	// maxOperations also bounds the time that insertions at the front of one list take, which is quadratic.
	maxOperations = 100_000
	// maxCopied bounds what a patch's "copy" operations add, since each can double the schema.
	maxCopied = 16 << 20
)

// An operation is one entry of a patch. It has the value or the from that its kind needs.
type operation struct {
	pos        Pos
	kind       string
	path, from pointer
	value      *node
}

// A pointer is a JSON Pointer (RFC 6901), and where a patch has it.
type pointer struct {
	jsontext.Pointer
	pos Pos
}

var operationKinds = []string{"add", "remove", "replace", "move", "copy", "test"}

// checkSyntax returns the problems of a source that is not one JSON value within the limits.
func (s *source) checkSyntax() Diagnostics {
	d := newDecoder(s, 0, len(s.json))
	d.skip()
	d.finish()
	return d.problems
}

func readOperations(src *source) (ops []operation, problems Diagnostics) {
	if problems = src.checkSyntax(); problems != nil {
		return nil, problems
	}
	d := newDecoder(src, 0, len(src.json))
	if d.peek() != '[' {
		problems.Errorf(src.pos(0), "a patch is a list of operations").Hint = `write it as [{"op": "add", "path": "/types/...", "value": ...}]`
		return nil, problems
	}
	var entries []span
	for pos := range d.items() {
		if len(entries) == maxOperations {
			return nil, refusal(pos, "the patch has more than the limit of %d operations", maxOperations)
		}
		start := d.next()
		d.skip()
		entries = append(entries, span{src, start, d.offset()})
	}
	for i := 0; i < len(entries) && len(problems) < input.MaxProblems; i++ {
		ops = append(ops, readOperation(&node{span: entries[i]}, &problems))
	}
	return ops, problems
}

func readOperation(entry *node, problems *Diagnostics) operation {
	isComplete := true
	text := func(key string) (text string, pos Pos) {
		n := entry.get(key)
		if n == nil || n.text() == "null" || json.Unmarshal([]byte(n.text()), &text) != nil {
			isComplete = false
			return "", Pos{}
		}
		return text, n.pos()
	}
	pointerAt := func(key string) pointer {
		text, pos := text(key)
		if text != "" && text[0] != '/' {
			problems.Errorf(pos, `a path starts with "/"`)
		} else if !jsontext.Pointer(text).IsValid() {
			problems.Errorf(pos, `in a path, write "~" as "~0" and "/" as "~1"`)
		}
		return pointer{jsontext.Pointer(text), pos}
	}
	op := operation{pos: entry.pos(), path: pointerAt("path"), value: entry.get("value")}
	if op.kind, _ = text("op"); op.kind == "move" || op.kind == "copy" {
		op.from = pointerAt("from")
	} else if op.kind != "remove" && op.value == nil {
		isComplete = false
	}
	if !isComplete || !slices.Contains(operationKinds, op.kind) {
		problems.Errorf(op.pos, "this is not an operation of JSON Patch").Hint = fmt.Sprintf(
			`one has a "path", an "op" from %s, and the "value" or the "from" that this needs`, strings.Join(operationKinds, ", "))
	}
	return op
}

// patchedBy returns the source as a patch changes it.
func (s *source) patchedBy(patch *source) (*source, Diagnostics) {
	ops, problems := readOperations(patch)
	doc := &document{name: s.name, root: &node{span: s.whole()}}
	for i := 0; i < len(ops) && problems == nil; i++ {
		problems = doc.apply(ops[i])
	}
	if problems != nil {
		return nil, problems
	}
	patched := doc.root.print()
	patched.name, patched.text, patched.isYAML = s.name, patched.json, s.isYAML || patch.isYAML
	return patched, nil
}

// A document is a schema that is being patched.
type document struct {
	name   string
	root   *node
	copied int
}

// apply returns nil, or what is wrong with the operation.
func (d *document) apply(op operation) Diagnostics {
	switch op.kind {
	case "add":
		return d.put(op.path, op.value, true)
	case "replace":
		return d.put(op.path, op.value, false)
	case "remove":
		_, problem := d.take(op.path)
		return problem
	case "move":
		return d.move(op)
	case "copy":
		return d.copy(op)
	}
	if found, problem := d.find(op.path, op.path.Pointer); problem != nil || canonical(found) != canonical(op.value) {
		return refusal(op.pos, "this test fails: %s has another value in %s, or none", op.path.Pointer, d.name)
	}
	return nil
}

func refusal(pos Pos, format string, args ...any) (problems Diagnostics) {
	problems.Errorf(pos, format, args...)
	return problems
}

// canonical spells equal values alike, whatever the order of their members and the form of their numbers and strings.
func canonical(n *node) string {
	text := jsontext.Value(n.print().json)
	_ = text.Canonicalize() // What is too deep for this equals no value of a patch.
	return string(text)
}

func (d *document) move(op operation) Diagnostics {
	if op.from.Pointer == op.path.Pointer {
		_, problem := d.find(op.from, op.from.Pointer)
		return problem
	} else if op.from.Contains(op.path.Pointer) {
		return refusal(op.path.pos, "a value cannot be moved into itself")
	}
	value, problem := d.take(op.from)
	if problem != nil {
		return problem
	}
	return d.put(op.path, value, true)
}

func (d *document) copy(op operation) Diagnostics {
	value, problem := d.find(op.from, op.from.Pointer)
	if problem != nil {
		return problem
	}
	copied := value.print()
	copied.borrowed = []borrowing{{pos: op.pos}}
	if d.copied += len(copied.json); d.copied > maxCopied {
		return refusal(op.pos, "the patch copies more than the limit of %d MiB", maxCopied>>20)
	} else if problem := copied.checkSyntax(); problem != nil {
		return problem
	}
	return d.put(op.path, &node{span: copied.whole()}, true)
}

// put sets a value. isNew lets it be a member that is not there yet, and makes it a new item of a list.
func (d *document) put(p pointer, value *node, isNew bool) Diagnostics {
	if p.Pointer == "" {
		d.root = value
		return nil
	}
	parent, problem := d.find(p, p.Parent())
	if problem != nil {
		return problem
	}
	name := p.LastToken()
	switch i := parent.open().index(name); {
	case parent.isObject() && (isNew || parent.get(name) != nil):
		parent.set(name, p.pos, value)
	case isNew && 0 <= i && i <= len(parent.items):
		parent.items = slices.Insert(parent.items, i, value)
	case 0 <= i && i < len(parent.items):
		parent.items[i] = value
	default:
		return d.missing(p, p.Parent(), parent, name)
	}
	return nil
}

// take removes a value, and returns it.
func (d *document) take(p pointer) (*node, Diagnostics) {
	if p.Pointer == "" {
		return nil, refusal(p.pos, "the whole schema cannot be removed")
	}
	value, problem := d.find(p, p.Pointer)
	if problem != nil {
		return nil, problem
	}
	parent, _ := d.find(p, p.Parent())
	if i := parent.index(p.LastToken()); i >= 0 {
		parent.items = slices.Delete(parent.items, i, i+1)
	}
	delete(parent.byName, p.LastToken())
	return value, nil
}

// find returns the value at a path, which is p or a start of it.
func (d *document) find(p pointer, path jsontext.Pointer) (*node, Diagnostics) {
	n, at := d.root, jsontext.Pointer("")
	for name := range path.Tokens() {
		inner := n.get(name)
		if i := n.index(name); 0 <= i && i < len(n.items) {
			inner = n.items[i]
		}
		if inner == nil {
			return nil, d.missing(p, at, n, name)
		}
		n, at = inner, at.AppendToken(name)
	}
	return n, nil
}

// index returns the place in an open list that a part of a path names, which may be past its end, or else -1.
func (n *node) index(name string) int {
	switch i, err := strconv.Atoi(name); {
	case !n.isList():
		return -1
	case name == "-":
		return len(n.items)
	case err != nil || strconv.Itoa(i) != name:
		return -1
	default:
		return i
	}
}

// missing reports that the value at a start of p has nothing of a name.
func (d *document) missing(p pointer, at jsontext.Pointer, parent *node, name string) Diagnostics {
	problem := refusal(p.pos, "%s has no %q at /%s", d.name, name, strings.TrimPrefix(string(at), "/"))
	var names []string
	for _, m := range parent.liveMembers() {
		names = append(names, string(jsontext.Pointer("").AppendToken(m.name))[1:])
	}
	switch {
	case parent.isList():
		problem[0].Hint = fmt.Sprintf("that is a list of %s, which are numbered from 0, without leading zeros", diagnose.Count(len(parent.items), "item"))
	case slices.ContainsFunc(names, func(other string) bool { return strings.HasPrefix(other, name+"~1") }):
		problem[0].Hint = `in a path, write the "/" inside a token as "~1"`
	default:
		problem[0].Hint = diagnose.Suggest(name, names)
	}
	return problem
}
