package schema

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/schema/diagnose"
)

// maxCopied bounds what a patch's "copy" operations add, since each can double the schema.
const maxCopied = 64 << 20

// For returns the package as one language sees it: with that language's patch applied, or else p itself.
func (p *Package) For(language string) *Package {
	if p != nil && p.patched[language] != nil {
		return p.patched[language]
	}
	return p
}

// A Patch is a JSON Patch (RFC 6902), in JSON or YAML.
type Patch struct {
	// Language is the one that it is for, among [Options.Patches].
	Language string
	// Name is what diagnostics call it.
	Name string
	Text []byte
}

// addPatches is the last step of loading. The patches' warnings join the package's.
func (p *Package) addPatches(patches []Patch) error {
	p.patched = map[string]*Package{}
	for _, patch := range patches {
		patched, err := p.apply(patch)
		if err != nil {
			return err
		}
		p.patched[patch.Language], p.Warnings = patched, append(p.Warnings, patched.Warnings...)
	}
	return nil
}

// apply returns another package, which is p as a patch changes it, and which has only the warnings that p lacks.
// Its positions lead to the patch for what that wrote, and otherwise to the schema. The error is a [Diagnostics].
func (p *Package) apply(patch Patch) (*Package, error) {
	src, err := readSource(patch.Name, bytes.NewReader(patch.Text), int64(len(patch.Text)))
	if err != nil {
		return nil, err
	}
	ops, err := readOperations(src)
	if err != nil {
		return nil, err
	}
	text, err := applyOperations(p.source, ops)
	if err != nil {
		return nil, err
	}
	patched, opts := &source{name: p.source.name, text: text, json: text}, p.options
	patched.borrowPositions(p.source, ops)
	opts.Patches = nil
	pkg, err := load(patched, opts)
	problems, _ := errors.AsType[Diagnostics](err)
	if err == nil {
		if problems = pkg.Warnings; pkg.Name != p.Name || pkg.Version != p.Version {
			problems.Errorf(src.pos(0), "a patch cannot change the package's name or version")
		}
	}
	problems = slices.DeleteFunc(problems, func(d Diagnostic) bool { return slices.Contains(p.Warnings, d) })
	for i, d := range problems {
		if d.Pos.src != src {
			problems[i].Message += fmt.Sprintf(", once %s is applied", patch.Name)
		}
	}
	if problems.HasErrors() {
		return nil, problems
	}
	pkg.Warnings, p.Errors = problems, append(p.Errors, pkg.Errors...).Sorted()
	return pkg, nil
}

// An operation is one entry of a patch.
type operation struct {
	jsonpatch.Operation
	path string
	// entry is the whole operation, and value its "value", which it may not have.
	entry, value span
}

var operationKinds = []string{"add", "remove", "replace", "move", "copy", "test"}

func readOperations(src *source) ([]operation, error) {
	var entries []any
	if err := json.Unmarshal([]byte(src.json), &entries); err != nil {
		if _, ok := errors.AsType[*json.SemanticError](err); !ok {
			return nil, src.explain(err)
		}
		return nil, Diagnostics{{
			Pos: src.pos(0), Message: "a patch is a list of operations",
			Hint: `write it as [{"op": "add", "path": "/types/...", "value": ...}]`,
		}}
	}
	var ops []operation
	var problems Diagnostics
	for _, part := range src.whole().parts() {
		op := operation{entry: part.value, value: part.value.member("value")}
		decoded, err := jsonpatch.DecodePatch([]byte("[" + op.entry.text() + "]"))
		if err == nil {
			op.Operation = decoded[0]
			op.path, err = op.Path()
		}
		switch {
		case err != nil:
			problems.Errorf(op.entry.pos(), "this is not an operation of JSON Patch").Hint = fmt.Sprintf(
				`one has a "path", an "op" from %s, and the "value" or the "from" that this needs`, strings.Join(operationKinds, ", "))
		case op.path != "" && op.path[0] != '/':
			problems.Errorf(op.entry.member("path").pos(), `a path starts with "/"`)
		default:
			ops = append(ops, op)
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return ops, nil
}

func applyOperations(original *source, ops []operation) (string, error) {
	opts := &jsonpatch.ApplyOptions{AccumulatedCopySizeLimit: maxCopied}
	patch := make(jsonpatch.Patch, len(ops))
	for i, op := range ops {
		patch[i] = op.Operation
	}
	apply := func(n int) ([]byte, error) { return patch[:n].ApplyWithOptions([]byte(original.json), opts) }
	result, err := apply(len(ops))
	if err == nil {
		return string(result), nil
	}
	// The library does not say which operation failed: it is the last of the shortest prefix that fails.
	good, bad := 0, len(ops)
	for result = []byte(original.json); bad-good > 1; {
		middle := (good + bad) / 2
		if partial, partialErr := apply(middle); partialErr != nil {
			bad, err = middle, partialErr
		} else {
			good, result = middle, partial
		}
	}
	before := &source{json: string(result)}
	return "", Diagnostics{ops[good].explain(err, before.whole(), original.name)}
}

// explain says why the operation could not be applied to a document.
func (op operation) explain(err error, document span, schemaName string) Diagnostic {
	d := Diagnostic{Pos: op.entry.pos(), Message: fmt.Sprintf("cannot apply this operation to %s: %v", schemaName, err)}
	if errors.Is(err, jsonpatch.ErrTestFailed) {
		d.Message = fmt.Sprintf("this test fails: %s has another value in %s, or none", op.path, schemaName)
		return d
	}
	from, _ := op.From()
	for _, key := range []string{"from", "path"} {
		tokens := pointerTokens(op.path)
		switch kind := op.Kind(); {
		case key == "from" && kind != "move" && kind != "copy":
			continue
		case key == "from":
			tokens = pointerTokens(from)
		case kind != "remove" && kind != "replace" && len(tokens) > 0:
			tokens = tokens[:len(tokens)-1] // The last one is about to be made.
		}
		parent, rest := document.descend(tokens)
		if len(rest) == 0 {
			continue
		}
		d.Pos = op.entry.member(key).pos()
		d.Message = fmt.Sprintf("%s has no %q at %s", schemaName, rest[0], pointerText(tokens[:len(tokens)-len(rest)]))
		var names []string
		for _, part := range parent.parts() {
			names = append(names, pointerEscaper.Replace(part.name))
		}
		d.Hint = diagnose.Suggest(rest[0], names)
		if slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, rest[0]+"~1") }) {
			d.Hint = `in a path, write the "/" inside a token as "~1"`
		}
		break
	}
	return d
}
