//go:build !bare

package oracle

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// fold makes the spellings that the languages have for a name equal.
func fold(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

// read checks what a trial gave the program, in the form in which the drivers report it.
func (v *verdict) read(t *trial, got any) {
	switch {
	case t.Preview || t.Action == step.Exists:
	case t.resource != nil:
		members := membersOf(got)
		for _, p := range t.resource.Outputs {
			path, got := "read."+p.Name, members[fold(p.Name)]
			if i := slices.IndexFunc(t.outputs, func(o part) bool { return o.prop == p }); i >= 0 {
				v.secrecy(path, got, known.MayHoldSecret(p), known.MayHoldSecret(p))
				v.readValue(path, t.outputs[i].value, got)
			} else if _, secret := open(got); secret || !isAbsent(got) {
				v.fault(path, "it is %s, and should be absent and no secret", engine.Spell(got))
			}
		}
	default:
		// Python's runtime gives None for a result in which nothing is set.
		if t.Action != step.Invoke && (got != nil || len(t.outputs) > 0) {
			inResult, inArguments := known.MayHoldSecret(&schema.Property{Type: t.function.Returns}), has(t.inputs, isSecret)
			// Marks on the arguments of a function are not sent, so its result is what keeps them secret.
			v.secrecy("read", got, inResult || inArguments && t.Action == step.InvokeOutput,
				inResult || inArguments || slices.ContainsFunc(t.function.Inputs.Properties, known.MayHoldSecret))
		}
		if t.function.Result() == nil {
			v.readValue("read", t.outputs[0].value, got)
		} else {
			v.readProperties("read", t.outputs, got)
		}
	}
}

func (v *verdict) secrecy(path string, got any, must, may bool) {
	if _, secret := open(got); must && !secret {
		v.fault(path, inTheClear)
	} else if secret && !may {
		v.fault(path, "it has no room for a secret, and yet is marked")
	}
}

// membersOf returns what is set in an object, by folded names. A key in brackets is the driver's note on the object.
func membersOf(got any) map[string]any {
	got, _ = open(got)
	entries, _ := got.(map[string]any)
	members := map[string]any{}
	for name, entry := range entries {
		if !strings.HasPrefix(name, "(") {
			members[fold(name)] = entry
		}
	}
	return members
}

// isAbsent allows for the languages that give an empty collection for one that is left out.
func isAbsent(got any) bool {
	got, _ = open(got)
	return slices.Contains([]string{"null", `"(undefined)"`, "[]", "{}"}, engine.Spell(got))
}

func (v *verdict) readProperties(path string, want []part, got any) {
	members := membersOf(got)
	for _, p := range want {
		v.readValue(path+"."+p.name, p.value, members[fold(p.name)])
	}
	maps.DeleteFunc(members, func(_ string, member any) bool { return isAbsent(member) })
	v.noOthers(path, members, want, fold)
}

func (v *verdict) readValue(path string, want *value, got any) {
	got, _ = open(got)
	items, _ := got.([]any)
	entries, isObject := got.(map[string]any)
	switch kind := want.typ.Kind; {
	case kind == schema.KindArray && len(items) == len(want.parts):
		for i, item := range want.parts {
			v.readValue(fmt.Sprintf("%s[%d]", path, i), item.value, items[i])
		}
	case kind == schema.KindMap && len(entries) == len(want.parts):
		for _, p := range want.parts {
			v.readValue(path+"."+p.name, p.value, entries[p.name])
		}
	case kind == schema.KindObject && isObject:
		if class, ok := entries["(class)"]; ok && class != want.typ.Object.Name {
			v.fault(path, "it is of the class %s, and should be a %s", class, want.typ.Object.Name)
		}
		v.readProperties(path, want.parts, got)
	case !isScalar(want, got):
		v.fault(path, "it is %s, and should be %s", engine.Spell(got), engine.Spell(want.plain()))
	}
}

// noted matches a value that a driver gives with its type: "(float 1.5)", "(Colour.RED)" or "(Colour red)".
var noted = regexp.MustCompile(`^\((\w+)[. ](.*)\)$`)

func isScalar(want *value, got any) bool {
	match := noted.FindStringSubmatch(fmt.Sprint(got))
	switch {
	case match == nil:
		return engine.Spell(got) == engine.Spell(want.plain())
	case match[1] == "float":
		number, err := strconv.ParseFloat(match[2], 64)
		return err == nil && engine.Spell(number) == engine.Spell(want.plain())
	case want.typ.Kind == schema.KindEnum:
		return slices.ContainsFunc(want.typ.Enum.Values, func(e *schema.EnumValue) bool {
			return e.Value == want.scalar && (strings.EqualFold(match[2], e.Name) || strings.EqualFold(match[2], fmt.Sprint(e.Value)))
		})
	default:
		return false
	}
}
