package project

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/schema/diagnose"
	"github.com/sdkforge/sdkforge/schema/input"
)

// decode fills the file's fields, and reports every key that is unknown or has the wrong kind of value.
func (f *File) decode(data []byte) error {
	if err := input.Settings.Check(f.path, int64(len(data))); err != nil {
		return err
	}
	f.text = input.Lines(input.Decode(string(data)))
	f.lines = strings.Split(f.text, "\n")

	var document, next yaml.Node
	stream := yaml.NewDecoder(strings.NewReader(f.text))
	err := stream.Decode(&document)
	if err == nil {
		err = stream.Decode(&next)
	}
	if syntax, ok := errors.AsType[*yaml.LoadError](err); ok {
		return f.errorAt(syntax.Mark.Line, syntax.Mark.Column, "invalid YAML: "+input.YAMLFault(f.text, syntax))
	}
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return fmt.Errorf("%s: invalid YAML: %w", f.path, err)
	case len(next.Content) > 0 && !isNull(next.Content[0]):
		return f.errorOn(&next, "a second YAML document starts here; a project file is one document")
	case len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode:
		return f.errorAt(1, 1, fmt.Sprintf("this is not a project file\none starts with \"version: %d\"", FormatVersion))
	}
	f.root = document.Content[0]
	if at, err := input.CheckYAML(f.root); err != nil {
		return f.errorOn(at, "%v", err)
	}
	// A newer format may have other keys, and complaints about those would only hide the cause.
	if err := f.checkFormat(); err != nil {
		return err
	}
	return f.store(f.root, reflect.ValueOf(f).Elem(), "")
}

func (f *File) checkFormat() error {
	key, value := child(f.root, "version")
	if key == nil {
		return f.errorOn(f.root, "the key \"version\" is missing\nadd \"version: %d\", the version of this file's format", FormatVersion)
	}
	switch n, err := strconv.ParseFloat(value.Value, 64); {
	case n == FormatVersion:
		f.Version = FormatVersion
		return nil
	case err == nil && n > FormatVersion && n == float64(int(n)):
		return f.errorOn(value, "this sdkforge reads version %d of the project file, not %s\nupgrade sdkforge", FormatVersion, value.Value)
	default:
		return f.errorOn(value, "\"version\" is that of this file's format, and must be %d\nthe SDKs' version has the key \"sdk-version\"", FormatVersion)
	}
}

// store sets a field from a node. name is the field's dotted path, for messages.
func (f *File) store(n *yaml.Node, into reflect.Value, name string) error {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	switch kind := into.Kind(); {
	case kind == reflect.Int: // The format's version, which checkFormat has read.
	case kind == reflect.String:
		if isNull(n) || n.Kind == yaml.ScalarNode && n.Value == "" {
			return f.errorOn(n, "%s has no value\ngive it one, or remove the line", name)
		}
		if n.Kind != yaml.ScalarNode {
			return f.errorOn(n, "%s must be one value, not a list or a block of keys", name)
		}
		into.SetString(n.Value)
	case kind == reflect.Bool || into.Type() == reflect.TypeFor[*bool]():
		if isNull(n) || n.Decode(into.Addr().Interface()) != nil {
			return f.errorOn(n, "%s must be true or false", name)
		}
	case isNull(n): // A list or a block whose lines are all commented out.
	case kind == reflect.Slice:
		return f.storeList(n, into, name)
	case n.Kind != yaml.MappingNode:
		return f.errorOn(n, "%s must be a block of \"key: value\" lines", name)
	default:
		return f.storeBlock(n, into, name)
	}
	return nil
}

// storeList takes a single value for a list of one.
func (f *File) storeList(n *yaml.Node, into reflect.Value, name string) error {
	items := n.Content
	switch n.Kind {
	case yaml.ScalarNode:
		items = []*yaml.Node{n}
	case yaml.MappingNode:
		return f.errorOn(n, "%s must be a list", name)
	}
	list := make([]string, len(items))
	errs := make([]error, len(items))
	for i, item := range items {
		errs[i] = f.store(item, reflect.ValueOf(&list[i]).Elem(), "an item of "+name)
	}
	into.Set(reflect.ValueOf(list))
	return errors.Join(errs...)
}

