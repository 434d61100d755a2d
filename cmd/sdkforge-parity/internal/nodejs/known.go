package nodejs

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/engine"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

var rules = known.Rules{
	API: []known.Rule{
		{ID: "nodejs-inherited-names", Expect: inheritedName},
		{ID: "nodejs-methods-with-bare-results", Expect: methodWithBareResult},
		{ID: "runtime-version", Expect: runtimeVersion},
	},
	Behaviour: []known.Rule{
		{ID: "nodejs-falsy-values", Expect: falsySecret},
		{ID: "nodejs-environment-parsing", Expect: parsedEnum},
		{ID: "nodejs-config-strings", Expect: configString},
		{ID: "nodejs-absent-objects", Expect: absentObject},
	},
}

func runtimeVersion(f known.Fact) *known.Value {
	if f.Pulumi == "" || f.Key != "package.json#dependencies.@pulumi/pulumi" && f.Key != "package.json#peerDependencies.@pulumi/pulumi" {
		return nil
	}
	return known.ByExists(f, `"^%s"`, "3.269.0", "3.142.0", "3.238.0", "3.251.0")
}

func inheritedName(f known.Fact) *known.Value {
	inherited := []string{"constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf"}
	declared, isOptional := strings.CutPrefix(f.Pulumi, "optional ")
	if !isOptional || !slices.Contains(inherited, f.Member()) {
		return nil
	}
	return known.Exactly("optional " + known.SortUnions("Function | "+declared))
}

// qualifier matches what comes before a type's name.
var qualifier = regexp.MustCompile(`(import\("[^"]*"\)|[\w$]+)\.`)

func methodWithBareResult(f known.Fact) *known.Value {
	class := f.Name()[strings.LastIndexAny(f.Name(), ". ")+1:]
	for _, r := range known.Resources(f.Package) {
		if f.Pulumi != "" || !strings.EqualFold(class, r.Name) && (!r.IsProvider || class != "Provider") {
			continue
		}
		for _, method := range r.Methods {
			result := method.Function.Returns
			if result == nil || result.Plain || result.Kind == schema.KindObject || cgstrings.Camel(method.Name) != f.Member() {
				continue
			}
			unqualified := func(text string) string { return known.SortUnions(qualifier.ReplaceAllString(text, "")) }
			return known.Respelt(unqualified, known.SortUnions("("+parameter(method)+") => Output<"+spell(result)+">"))
		}
	}
	return nil
}

// parameter spells the one parameter of a method, if it has one.
func parameter(method *schema.Method) (text string) {
	name := cgstrings.UppercaseFirst(method.Name) + "Args"
	for _, p := range method.Function.Inputs.Properties {
		if p.Name != "__self__" && p.Required {
			return "args: " + name
		} else if p.Name != "__self__" {
			text = "args?: " + name
		}
	}
	return text
}

// spell writes an output's type as types.js does, with no qualifiers.
func spell(t *schema.Type) string {
	switch t.Kind {
	case schema.KindInt:
		return "number"
	case schema.KindJSON:
		return "any"
	case schema.KindAsset:
		return "Archive | Asset"
	case schema.KindArchive:
		return "Archive"
	case schema.KindArray:
		return "Array<" + spell(t.Elem) + ">"
	case schema.KindMap:
		return "{[string]: " + spell(t.Elem) + "}"
	case schema.KindUnion:
		members := make([]string, len(t.Union.Members))
		for i, member := range t.Union.Members {
			members[i] = spell(member)
		}
		return strings.Join(members, " | ")
	}
	if definition := t.Definition(); definition != nil {
		return cgstrings.UppercaseFirst(definition.Name)
	}
	return t.Kind.String()
}

// input returns the resource input or config variable that a fact is about, and what follows its name in the key.
// An output that the engine does not give has the input's value, so it counts too. It returns nil if there is none.
func input(f known.Fact) (p *schema.Property, rest string) {
	if f.Step.Action != step.Create && f.Step.Action != step.Config {
		return nil, ""
	}
	for _, p := range f.Step.Inputs {
		for _, prefix := range []string{"RegisterResource.object.", "output."} {
			if rest, ok := strings.CutPrefix(f.Member(), prefix+p.Name); ok && (rest == "" || rest[0] == ' ') {
				return p, rest
			}
		}
	}
	return nil, ""
}

// given returns the value that the step passes for a simple input, or "".
func given(f known.Fact, p *schema.Property) string {
	values, _ := f.Step.Sent()
	return values[f.Step.Request()+"."+p.Name]
}

func passes(f known.Fact, p *schema.Property) bool {
	return slices.ContainsFunc(f.Step.Args, func(arg step.Field) bool { return arg.Name == p.Name })
}

// secretMark expects the facts that say a value is secret. A component is sent a secret inside an output.
func secretMark(f known.Fact, rest string) *known.Value {
	switch {
	case rest == engine.SecretMark:
		return known.Exactly(engine.Secret)
	case rest == engine.OutputMark && f.Step.Resource.IsComponent:
		return known.Exactly(engine.Output)
	}
	return nil
}

func falsySecret(f known.Fact) *known.Value {
	p, rest := input(f)
	if p == nil || !p.Secret || !slices.Contains([]string{`""`, "0", "false"}, given(f, p)) {
		return nil
	}
	if rest == "" {
		return known.Exactly(given(f, p))
	}
	return secretMark(f, rest)
}

func parsedEnum(f known.Fact) *known.Value {
	p, rest := input(f)
	if p == nil || rest != "" || len(p.Environment) == 0 || !holdsOtherThanText(p.Type) {
		return nil
	}
	switch text := f.Step.Environment[p.Environment[len(p.Environment)-1]]; f.Pulumi {
	case strconv.Quote(text):
		return known.Exactly(text)
	case strconv.Quote(strconv.Quote(text)):
		// A provider's input is JSON text, and so is quoted once more.
		return known.Exactly(strconv.Quote(text))
	}
	return nil
}

// holdsOtherThanText reports an enum of numbers or booleans.
func holdsOtherThanText(t *schema.Type) bool {
	return t.Kind == schema.KindEnum && t.Enum.Kind != schema.KindString
}

func configString(f known.Fact) *known.Value {
	p, rest := input(f)
	if p == nil || rest != "" || f.Step.Action != step.Config || f.Pulumi != `"(fails)"` {
		return nil
	}
	text, isSet := f.Step.Config[f.Package.Name+":"+p.Name]
	if isSet && (p.Type.Kind == schema.KindUnion || p.Type.Kind == schema.KindEnum && p.Type.Enum.Kind == schema.KindString) {
		return known.Exactly(engine.Spell(text))
	}
	return nil
}

func absentObject(f known.Fact) *known.Value {
	if f.Step.Action != step.Create || !f.Step.Resource.IsComponent {
		return nil
	}
	isNull := func(p *schema.Property) bool {
		return p.Type.Kind == schema.KindObject && !passes(f, p) && f.Theirs[f.Step.Request()+"."+p.Name] == "null"
	}
	if f.Key == f.Step.Request() && slices.ContainsFunc(f.Step.Inputs, isNull) {
		// With nothing else to send, the inputs are an empty object.
		return known.Exactly("{}")
	}
	if p, _ := input(f); p != nil && isNull(p) && strings.HasPrefix(f.Key, f.Step.Request()) {
		return known.Absent()
	}
	return nil
}
