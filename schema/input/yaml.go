package input

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

const (
	maxDepth = 64
	// valueCost keeps the number of values low as well: a block's keys are each compared with all the others.
	valueCost = 64
)

// CheckYAML holds a file of [Settings] to that limit with its aliases written out, and to a limit on
// nesting. It returns the node at which one is passed.
func CheckYAML(root *yaml.Node) (at *yaml.Node, err error) {
	left := int(Settings)
	var walk func(n *yaml.Node, depth int) (*yaml.Node, error)
	walk = func(n *yaml.Node, depth int) (*yaml.Node, error) {
		target := n
		if n.Kind == yaml.AliasNode {
			target = n.Alias
		}
		if left -= valueCost + len(target.Value); left < 0 {
			return n, fmt.Errorf("the file is larger than the limit of %s, with its aliases written out and %d bytes counted for each value", Settings, valueCost)
		} else if depth > maxDepth {
			return n, fmt.Errorf("the file is nested more deeply than the limit of %d levels", maxDepth)
		}
		for _, inner := range target.Content {
			if at, err := walk(inner, depth+1); err != nil {
				return at, err
			}
		}
		return nil, nil
	}
	return walk(root, 0)
}

// YAMLFault says what is wrong at the place of a syntax error. It names the causes that an editor does not show.
func YAMLFault(text string, syntax *yaml.LoadError) string {
	number := 0
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(strings.TrimLeft(line, " "), ":")
		switch number++; {
		case number == syntax.Mark.Line && strings.HasPrefix(key, "\t"):
			return "the line is indented with a tab, and has to be with spaces"
		// The library may notice it only on the next line.
		case (number == syntax.Mark.Line || number+1 == syntax.Mark.Line) && strings.HasPrefix(value, "\u00a0"):
			return fmt.Sprintf("a no-break space follows the colon on line %d, where a plain space has to", number)
		}
	}
	return syntax.Message
}
