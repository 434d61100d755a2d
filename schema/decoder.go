package schema

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// A decoder reads JSON values one at a time, and knows where each one stands.
//
// A value of the wrong type is reported and skipped, so that one run finds every such problem.
// A syntax error ends all reading: loops stop, and values read as zero.
type decoder struct {
	src  *source
	scan func(done []lexeme) batch
	// batch is the one being read, of which read lexemes are behind. last is the latest of all.
	batch batch
	read  int
	last  lexeme
	err   error

	// key and keyPos are those of the member being read, for messages.
	key    string
	keyPos Pos

	problems Diagnostics
	// unknown holds the unknown keys that have been reported. Generated schemas repeat them by the thousand.
	unknown map[string]bool
	// unquoted and list serve one string and one list after another.
	unquoted []byte
	list     []located
}

func newDecoder(src *source, start, end int) *decoder {
	return &decoder{src: src, scan: newScanner(src.json, start, end).scan, last: lexeme{end: int32(start)}}
}

// offset returns the end of what has been read.
func (d *decoder) offset() int { return int(d.last.end) }

// next returns the offset of the next value or key.
func (d *decoder) next() int {
	if d.peek() == 0 {
		return d.offset()
	}
	return int(d.batch.lexemes[d.read].start)
}

// here returns the position of the next value.
func (d *decoder) here() Pos { return d.src.pos(d.next()) }

// peek returns the kind of the next token, or 0 after a syntax error.
func (d *decoder) peek() jsontext.Kind {
	if d.read < len(d.batch.lexemes) {
		return d.batch.lexemes[d.read].kind
	}
	return d.peekInNextBatch()
}

func (d *decoder) peekInNextBatch() jsontext.Kind {
	if d.err = d.batch.err; d.err != nil {
		return 0
	}
	d.batch, d.read = d.scan(d.batch.lexemes), 0
	return d.peek()
}

// token reads the next token, and returns its kind as peek does.
func (d *decoder) token() jsontext.Kind {
	kind := d.peek()
	if kind != 0 {
		d.last = d.batch.lexemes[d.read]
		d.read++
	}
	return kind
}

// skip passes over the next value.
func (d *decoder) skip() {
	for depth := 0; ; {
		switch d.token() {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
		if depth <= 0 || d.err != nil {
			return
		}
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
		if d.peek() != 0 {
			d.problems = Diagnostics{{Pos: d.here(), Message: "more JSON follows the end of the schema"}}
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
	d.problems.Warnf(d.keyPos, "unknown key %q is ignored", d.key).Hint = diagnose.Suggest(d.key, known)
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
	if d.token() == 0 {
		return "", 0
	}
	start, end := int(d.last.start), int(d.last.end)
	if !d.last.escaped {
		return d.src.json[start+1 : end-1], start
	}
	d.unquoted, _ = jsontext.AppendUnquote(d.unquoted[:0], d.src.json[start:end]) // The scanner has checked it.
	return string(d.unquoted), start
}

func (d *decoder) text() string {
	switch kind := d.peek(); {
	case kind == '"':
		text, _ := d.quoted()
		return text
	case d.src.isYAML && (kind == '0' || kind == 't' || kind == 'f'):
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

func (d *decoder) locatedList() []located {
	d.list = d.list[:0]
	for pos := range d.items() {
		d.list = append(d.list, located{d.text(), pos})
	}
	return append([]located(nil), d.list...)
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
	return Languages{&languageBlock{d.src, start, d.offset()}}
}
