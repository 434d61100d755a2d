//go:build !bare

package oracle

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

// A dialect is how one language spells the random schemas, whose names are all ordinary.
type dialect struct {
	// importPath and root are those of a probe.SDK.
	importPath, root string
	// names has the actions that the language has, each with the format that makes its name of the schema's.
	names map[step.Action]string
	// call spells a function or a method, and property an argument.
	call, property func(string) string
	// forms are the driver's ways to write arguments.
	forms []string
	// fillsConstants says that a program need not give the constant of a nested object.
	fillsConstants bool
	// sendsProviderValues says that a provider's inputs are sent as they are, and not as JSON text.
	sendsProviderValues bool
}

func same(name string) string { return name }

var dialects = map[string]dialect{
	"nodejs": {
		importPath: "@pulumi/shed", root: ".", call: same, property: same, forms: []string{""},
		names: map[step.Action]string{step.Create: "%s", step.Get: "%s", step.Exists: "%s", step.Call: "%s", step.Invoke: "%s", step.InvokeOutput: "%sOutput"},
	},
	"python": {
		importPath: "pulumi_shed", root: "pulumi_shed", call: strcase.ToSnake, property: strcase.ToSnake, forms: []string{"", "dicts"},
		names: map[step.Action]string{step.Create: "%s", step.Get: "%s", step.Exists: "%s", step.Call: "%s", step.Invoke: "%s", step.InvokeOutput: "%s_output"},
	},
	"go": {
		importPath: "example.com/shed/sdk/go/shed", root: "shed", call: upperFirst, property: same, forms: []string{"", "structs"}, sendsProviderValues: true,
		names: map[step.Action]string{step.Create: "New%s", step.Get: "Get%s", step.Exists: "%sExists", step.Call: "%s", step.Invoke: "%s", step.InvokeOutput: "%sOutput"},
	},
	"java": {
		importPath: "com.pulumi.shed", root: "src/main/java/com/pulumi/shed", call: same, property: same, forms: []string{"", "outputs"}, fillsConstants: true,
		names: map[step.Action]string{step.Create: "%s", step.Get: "%s", step.Call: "%s", step.Invoke: "%sPlain", step.InvokeOutput: "%s"},
	},
	"dotnet": {
		importPath: "Pulumi.Shed", root: ".", call: upperFirst, property: same, forms: []string{""}, fillsConstants: true,
		names: map[step.Action]string{step.Create: "%s", step.Get: "%s", step.Call: "%s", step.Invoke: "%s", step.InvokeOutput: "%s"},
	},
}

// A trial is a step with the values that it passes and that it is answered with.
type trial struct {
	step.Step
	title string
	// resource is nil for a method or a function, and function for the rest.
	resource        *schema.Resource
	function        *schema.Function
	inputs, outputs []part
	// asText says that the inputs which are no strings are sent as JSON text.
	asText bool
}

// A round is one way to fill in the inputs. Each use of an SDK is tried in all that it allows.
type round struct {
	all   bool
	wraps []step.Wrap
}

var rounds = []round{
	{all: true},
	{all: true, wraps: []step.Wrap{step.Derived}},
	{wraps: []step.Wrap{step.Derived, step.Secret}},
	{all: true, wraps: []step.Wrap{step.Unknown, step.Secret}},
}

type planner struct {
	dialect
	rand   *rand.Rand
	trials []*trial
}

