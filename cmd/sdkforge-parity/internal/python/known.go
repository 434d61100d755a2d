package python

import (
	"regexp"
	"slices"
	"strings"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

var rules = known.Rules{
	API: []known.Rule{
		{ID: "python-unresolved-annotations", Expect: resolvedAnnotation},
		{ID: "python-argument-and-result", Expect: argumentClass},
		{ID: "python-minimum-version", Expect: minimumVersion},
		{ID: "runtime-version", Expect: runtimeVersion},
	},
	Behaviour: []known.Rule{
		{ID: "python-unresolved-annotations", Expect: createsDespiteMissingClass},
		{ID: "python-unresolved-annotations", Expect: argumentOfMethodAlone},
		{ID: "python-argument-and-result", Expect: argumentThatIsAlsoResult},
		{ID: "python-dict-arguments", Expect: dictArgument},
		{ID: "python-dict-arguments", Expect: providerDict},
		{ID: "python-collections-in-unions", Expect: known.PulumiFails(
			"AssertionError: Unexpected type. Expected 'list' got 'typing.Union[",
			"AssertionError: Unexpected type; expected a value of type `<class ",
		)},
		{ID: "python-result-checks", Expect: known.PulumiFails("TypeError: Expected argument '")},
		{ID: "python-result-checks", Expect: awaitableResult},
	},
}

func runtimeVersion(f known.Fact) *known.Value {
	if f.Key != "manifest#requires.pulumi" {
		return nil
	}
	return known.ByExists(f, "pulumi<4.0.0,>=%s", "3.269.0", "3.142.0", "3.247.0", "3.251.0", "3.261.0")
}

// minimumVersion is about the default. A schema's own pythonRequires holds in both SDKs.
func minimumVersion(f known.Fact) *known.Value {
	var options struct {
		PythonRequires string `json:"pythonRequires"`
	}
	// The other options are unknown to this struct, and the generator has reported any real problem.
	_ = f.Package.Language.Decode("python", &options)
	if f.Key != "manifest#python" || f.Pulumi != "'>=3.9'" || options.PythonRequires != "" {
		return nil
	}
	return known.Exactly("'>=3.10'")
}

var unresolved = regexp.MustCompile(`\(unresolved (\w+)\)`)

// resolvedAnnotation expects the class that Pulumi's annotation names, from whichever module, or Any if no generator defines it.
func resolvedAnnotation(f known.Fact) *known.Value {
	var names []string
	want := unresolved.ReplaceAllStringFunc(f.Pulumi, func(text string) string {
		name := unresolved.FindStringSubmatch(text)[1]
		if isLeftToOverlay(f.Package, name) {
			return "Any"
		}
		names = append(names, name)
		return name
	})
	if want == f.Pulumi {
		return nil
	}
	modules := regexp.MustCompile(`(?:\w+\.)+(` + strings.Join(names, "|") + `)\b`)
	unqualified := func(text string) string {
		if len(names) > 0 {
			text = modules.ReplaceAllString(text, "$1")
		}
		return known.SortUnions(text)
	}
	return known.Respelt(unqualified, unqualified(want))
}

// isLeftToOverlay reports the name of a class for which the schema has no type that is generated.
func isLeftToOverlay(pkg *schema.Package, class string) bool {
	stem := strings.TrimSuffix(strings.TrimSuffix(class, "Dict"), "Args")
	generated := func(d schema.Definition) bool {
		return !d.IsOverlay && (strings.EqualFold(d.Name, stem) || strings.EqualFold(d.Name, strings.TrimSuffix(class, "Dict")))
	}
	found := false
	for _, p := range known.Properties(pkg) {
		p.Type.Leaves(func(t *schema.Type) {
			found = found || t.Kind != schema.KindOpaque && t.Definition() != nil && generated(*t.Definition())
		})
	}
	return !found
}

// argumentClass expects a function's parameter to name the class of the module, where Pulumi's names one in the function's own file.
func argumentClass(f known.Fact) *known.Value {
	function := f.Name()[strings.LastIndexByte(f.Name(), '.')+1:]
	file := strings.TrimSuffix(function, "_output") + "."
	if f.Member() == "" || !strings.Contains(f.Pulumi, file) || !strings.Contains(f.Pulumi, "Dict") {
		return nil
	}
	return known.Exactly(known.SortUnions(strings.ReplaceAll(f.Pulumi, file, "")))
}

func createsDespiteMissingClass(f known.Fact) *known.Value {
	if !strings.HasSuffix(f.Pulumi, "Args'") {
		return nil
	}
	return known.PulumiFails("AttributeError: module ")(f)
}

// argument returns the input of a function, a method or a lookup that a fact is in, or nil.
func argument(f known.Fact) *schema.Property {
	if f.Step.Action == step.Create || f.Step.Action == step.Get {
		return nil
	}
	for _, p := range f.Step.Inputs {
		if f.IsUnder(f.Step.Request() + "." + p.Name) {
			return p
		}
	}
	return nil
}

// asInstances expects what an argument sends when its objects are instances of their classes: the given values and the defaults.
// It is for arguments that Pulumi's SDK has no class for, and so is given as dicts.
func asInstances(f known.Fact) *known.Value {
	given, defaults := f.Step.Sent()
	if text, ok := defaults[f.Key]; ok {
		return known.Exactly(text)
	}
	return known.Exactly(given[f.Key])
}

// argumentOfMethodAlone is about a method's argument that holds a type which no resource takes.
func argumentOfMethodAlone(f known.Fact) *known.Value {
	p := argument(f)
	if p == nil || f.Step.Action != step.Call {
		return nil
	}
	taken := objects{}
	for _, r := range known.Resources(f.Package) {
		taken.add(r.Inputs...)
	}
	for o := range (objects{}).add(p) {
		if !taken[o] {
			return asInstances(f)
		}
	}
	return nil
}

// argumentThatIsAlsoResult is about a function's argument that holds the type which the function returns.
func argumentThatIsAlsoResult(f known.Fact) *known.Value {
	p, function := argument(f), f.Package.Function(f.Step.Token)
	if p == nil || function == nil || f.Step.Form != "" || function.Returns == nil || !(objects{}).add(p)[function.Returns.Object] {
		return nil
	}
	return asInstances(f)
}

// dictArgument is about a value inside a dict, at or below a property whose Python name is not its wire name.
func dictArgument(f known.Fact) *known.Value {
	p := argument(f)
	if p == nil || f.Step.Form != "dicts" {
		return nil
	}
	keys := strings.FieldsFunc(strings.TrimPrefix(f.Key, f.Step.Request()+"."+p.Name), func(r rune) bool { return r == '.' || r == '[' })
	for o := range (objects{}).add(p) {
		for _, inner := range o.Properties {
			if name := pygen.PyName(inner.Name); name != inner.Name && (slices.Contains(keys, name) || slices.Contains(keys, inner.Name)) {
				given, _ := f.Step.Sent()
				return known.Exactly(given[f.Key])
			}
		}
	}
	return nil
}

// providerDict expects the JSON text of a provider's input to have the wire names where Pulumi's has a dict's Python keys.
func providerDict(f known.Fact) *known.Value {
	if f.Step.Action != step.Create || !f.Step.Resource.IsProvider || f.Step.Form != "dicts" {
		return nil
	}
	var keys []string
	for _, p := range f.Step.Inputs {
		if f.Key != f.Step.Request()+"."+p.Name {
			continue
		}
		for o := range (objects{}).add(p) {
			for _, inner := range o.Properties {
				keys = append(keys, `\"`+pygen.PyName(inner.Name)+`\": `, `\"`+inner.Name+`\": `)
			}
		}
	}
	if want := strings.NewReplacer(keys...).Replace(f.Pulumi); want != f.Pulumi {
		return known.Exactly(want)
	}
	return nil
}

func awaitableResult(f known.Fact) *known.Value {
	class, isClass := strings.CutPrefix(f.Pulumi, `"`)
	if f.Step.Action != step.Invoke || f.Member() != "output.(class)" || !isClass || strings.HasPrefix(class, "Awaitable") {
		return nil
	}
	return known.Exactly(`"Awaitable` + class)
}

type objects map[*schema.Object]bool

// add adds the object types that properties lead to, and returns the set.
func (found objects) add(properties ...*schema.Property) objects {
	for _, p := range properties {
		p.Type.Leaves(func(t *schema.Type) {
			if t.Kind == schema.KindObject && !found[t.Object] {
				found[t.Object] = true
				found.add(t.Object.Properties...)
			}
		})
	}
	return found
}
