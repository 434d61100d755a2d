package schema

import (
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	whitespace = " \t\r\n"
	// maxDepth is the deepest nesting of objects and lists. Real schemas stay under 15.
	maxDepth = 64
)

var errTooDeep = errors.New("too deep")

// A decoder reads JSON values one at a time, and knows where each one stands.
//
// A value of the wrong type is reported and skipped, so that one run finds every such problem.
// A syntax error ends all reading: loops stop, and values read as zero.
type decoder struct {
	src  *source
	json *jsontext.Decoder
	base int // where json's input starts in src.json
	err  error

	// key and keyPos are those of the member being read, for messages.
	key    string
	keyPos Pos

	problems Diagnostics
	// unknown holds the unknown keys that have been reported. Generated schemas repeat them by the thousand.
	unknown  map[string]bool
	unquoted []byte
}

func newDecoder(src *source, start, end int) *decoder {
	// From a bytes.Buffer, jsontext reads in place and does not write.
	input := bytes.NewBuffer(unsafe.Slice(unsafe.StringData(src.json[start:end]), end-start))
	return &decoder{src: src, json: jsontext.NewDecoder(input), base: start}
}

func (d *decoder) offset() int { return d.base + int(d.json.InputOffset()) }

// next returns the offset of the next value or key.
func (d *decoder) next() int {
	text, i := d.src.json, d.offset()
	for i < len(text) && (text[i] <= ' ' || text[i] == ',' || text[i] == ':') {
		i++
	}
	return i
}

// here returns the position of the next value.
func (d *decoder) here() Pos { return d.src.pos(d.next()) }

// peek returns the kind of the next token, or 0 after a syntax error.
func (d *decoder) peek() jsontext.Kind {
	if d.err != nil {
		return 0
	}
	kind := d.json.PeekKind()
	if kind == 0 {
		d.token()
	}
	return kind
}

func (d *decoder) token() {
	if d.err == nil {
		_, d.err = d.json.ReadToken()
	}
	if d.err == nil && d.json.StackDepth() > maxDepth {
		d.err = errTooDeep
	}
}

// skip passes over the next value.
func (d *decoder) skip() {
	depth := d.json.StackDepth()
	for d.token(); d.err == nil && d.json.StackDepth() > depth; {
		d.token()
	}
}

// raw passes over the next value and returns its JSON.
func (d *decoder) raw() string {
	start := d.next()
	if d.skip(); d.err != nil {
		return ""
	}
	return d.src.json[start:d.offset()]
}

// finish reports whether the input was sound JSON. If not, the cause is the only problem left.
func (d *decoder) finish() bool {
	if d.err == nil {
		pos := d.src.pos(len(d.src.json) - len(strings.TrimLeft(d.src.json[d.offset():], whitespace)))
		if _, d.err = d.json.ReadToken(); d.err == nil {
			d.problems = Diagnostics{{Pos: pos, Message: "more JSON follows the end of the schema"}}
			return false
		}
		if errors.Is(d.err, io.EOF) {
			return true
		}
	}
	if d.problems = nil; errors.Is(d.err, errTooDeep) {
		d.problems.Errorf(d.src.pos(d.offset()-1), tooDeep, maxDepth)
	} else {
		d.problems = d.src.explain(d.err)
	}
	return false
}

var kindWords = map[jsontext.Kind]string{
	'n': "null", 't': "true", 'f': "false", '"': "a string", '0': "a number", '{': "an object", '[': "a list",
}

// mismatch reports that the next value is not what is wanted, and skips it.
func (d *decoder) mismatch(want string) {
	d.problems.Errorf(d.here(), "%q must be %s, not %s", d.key, want, kindWords[d.peek()])
	d.skip()
}

// open enters the next value if it is an object or a list, as kind says. It takes null for an empty one.
func (d *decoder) open(kind jsontext.Kind) bool {
	switch d.peek() {
	case kind:
		d.token()
		return true
	case 'n':
		d.token()
	default:
		d.mismatch(kindWords[kind])
	}
	return false
}

// more reports whether the open object or list goes on, and leaves it if not.
func (d *decoder) more() bool {
	kind := d.peek()
	if kind == '}' || kind == ']' {
		d.token()
		return false
	}
	return kind != 0
}

// member reads the open object's next key into d.key, or leaves the object.
func (d *decoder) member() bool {
	if !d.more() {
		return false
	}
	var start int
	d.key, start = d.quoted()
	d.keyPos = d.src.pos(start)
	return d.err == nil
}

