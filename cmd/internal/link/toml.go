package link

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// A tomlLine is a table's header, or a key with its value.
type tomlLine struct {
	// table has the keys of the last header, joined by dots. key is empty in the header itself.
	table, key string
	// value is the span of the value. In a header, only its end is set.
	value span
	// items are the strings of an array.
	items []tomlItem
}

type tomlItem struct {
	span
	text string
}

// maxTOMLEntries is low because the library compares each key with all before it.
const maxTOMLEntries = 20_000

// decodeTOML also finds what the parser of lines lets pass, such as a table that is defined twice.
func decodeTOML(d *document, into any) error {
	if strings.Count(d.text, "\n")+strings.Count(d.text, "=") > maxTOMLEntries {
		return fmt.Errorf("%s has more than the limit of %d lines and keys", d.path, maxTOMLEntries)
	}
	err := toml.Unmarshal([]byte(d.text), into)
	if located := (*toml.DecodeError)(nil); errors.As(err, &located) {
		line, _ := located.Position()
		return fmt.Errorf("%s:%d: %w", d.path, line, err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", d.path, err)
	}
	return nil
}

func tomlLines(d *document) []tomlLine {
	var (
		parser unstable.Parser
		lines  []tomlLine
		table  string
	)
	spanOf := func(n *unstable.Node) span { return span{int(n.Raw.Offset), int(n.Raw.Offset + n.Raw.Length)} }
	for parser.Reset([]byte(d.text)); parser.NextExpression(); {
		node := parser.Expression()
		var keys []string
		var keyEnd int
		for key := node.Key(); key.Next(); {
			keys, keyEnd = append(keys, string(key.Node().Data)), spanOf(key.Node()).end
		}
		if node.Kind != unstable.KeyValue {
			table = strings.Join(keys, ".")
			lines = append(lines, tomlLine{table: table, value: span{end: keyEnd}})
			continue
		}
		line := tomlLine{table: table, key: strings.Join(keys, ".")}
		line.value = span{len(d.text) - len(strings.TrimLeft(d.text[keyEnd:], " \t=")), spanOf(node).end}
		for item := node.Value().Children(); item.Next(); {
			if item.Node().Kind == unstable.String {
				line.items = append(line.items, tomlItem{spanOf(item.Node()), string(item.Node().Data)})
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// addKey adds a key at the end of a table, and the table if it has no header.
func addKey(d *document, table, key, value string) {
	for _, line := range slices.Backward(tomlLines(d)) {
		if line.table == table {
			d.insert(d.lineEnd(line.value.end), "\n"+d.indent(line.value.start)+key+" = "+value)
			return
		}
	}
	d.appendParagraph("[" + table + "]\n" + key + " = " + value)
}

// addItem adds a value at the end of an array of strings, laid out like the last one.
func addItem(d *document, array tomlLine, value string) {
	bracket := array.value.end - 1
	if len(array.items) == 0 {
		if d.startsLine(bracket) {
			d.insert(d.lineStart(bracket), d.indent(bracket)+"    "+value+",\n")
		} else {
			d.insert(bracket, value)
		}
		return
	}
	last := array.items[len(array.items)-1]
	newLine := "\n" + d.indent(last.start) + value
	switch end := d.lineEnd(last.end); {
	case !d.startsLine(last.start):
		d.insert(last.end, ", "+value)
	case bracket < end:
		d.insert(last.end, ","+newLine)
	case strings.HasPrefix(strings.TrimSpace(d.text[last.end:]), ","):
		d.insert(end, newLine+",")
	default:
		// A comment after the last item stays with that item.
		d.insert(end, newLine)
		d.insert(last.end, ",")
	}
}
