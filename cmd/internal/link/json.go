package link

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// A jsonValue knows where it stands. Only objects keep what is in them.
type jsonValue struct {
	span
	kind jsontext.Kind
	// text is a string's value.
	text    string
	members []*jsonValue
	// key is the value's name in its object, and keyStart the offset of that name.
	key      string
	keyStart int
}

func parseJSON(d *document) (*jsonValue, error) {
	// npm takes the last of two equal keys, and people repeat "//" to write comments.
	dec := jsontext.NewDecoder(strings.NewReader(d.text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	root, err := readJSON(d, dec)
	if syntax := (*jsontext.SyntacticError)(nil); errors.As(err, &syntax) {
		return nil, d.errorAt(int(syntax.ByteOffset), "this is not JSON: %w", syntax.Err)
	}
	if err != nil || root.kind != '{' {
		return nil, d.errorAt(0, "this is not a JSON object")
	}
	if _, err := dec.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, d.errorAt(root.end, "there is more text after the JSON object")
	}
	return root, nil
}

func readJSON(d *document, dec *jsontext.Decoder) (*jsonValue, error) {
	v := &jsonValue{kind: dec.PeekKind()}
	v.start = len(d.text) - len(strings.TrimLeft(d.text[dec.InputOffset():], ",: \t\r\n"))
	var err error
	switch v.kind {
	case '{':
		_, err = dec.ReadToken()
		for err == nil && dec.PeekKind() != '}' {
			var key, member *jsonValue
			if key, err = readJSON(d, dec); err != nil {
				return nil, err
			}
			if member, err = readJSON(d, dec); err != nil {
				return nil, err
			}
			member.key, member.keyStart = key.text, key.start
			v.members = append(v.members, member)
		}
		_, err = dec.ReadToken()
	case '"':
		var token jsontext.Token
		token, err = dec.ReadToken()
		v.text = token.String()
	default:
		err = dec.SkipValue()
	}
	v.end = int(dec.InputOffset())
	return v, err
}

// get returns a member of an object. It is nil if there is none, or no object.
func (v *jsonValue) get(key string) *jsonValue {
	if v != nil {
		for _, member := range slices.Backward(v.members) {
			if member.key == key {
				return member
			}
		}
	}
	return nil
}

func jsonString(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text)
	return string(quoted)
}

// addMember adds a member to an object below the root, or to the root. It keeps sorted keys sorted, and lays the member out like the others.
func addMember(d *document, root, object *jsonValue, key, value string) {
	member := jsonString(key) + ": " + value
	if len(object.members) == 0 {
		step := "  "
		if len(root.members) > 0 {
			step = d.indent(root.members[0].keyStart)
		}
		if indent := d.indent(object.start); step != "" {
			member = "\n" + indent + step + member + "\n" + indent
		}
		d.replace(span{object.start + 1, object.end - 1}, member)
		return
	}
	last := object.members[len(object.members)-1]
	separator := ", "
	if d.startsLine(last.keyStart) {
		separator = ",\n" + d.indent(last.keyStart)
	}
	sorted := slices.IsSortedFunc(object.members, func(a, b *jsonValue) int { return cmp.Compare(a.key, b.key) })
	if next := slices.IndexFunc(object.members, func(m *jsonValue) bool { return m.key > key }); object != root && sorted && next >= 0 {
		d.insert(object.members[next].keyStart, member+separator)
	} else {
		d.insert(last.end, separator+member)
	}
}
