package project

import (
	"bytes"
	"reflect"

	"go.yaml.in/yaml/v4"
)

// Text returns the file as YAML, with its paths as they stand. If it was loaded, the text keeps
// the comments and the spelling of every key that has not been changed since.
func (f *File) Text() ([]byte, error) {
	var now yaml.Node
	if err := now.Encode(f); err != nil {
		return nil, err
	}
	document := &now
	if f.text != "" {
		var changed bool
		var err error
		if document, changed, err = f.edited(&now); err != nil || !changed {
			return f.data, err
		}
	}
	var b bytes.Buffer
	encoder := yaml.NewEncoder(&b)
	encoder.SetIndent(2)
	if err := encoder.Encode(document); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return b.Bytes(), err
}

// edited returns the document that was loaded, with the keys of now whose fields have changed.
func (f *File) edited(now *yaml.Node) (document *yaml.Node, changed bool, err error) {
	loaded, err := Parse(f.path, f.data)
	if err != nil {
		return nil, false, err
	}
	document = &yaml.Node{}
	if err := yaml.Unmarshal([]byte(f.text), document); err != nil {
		return nil, false, err
	}
	root := document.Content[0]
	keys, fields := keysOf(reflect.TypeFor[File]())
	for _, name := range keys {
		field := func(f *File) any { return reflect.ValueOf(f).Elem().FieldByIndex(fields[name]).Interface() }
		key, value := child(now, name)
		if key == nil || reflect.DeepEqual(field(f), field(loaded)) {
			continue
		}
		if _, old := child(root, name); old != nil {
			value.LineComment = old.LineComment
			writeOutAliases(root, old)
			*old = *value
		} else {
			root.Content = append(root.Content, key, value)
		}
		changed = true
	}
	return document, changed, nil
}

// writeOutAliases puts a value in the place of each alias that leads into a node which is about to go.
func writeOutAliases(root, going *yaml.Node) {
	anchors := map[*yaml.Node]bool{}
	walk(going, func(n *yaml.Node) { anchors[n], n.Anchor = true, "" })
	walk(root, func(n *yaml.Node) {
		if anchors[n.Alias] {
			*n = *n.Alias
		}
	})
}

func walk(n *yaml.Node, visit func(*yaml.Node)) {
	visit(n)
	for _, inner := range n.Content {
		walk(inner, visit)
	}
}
