//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

// writeSynthetic writes a schema of about size bytes, shaped like a large bridged provider's:
// modules of ten resources, each with a function, an enum and nested types, some of them shared.
func writeSynthetic(out io.Writer, size int) error {
	var sample strings.Builder
	sections := []struct {
		name  string
		write func(io.Writer, int)
	}{{"resources", syntheticResource}, {"functions", syntheticFunction}, {"types", syntheticTypes}}
	for _, section := range sections {
		section.write(&sample, 100)
	}

	w := bufio.NewWriter(out)
	fmt.Fprint(w, `{"name": "synthetic", "version": "1.0.0", "language": {"go": {"importBasePath": "example.com/synthetic"}}`)
	for _, section := range sections {
		fmt.Fprintf(w, ",\n%q: {\n", section.name)
		for i := range max(size/sample.Len(), 1) {
			if i > 0 {
				fmt.Fprint(w, ",\n")
			}
			section.write(w, i)
		}
		fmt.Fprint(w, "}")
	}
	fmt.Fprintln(w, "}")
	return w.Flush()
}

func syntheticToken(i int, name string) string {
	return fmt.Sprintf("synthetic:area%d:%s%d", i/10, name, i)
}

// syntheticProperties returns n primitive properties, and one for each of the tokens.
func syntheticProperties(owner, n int, tokens ...string) string {
	kinds := []string{`"type": "string"`, `"type": "integer"`, `"type": "boolean"`, `"type": "array", "items": {"type": "string"}`}
	var parts []string
	for i := range n + len(tokens) {
		kind := kinds[i%len(kinds)]
		if i >= n {
			kind = `"$ref": "#/types/` + tokens[i-n] + `"`
		}
		parts = append(parts, fmt.Sprintf(`"settingNumber%d": {%s, "description": "Setting %d of item %d. Changing it makes the service `+
			"apply the new value at its next start, and `settingNumber0` says when that is.\"}", i, kind, i, owner))
	}
	return "{" + strings.Join(parts, ",\n") + "}"
}

func syntheticResource(w io.Writer, i int) {
	properties := syntheticProperties(i, 14, syntheticToken(i, "Outer"), syntheticToken(i, "Mode"), syntheticToken(i-i%10, "Inner"))
	fmt.Fprintf(w, `%q: {"description": "Manages item %d.", "requiredInputs": ["settingNumber0"], "inputProperties": %s,
"properties": %[3]s, "stateInputs": {"properties": %[3]s}}`, syntheticToken(i, "Item"), i, properties)
}

func syntheticFunction(w io.Writer, i int) {
	fmt.Fprintf(w, `%q: {"inputs": {"properties": %s}, "outputs": {"properties": %s}}`,
		syntheticToken(i, "getItem"), syntheticProperties(i, 2), syntheticProperties(i, 6, syntheticToken(i, "Outer")))
}

func syntheticTypes(w io.Writer, i int) {
	fmt.Fprintf(w, `%q: {"type": "object", "properties": %s}, %q: {"type": "object", "properties": %s},
%q: {"type": "string", "enum": [{"value": "fast"}, {"value": "safe"}]}`,
		syntheticToken(i, "Outer"), syntheticProperties(i, 7, syntheticToken(i, "Inner")),
		syntheticToken(i, "Inner"), syntheticProperties(i, 7), syntheticToken(i, "Mode"))
}
