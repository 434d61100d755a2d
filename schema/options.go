package schema

import (
	"errors"
	"reflect"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Languages is a "language" block: options for each language, which its generator decodes.
// The zero value has none.
type Languages struct{ block *languageBlock }

// A languageBlock is where one stands in a source's JSON. Few of the many properties have one.
type languageBlock struct {
	src        *source
	start, end int
}

// Decode stores the options of one language in the struct that into points to, by its fields'
// json tags. It reports a value of the wrong type as an error and an unknown option as a warning.
func (l Languages) Decode(language string, into any) Diagnostics {
	d := l.find(language)
	if d == nil {
		return nil
	}
	decodeOptions(d, reflect.ValueOf(into).Elem(), "language."+language)
	return d.problems
}

// MarshalJSON returns the block as it is written, with the options of every language, known or not.
func (l Languages) MarshalJSON() ([]byte, error) {
	if l.block == nil {
		return []byte("{}"), nil
	}
	return []byte(l.block.src.json[l.block.start:l.block.end]), nil
}

// WithLanguage returns a copy of the package that has another "language" block, given as JSON, and no patches.
func (p *Package) WithLanguage(block []byte) (*Package, error) {
	src, opts := &source{name: p.Pos.File(), text: string(block), json: string(block)}, p.options
	if value := jsontext.Value(block); !value.IsValid() || value.Kind() != '{' {
		return nil, errors.New(`a "language" block is a JSON object`)
	}
	opts.Patches = nil
	pkg, err := load(p.source, opts)
	if err == nil {
		pkg.Language = Languages{&languageBlock{src, 0, len(block)}}
	}
	return pkg, err
}

// Pos returns the place of the value at a path of keys, such as "go", "generics".
// It is zero if there is no such value.
func (l Languages) Pos(path ...string) Pos {
	if d := l.find(path...); d != nil {
		return d.here()
	}
	return Pos{}
}

// find returns a decoder that stands before the value at path, or nil.
func (l Languages) find(path ...string) *decoder {
	if l.block == nil {
		return nil
	}
	d := newDecoder(l.block.src, l.block.start, l.block.end)
	for _, want := range path {
		if !d.seek(want) {
			return nil
		}
	}
	return d
}

func decodeOptions(d *decoder, into reflect.Value, path string) {
	fields := map[string]reflect.Value{}
	var known keys
	for i := range into.NumField() {
		if name, _, _ := strings.Cut(into.Type().Field(i).Tag.Get("json"), ","); name != "" && name != "-" {
			fields[name] = into.Field(i)
			known = append(known, name)
		}
	}
	for key := range d.fields(known) {
		field := fields[key]
		if field.Kind() == reflect.Struct {
			decodeOptions(d, field, path+"."+key)
			continue
		}
		pos := d.here()
		err := json.Unmarshal(jsontext.Value(d.raw()), field.Addr().Interface())
		if _, ok := errors.AsType[*json.SemanticError](err); ok {
			d.problems.Errorf(pos, "%s.%s must be %s", path, key, describeOption(field.Type()))
		}
	}
}

func describeOption(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice:
		return "a list in which each item is " + describeOption(t.Elem())
	case reflect.Map:
		return "an object in which each value is " + describeOption(t.Elem())
	case reflect.Pointer:
		return describeOption(t.Elem())
	default:
		return "a whole number"
	}
}