// storeBlock fills a struct, or a map.
func (f *File) storeBlock(n *yaml.Node, into reflect.Value, name string) error {
	var errs []error
	if into.Kind() == reflect.Map {
		into.Set(reflect.MakeMap(into.Type()))
	}
	firsts := map[string]*yaml.Node{}
	for i := 0; i < len(n.Content) && len(errs) < input.MaxProblems; i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		dotted := strings.TrimPrefix(name+"."+key.Value, ".")
		var err error
		first := cmp.Or(firsts[key.Value], key)
		if firsts[key.Value] = first; first != key {
			err = f.errorOn(key, "%s is set twice, first on line %d", dotted, first.Line)
		} else if into.Kind() == reflect.Map {
			entry := reflect.New(into.Type().Elem()).Elem()
			err = f.store(value, entry, dotted)
			into.SetMapIndex(reflect.ValueOf(key.Value), entry)
		} else if known, fields := keysOf(into.Type()); fields[key.Value] != nil {
			err = f.store(value, into.FieldByIndex(fields[key.Value]), dotted)
		} else {
			err = f.errorOn(key, "unknown key %q\n%s", dotted, diagnose.Choose(key.Value, known))
		}
		if err != nil {
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

// keysOf returns a struct's keys in order, and the index of each one's field.
func keysOf(t reflect.Type) (keys []string, fields map[string][]int) {
	fields = map[string][]int{}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" {
			keys, fields[key] = append(keys, key), field.Index
		}
	}
	return keys, fields
}

func isNull(n *yaml.Node) bool { return n.ShortTag() == "!!null" }

// child returns the key and the value of a block's entry, or twice the item of a list that has that text.
func child(n *yaml.Node, name string) (key, value *yaml.Node) {
	step := 1
	if n.Kind == yaml.MappingNode {
		step = 2
	}
	for i := 0; i < len(n.Content); i += step {
		if n.Content[i].Value == name {
			return n.Content[i], n.Content[i+step-1]
		}
	}
	return nil, nil
}

// Errorf returns an error at the line of a key, such as {"review", "levels", "secret-removed"}, or of a
// list's item. If that is not in the file, it is at the nearest key that is. A second line of the message is a hint.
func (f *File) Errorf(keys []string, format string, args ...any) error {
	at, inside := f.root, f.root
	for _, name := range keys {
		key, value := child(inside, name)
		if key == nil {
			break
		}
		at, inside = key, value
	}
	return f.errorOn(at, format, args...)
}

// Warning returns the text of a warning, placed as by [File.Errorf].
func (f *File) Warning(keys []string, format string, args ...any) string {
	return f.Errorf(keys, "warning: "+format, args...).Error()
}

func (f *File) errorOn(n *yaml.Node, format string, args ...any) error {
	return f.errorAt(n.Line, n.Column, fmt.Sprintf(format, args...))
}

// errorAt has the layout of a schema's diagnostics: the place and the problem, the line, and a hint.
func (f *File) errorAt(line, column int, text string) error {
	line, column = max(line, 1), max(column, 1)
	problem, hint, _ := strings.Cut(text, "\n")
	parts := []string{fmt.Sprintf("%s:%d:%d: %s", f.path, line, column, problem)}
	if line <= len(f.lines) && strings.TrimSpace(f.lines[line-1]) != "" {
		parts = append(parts, fmt.Sprintf("%d | %.160s", line, strings.TrimRight(f.lines[line-1], "\r")))
	}
	if hint != "" {
		parts = append(parts, hint)
	}
	for i, part := range parts {
		parts[i] = diagnose.Printable(part)
	}
	return errors.New(strings.Join(parts, "\n  "))
}
