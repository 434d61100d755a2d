//go:build unix

package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// repeat joins n copies of a JSON text, with <i> for the copy's number and <next> for the next one's, which wraps around.
func repeat(n int, text string) string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = strings.ReplaceAll(strings.ReplaceAll(text, "<i>", fmt.Sprint(i)), "<next>", fmt.Sprint((i+1)%n))
	}
	return strings.Join(copies, ",")
}

func withTypes(property, types string) string {
	return fmt.Sprintf(`"resources": {"p:index:W": {"inputProperties": {"v": %s}, "properties": {"v": %[1]s}}}, "types": {%s}`, property, types)
}

// shapes are the changes on which a careless review or diff is quadratic. Each gives a schema's members, for side 0 (old) or 1 (new).
var shapes = map[string]func(n, side int) string{
	"union": func(n, side int) string {
		return withTypes(`{"oneOf": [`+repeat(n-side, `{"$ref": "#/types/p:index:T<i>"}`)+`]}`,
			repeat(n, `"p:index:T<i>": {"type": "object", "properties": {"f<i>": {"type": "string"}}}`))
	},
	"renamed-union": func(n, side int) string {
		token := "p:index:" + "TU"[side:side+1]
		return withTypes(`{"oneOf": [`+repeat(n, `{"$ref": "#/types/`+token+`<i>"}`)+`]}`,
			repeat(n, `"`+token+`<i>": {"type": "object", "properties": {"f<i>": {"type": "string"}}}`))
	},
	"shuffled-union": func(n, side int) string {
		token, members := "p:index:"+"TU"[side:side+1], make([]string, n)
		for i := range members {
			members[i] = fmt.Sprintf(`{"$ref": "#/types/%s%d"}`, token, []int{i, n - 1 - i}[side])
		}
		return withTypes(`{"oneOf": [`+strings.Join(members, ",")+`]}`, repeat(n, `"`+token+`<i>": {"type": "object", "properties": {`+
			`"kind": {"type": "string", "const": "k<i>"}, "size": {"type": "string"}, "`+"fg"[side:side+1]+`": {"type": "string"}}}`))
	},
	"properties": func(n, side int) string {
		return `"resources": {"p:index:W": {"inputProperties": {` + repeat(n, `"f<i>": {"type": "`+[]string{"string", "integer"}[side]+`"}`) + `}}}`
	},
	"arguments": func(n, side int) string {
		return `"functions": {"p:index:getW": {"inputs": {"properties": {` + repeat(n*(side+1)/2, `"f<i>": {"type": "string"}`) + `}}}}`
	},
	"enum": func(n, side int) string {
		return withTypes(`{"$ref": "#/types/p:index:E"}`, `"p:index:E": {"type": "string", "enum": [`+repeat(n, `{"value": "`+"ab"[side:side+1]+`<i>"}`)+`]}`)
	},
	"ring": func(n, side int) string {
		return withTypes(`{"$ref": "#/types/p:index:T0"}`, repeat(n, `"p:index:T<i>": {"type": "object", "properties": {`+
			`"next": {"$ref": "#/types/p:index:T<next>"}, "f": {"type": "`+[]string{"string", "integer"}[side]+`"}}}`))
	},
	"renamed": func(n, side int) string {
		token := "p:index:" + "TU"[side:side+1]
		return withTypes(`{"$ref": "#/types/`+token+`0"}`, repeat(n, `"`+token+`<i>": {"type": "object", "properties": {"next": {"$ref": "#/types/`+token+`<next>"}}}`))
	},
}

// growth measures each command on each shape, with n members and with ten times as many.
func (b *bench) growth(n int) error {
	w := table(fmt.Sprintf("Growth, from %d members to %d", n, 10*n), "shape\tcommand\t"+growthColumns)
	for _, shape := range slices.Sorted(maps.Keys(shapes)) {
		small, err := b.measureShape(shape, n)
		if err != nil {
			return err
		}
		large, err := b.measureShape(shape, 10*n)
		if err != nil {
			return err
		}
		for _, command := range slices.Sorted(maps.Keys(small)) {
			fmt.Fprintln(w, shape+"\t"+command+"\t"+growthCells(small[command], large[command]))
		}
	}
	for _, input := range otherInputs {
		small, smallErr := b.measureInput(input, n)
		large, err := b.measureInput(input, 10*n)
		if err = errors.Join(smallErr, err); err != nil {
			return err
		}
		fmt.Fprintln(w, input.name+"\t"+strings.Fields(input.args)[0]+"\t"+growthCells(small, large))
	}
	return w.Flush()
}

const growthColumns = "CPU\tthen\tgrowth\tpeak\tthen\tgrowth"

func growthCells(small, large cost) string {
	return fmt.Sprintf("%.2f s\t%.2f s\t%.1fx\t%.0f MB\t%.0f MB\t%.1fx", small.cpu, large.cpu, large.cpu/small.cpu, small.peak, large.peak, large.peak/small.peak)
}

// measureShape returns the cost of each command, by its name.
func (b *bench) measureShape(shape string, n int) (costs map[string]cost, err error) {
	var sides [2]string
	for side := range sides {
		sides[side] = filepath.Join(b.work, fmt.Sprintf("%s-%d-%d.json", shape, n, side))
		if err := os.WriteFile(sides[side], []byte(`{"name": "p", "version": "1.0.0", `+shapes[shape](n, side)+`}`), 0o666); err != nil {
			return nil, err
		}
	}
	costs = map[string]cost{}
	for _, command := range []string{"review", "diff"} {
		if costs[command], err = b.median(func() (cost, error) { return b.measure("", "sdkforge", command, sides[0], sides[1]) }); err != nil {
			return nil, err
		}
	}
	costs["generate"], _, err = b.intoEmpty("sdkforge", "generate", sides[1], "-o")
	return costs, err
}
