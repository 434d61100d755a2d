package schema

import (
	"errors"
	"io"
	"math"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"

	"github.com/sdkforge/sdkforge/schema/input"
)

// Aliases may make a YAML schema this many times larger, or this large, whichever is more.
const (
	maxAliasFactor = 16
	maxAliasBytes  = 16 << 20
	// nodeCost is about what a node takes in memory beside its text.
	nodeCost = 16
)

// convertYAML rewrites the text as JSON, so that one decoder serves both formats.
func (s *source) convertYAML() error {
	if d, found := s.damage(); found {
		return Diagnostics{d}
	}
	var document, next yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(s.text))
	err := decoder.Decode(&document)
	if errors.Is(err, io.EOF) || err == nil && len(document.Content) == 0 {
		return fileError(s.name, "the file is empty, apart from comments", "")
	}
	if err == nil {
		err = decoder.Decode(&next)
	}
	if err == nil && len(next.Content) > 0 && next.Content[0].ShortTag() != "!!null" {
		return Diagnostics{{Pos: s.at(next.Line, next.Column), Message: "a second YAML document starts here; a schema is one document"}}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		d := Diagnostic{Pos: Pos{src: s}, Message: "invalid YAML: " + err.Error()}
		if loadErr, ok := errors.AsType[*yaml.LoadError](err); ok {
			d.Pos, d.Message = s.at(loadErr.Mark.Line, loadErr.Mark.Column), "invalid YAML: "+input.YAMLFault(s.text, loadErr)
		}
		return Diagnostics{d}
	}

	c := yamlConverter{src: s, json: make([]byte, 0, len(s.text)+len(s.text)/4), budget: max(maxAliasFactor*len(s.text), maxAliasBytes)}
	c.value(document.Content[0], 0)
	if len(c.problems) > 0 {
		return c.problems.Sorted()
	}
	s.json, s.isYAML = string(c.json), true
	return nil
}

// at returns the position of a line and a column, both counted from 1.
func (s *source) at(line, column int) Pos {
	marks := s.index()
	i := sort.Search(len(marks), func(i int) bool {
		return int(marks[i].line) > line || int(marks[i].line) == line && int(marks[i].column) > column
	})
	m := marks[max(i-1, 0)]
	for int(m.line) < line {
		end := strings.IndexByte(s.text[m.offset:], '\n')
		if end < 0 {
			break
		}
		m = mark{m.offset + int32(end) + 1, m.line + 1, 1}
	}
	offset := int(m.offset)
	for n := column - int(m.column); n > 0 && offset < len(s.text) && s.text[offset] != '\n'; n-- {
		_, size := utf8.DecodeRuneInString(s.text[offset:])
		offset += size
	}
	return Pos{s, int32(offset)}
}

type yamlConverter struct {
	src      *source
	json     []byte
	problems Diagnostics
	// budget is what may still be spent: nodeCost for each node visited, and one for each byte of its text.
	budget  int
	stopped bool
}

func (c *yamlConverter) pos(n *yaml.Node) Pos { return c.src.at(n.Line, n.Column) }

// enter pays for a node and follows it if it is an alias. It returns nil once a limit is passed.
func (c *yamlConverter) enter(n *yaml.Node, depth int) *yaml.Node {
	target := n
	if n.Kind == yaml.AliasNode {
		target = n.Alias
	}
	c.budget -= len(target.Value) + nodeCost
	switch {
	case c.stopped:
	case c.budget < 0 || len(c.json) > 2*MaxSize:
		c.problems.Errorf(c.pos(n), "YAML aliases expand the schema past the limit of %d times its size or %d MiB", maxAliasFactor, maxAliasBytes>>20)
	case depth > maxDepth:
		c.problems.Errorf(c.pos(n), tooDeep, maxDepth).Hint = "an alias inside its own anchor does this"
	default:
		return target
	}
	c.stopped = true
	return nil
}

func (c *yamlConverter) mark(n *yaml.Node) {
	c.src.origins = append(c.src.origins, origin{int32(len(c.json)), c.pos(n).offset})
}

func (c *yamlConverter) value(n *yaml.Node, depth int) {
	if n = c.enter(n, depth); n == nil {
		return
	}
	c.mark(n)
	switch n.Kind {
	case yaml.MappingNode:
		c.json = append(c.json, '{')
		c.members(n, depth, map[string]bool{})
		c.json = append(c.json, '}')
	case yaml.SequenceNode:
		c.json = append(c.json, '[')
		for i, item := range n.Content {
			if i > 0 {
				c.json = append(c.json, ',')
			}
			c.value(item, depth+1)
		}
		c.json = append(c.json, ']')
	default:
		c.scalar(n)
	}
}

// members writes the entries of a mapping that are not yet written, and then those it merges with "<<".
func (c *yamlConverter) members(n *yaml.Node, depth int, written map[string]bool) {
	var merged []*yaml.Node
	own := map[string]*yaml.Node{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := c.enter(n.Content[i], depth), n.Content[i+1]
		switch {
		case key == nil:
			return
		case key.Kind != yaml.ScalarNode:
			c.problems.Errorf(c.pos(key), "a key must be text")
		case key.ShortTag() == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.ShortTag() == "!!merge":
			merged = append(merged, value)
		case own[key.Value] != nil:
			c.problems.Errorf(c.pos(key), duplicateKey, key.Value).Related = c.pos(own[key.Value])
		default:
			own[key.Value] = key
			if written[key.Value] {
				continue
			}
			if len(written) > 0 {
				c.json = append(c.json, ',')
			}
			written[key.Value] = true
			c.mark(key)
			c.json = appendQuoted(c.json, key.Value)
			c.json = append(c.json, ':')
			c.value(value, depth+1)
		}
	}
	for _, m := range merged {
		switch target := c.enter(m, depth+1); {
		case target == nil:
		case target.Kind != yaml.MappingNode:
			c.problems.Errorf(c.pos(m), `only a mapping can be merged with "<<"`)
		default:
			c.members(target, depth+1, written)
		}
	}
}

func (c *yamlConverter) scalar(n *yaml.Node) {
	var number float64
	var boolean bool
	switch tag := n.ShortTag(); {
	case tag == "!!null":
		c.json = append(c.json, "null"...)
	case tag == "!!bool" && n.Decode(&boolean) == nil:
		c.json = strconv.AppendBool(c.json, boolean)
	case tag != "!!int" && tag != "!!float":
		c.json = appendQuoted(c.json, n.Value)
	case n.Decode(&number) != nil || math.IsInf(number, 0) || math.IsNaN(number):
		c.problems.Errorf(c.pos(n), "%s is not a number that a schema can hold", n.Value)
	case jsontext.Value(n.Value).IsValid():
		c.json = append(c.json, n.Value...)
	default:
		c.json = strconv.AppendFloat(c.json, number, 'g', -1, 64)
	}
}

func appendQuoted(json []byte, text string) []byte {
	// The only error is for invalid UTF-8, which each parser has refused already.
	json, _ = jsontext.AppendQuote(json, text)
	return json
}