// members yields the keys of an object. The loop's body must read each value.
func (d *decoder) members() iter.Seq[string] {
	return func(yield func(string) bool) {
		for more := d.open('{'); more; {
			more = d.member() && yield(d.key)
		}
	}
}

// items yields the position of each item of a list. The loop's body must read the item.
func (d *decoder) items() iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for more := d.open('['); more; {
			more = d.more() && yield(d.here())
		}
	}
}

// keys lists the keys that one kind of object can have, at most 64.
type keys []string

// fields yields those keys of an object that are known and not null, spelled as in known.
// Pulumi matches keys without regard to case, and so does this.
func (d *decoder) fields(known keys) iter.Seq[string] {
	return func(yield func(string) bool) {
		var seen uint64
		for more := d.open('{'); more; {
			more = d.field(known, &seen) && yield(d.key)
		}
	}
}

func (d *decoder) field(known keys, seen *uint64) bool {
	for d.member() {
		i := slices.Index(known, d.key)
		if i < 0 {
			i = slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, d.key) })
		}
		switch {
		case i < 0:
			d.warnUnknown(known)
		case *seen&(1<<i) != 0:
			d.problems.Errorf(d.keyPos, duplicateKey, d.key).Hint = "these keys are matched without regard to case"
		case d.peek() != 'n':
			*seen |= 1 << i
			d.key = known[i]
			return true
		}
		d.skip()
	}
	return false
}

func (d *decoder) warnUnknown(known keys) {
	if d.unknown[d.key] {
		return
	}
	if d.unknown == nil {
		d.unknown = map[string]bool{}
	}
	d.unknown[d.key] = true
	d.problems.Warnf(d.keyPos, "unknown key %q is ignored", d.key).Hint = Suggest(d.key, known)
}

// seek enters the next object or list, and stops before the value with the given key or index.
func (d *decoder) seek(want string) bool {
	switch d.peek() {
	case '{':
		for key := range d.members() {
			if key == want {
				return true
			}
			d.skip()
		}
	case '[':
		i := 0
		for range d.items() {
			if strconv.Itoa(i) == want {
				return true
			}
			d.skip()
			i++
		}
	}
	return false
}

// quoted reads a string, and returns it with the offset of its opening quote.
func (d *decoder) quoted() (text string, start int) {
	var value jsontext.Value
	if value, d.err = d.json.ReadValue(); d.err != nil {
		return "", 0
	}
	end := d.offset()
	start = end - len(value)
	if bytes.IndexByte(value, '\\') < 0 {
		return d.src.json[start+1 : end-1], start
	}
	d.unquoted, d.err = jsontext.AppendUnquote(d.unquoted[:0], value)
	return string(d.unquoted), start
}

func (d *decoder) text() string {
	switch kind := d.peek(); {
	case kind == '"':
		text, _ := d.quoted()
		return text
	case len(d.src.origins) > 0 && (kind == '0' || kind == 't' || kind == 'f'):
		return d.raw() // YAML needs no quotes around text that looks like something else.
	}
	d.mismatch("a string")
	return ""
}

// A located is a string with its place, for a check that has to wait.
type located struct {
	text string
	pos  Pos
}

func (d *decoder) located() located {
	pos := d.here()
	return located{d.text(), pos}
}

func (d *decoder) locatedList() (list []located) {
	for pos := range d.items() {
		list = append(list, located{d.text(), pos})
	}
	return list
}

func (d *decoder) textList() (list []string) {
	for range d.items() {
		list = append(list, d.text())
	}
	return list
}

func (d *decoder) boolean() bool {
	kind := d.peek()
	if kind == 't' || kind == 'f' {
		d.token()
	} else {
		d.mismatch("true or false")
	}
	return kind == 't'
}

// A literal is a constant whose type is not known yet. value is nil, a bool, a float64 or a string.
type literal struct {
	value any
	pos   Pos
}

func (d *decoder) literal() literal {
	lit := literal{pos: d.here()}
	switch d.peek() {
	case '"':
		lit.value = d.text()
	case 't', 'f':
		lit.value = d.boolean()
	case '0':
		text := d.raw()
		if number, err := strconv.ParseFloat(text, 64); err == nil {
			lit.value = number
		} else {
			d.problems.Errorf(lit.pos, "the number %s is out of range", text)
		}
	default:
		d.mismatch("a string, a number, true or false")
	}
	return lit
}

func (d *decoder) languages() Languages {
	if d.peek() != '{' {
		d.mismatch("an object")
		return Languages{}
	}
	start := d.next()
	d.skip()
	return Languages{d.src, int32(start), int32(d.offset())}
}