func plan(pkg *schema.Package, d dialect, r *rand.Rand) []*trial {
	p := &planner{dialect: d, rand: r}
	for _, res := range append([]*schema.Resource{pkg.Provider}, pkg.Resources...) {
		name := res.Name
		if res.IsProvider {
			name = "Provider"
		}
		first, asText := len(p.trials), res.IsProvider && !d.sendsProviderValues
		p.add(trial{Step: step.Step{Action: step.Create, Token: res.Token, Name: name}, resource: res, asText: asText}, res.Inputs, res.Outputs)
		if res.State != nil {
			p.add(trial{Step: step.Step{Action: step.Get, Token: res.Token, Name: name}, resource: res}, res.State.Properties, res.Outputs)
			p.add(trial{Step: step.Step{Action: step.Exists, Token: res.Token, Name: name}, resource: res}, res.State.Properties, nil)
		}
		for _, m := range res.Methods {
			p.addCall(step.Step{Action: step.Call, Name: d.call(m.Name), Receiver: &p.trials[first].Step}, m.Function)
		}
	}
	for _, f := range pkg.Functions {
		if f.Receiver == nil {
			p.addCall(step.Step{Action: step.Invoke, Name: d.call(f.Name)}, f)
			p.addCall(step.Step{Action: step.InvokeOutput, Name: d.call(f.Name)}, f)
		}
	}
	return p.trials
}

func (p *planner) addCall(s step.Step, f *schema.Function) {
	s.Token, s.Positional = f.Token, f.MultiArgument
	// A provider wraps a result that is no object in one.
	outputs := []*schema.Property{{Name: "res", Type: f.Returns, Required: true}}
	if f.Result() != nil {
		outputs = f.Result().Properties
	}
	p.add(trial{Step: s, function: f}, f.Inputs.Properties, outputs)
}

func (p *planner) add(t trial, inputs, outputs []*schema.Property) {
	format, exists := p.names[t.Action]
	if !exists {
		return
	}
	t.Name, t.Folder = fmt.Sprintf(format, t.Name), "."
	for i, r := range rounds {
		t := t
		// Only these two reach the engine with an unknown input.
		if t.Preview = slices.Contains(r.wraps, step.Unknown); t.Preview && t.Action != step.Create && t.Action != step.Call {
			continue
		}
		if t.Action == step.Invoke || t.Positional {
			r.wraps = nil
		}
		t.inputs = (&filler{Rand: p.rand, all: r.all, wraps: r.wraps}).properties(inputs, 0)
		t.outputs = (&filler{Rand: p.rand, all: r.all}).properties(outputs, 0)
		if t.Form = pick(p.rand, p.forms...); t.Action == step.Invoke && t.Form != "dicts" {
			t.Form = ""
		}
		t.title = fmt.Sprintf("%s %s, round %d, form %q", t.Action, t.Token, i, t.Form)
		// Every SDK fills in the constants of a resource itself.
		if t.Args = p.fields(t.inputs, t.Action == step.Create); t.Positional {
			t.Args = p.byPosition(t.Args, inputs)
		}
		p.trials = append(p.trials, &t)
	}
}

func (p *planner) byPosition(args []step.Field, inputs []*schema.Property) []step.Field {
	all := make([]step.Field, len(inputs))
	for i, input := range inputs {
		all[i].Name = p.property(input.Name)
		if j := slices.IndexFunc(args, func(arg step.Field) bool { return arg.Name == all[i].Name }); j >= 0 {
			all[i] = args[j]
		}
	}
	return all
}

var stepKinds = map[schema.Kind]step.Kind{schema.KindArray: step.List, schema.KindMap: step.Map, schema.KindObject: step.Object}

func (p *planner) fields(parts []part, withoutConstants bool) (fields []step.Field) {
	for _, part := range parts {
		field := step.Field{Name: part.name, Value: &step.Value{Kind: step.Scalar, Scalar: part.scalar, Wrap: part.wrap}}
		if part.prop != nil {
			if field.Name = p.property(part.name); part.prop.Const != nil && withoutConstants {
				continue
			}
		}
		if kind, ok := stepKinds[part.typ.Kind]; ok {
			field.Value.Kind, field.Value.Fields = kind, p.fields(part.parts, p.fillsConstants && oneIn(p.rand, 2))
		}
		if part.typ.Kind == schema.KindObject {
			field.Value.Type = part.typ.Object.Name
		}
		fields = append(fields, field)
	}
	return fields
}
