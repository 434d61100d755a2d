// Package scenario plans the program that both SDKs of a schema are driven through:
// it builds every resource, calls every function and method, and reads the configuration.
package scenario

import (
	"errors"
	"fmt"
	"path"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/step"
	"github.com/sdkforge/sdkforge/schema"
)

type planner struct {
	Dialect
	steps   []*Planned
	pkg     *schema.Package
	places  map[target]place
	missing []error
}

// Plan returns the steps to take with Pulumi's SDK of a package. It is an error if that lacks a resource or a function.
func Plan(pkg *schema.Package, dialect Dialect, sdk Sources) ([]*Planned, error) {
	files, err := sdk.Sources(dialect.Extension)
	if err != nil {
		return nil, err
	}
	p := planner{Dialect: dialect, pkg: pkg}
	if p.places, err = dialect.locate(sdk, files); err != nil {
		return nil, err
	}
	if p.Rename == nil {
		p.Rename = keep
	}
	for _, resource := range append([]*schema.Resource{pkg.Provider}, pkg.Resources...) {
		if resource != nil && !resource.IsOverlay {
			p.resource(resource)
		}
	}
	for _, function := range pkg.Functions {
		if !function.IsOverlay && function.Receiver == nil {
			p.function(function)
		}
	}
	if i := slices.IndexFunc(files, dialect.Config.MatchString); i >= 0 && len(pkg.Config.Properties) > 0 {
		p.config(path.Dir(files[i]))
	}
	return p.steps, errors.Join(p.missing...)
}

func keep(name string) string { return name }

// find returns the step that does an action with a token.
func (p *planner) find(action step.Action, token string) (Planned, bool) {
	at, ok := p.places[target{action, token}]
	if !ok && token == "pulumi:providers:"+p.pkg.Name {
		at, ok = p.places[target{action, p.pkg.Name}]
	}
	return Planned{Step: step.Step{Action: action, Token: token, Folder: at.folder, Name: at.name}}, ok
}

func (p *planner) omits(f *schema.Function) bool { return p.Omits != nil && p.Omits(f) }

func (p *planner) lacks(token string) {
	p.missing = append(p.missing, fmt.Errorf("nothing in it stands for %s", token))
}

// add adds a step. Its title ends in variant.
func (p *planner) add(s Planned, variant string, answer map[string]any) {
	s.Title, s.Answer, s.narrowsUnions = fmt.Sprintf("%s %s %s", s.Action, s.Token, variant), answer, p.NarrowsUnions
	p.steps = append(p.steps, &s)
}

// fill gives a step values for its inputs.
func (p *planner) fill(s Planned, f filling, origin string) Planned {
	s.filling, s.origin = f, origin
	s.Args, s.Options = synthesize(s.Inputs, f, p.Rename, origin), f == filled
	return s
}

// variants adds a step for each way to fill in the inputs that makes a difference.
func (p *planner) variants(s Planned, answer func(filling) map[string]any) {
	var seen [][]step.Field
	for _, f := range []filling{filled, required, hollow} {
		s := p.fill(s, f, "in")
		args := s.Args
		if f == hollow && slices.ContainsFunc(seen, func(other []step.Field) bool { return reflect.DeepEqual(args, other) }) {
			continue
		}
		seen = append(seen, args)
		if s.Positional {
			s.Args = p.byPosition(args, s.Inputs)
		}
		p.add(s, string(f), answer(f))
		for _, form := range p.Forms[s.Action] {
			if f != required && len(args) > 0 {
				s.Form = form
				p.add(s, string(f)+" as "+form, answer(required))
			}
		}
		if s.Form, s.Environment = "", environment(s.Inputs); f == required && len(s.Environment) > 0 {
			p.add(s, "environment", answer(required))
		}
	}
}

func (p *planner) byPosition(args []step.Field, inputs []*schema.Property) []step.Field {
	all := make([]step.Field, len(inputs))
	for i, input := range inputs {
		all[i].Name = p.Rename(input.Name)
		if j := slices.IndexFunc(args, func(arg step.Field) bool { return arg.Name == all[i].Name }); j >= 0 {
			all[i] = args[j]
		}
	}
	return all
}

func (p *planner) resource(r *schema.Resource) {
	create, ok := p.find(step.Create, r.Token)
	if !ok {
		p.lacks(r.Token)
		return
	}
	answer := func(f filling) map[string]any { return outputs(r.Outputs, f) }
	create.Resource, create.Inputs = r, r.Inputs
	p.variants(create, answer)
	receiver := p.fill(create, required, "in").Step
	if len(receiver.Args) > 0 {
		p.add(create, Empty, answer(required))
	}
	for _, action := range []step.Action{step.Get, step.Exists} {
		if lookup, ok := p.find(action, r.Token); ok && !r.IsComponent && !r.IsProvider {
			lookup.Resource = r
			p.add(lookup, "without state", answer(required))
			if r.State != nil {
				lookup.Inputs = r.State.Properties
				p.add(p.fill(lookup, filled, "state"), string(filled), answer(required))
			}
		}
	}
	for _, method := range r.Methods {
		if call, ok := p.find(step.Call, method.Function.Token); ok {
			call.Receiver, call.Resource = &receiver, r
			p.signature(call, method.Function)
		} else if !method.Function.IsOverlay && !hasBareResult(method.Function) && !p.omits(method.Function) {
			p.lacks(method.Function.Token)
		}
	}
}

// hasBareResult reports a method that Pulumi's generators may leave out, and that no program can then be using.
func hasBareResult(f *schema.Function) bool {
	return f.Returns != nil && !f.Returns.Plain && f.Returns.Kind != schema.KindObject
}

// Empty ends the title of a step that leaves out required inputs, and is meant to fail.
const Empty = "empty"

func (p *planner) function(f *schema.Function) {
	found := false
	for _, action := range []step.Action{step.Invoke, step.InvokeOutput} {
		if invoke, ok := p.find(action, f.Token); ok {
			found = true
			p.signature(invoke, f)
		}
	}
	if !found && !p.omits(f) {
		p.lacks(f.Token)
	}
}

func (p *planner) signature(s Planned, f *schema.Function) {
	if f.Inputs != nil {
		s.Inputs = slices.DeleteFunc(slices.Clone(f.Inputs.Properties), func(p *schema.Property) bool { return p.Name == "__self__" })
	}
	s.Positional = f.MultiArgument
	p.variants(s, func(fill filling) map[string]any {
		switch {
		case f.Returns == nil:
			return nil
		case f.Returns.Kind == schema.KindObject:
			return outputs(f.Returns.Object.Properties, fill)
		}
		// A provider wraps any other result in an object.
		return outputs([]*schema.Property{{Name: "res", Type: f.Returns, Required: true}}, fill)
	})
}

// answerOrigin starts every string that is made up for an answer.
const answerOrigin = "out"

func outputs(properties []*schema.Property, f filling) map[string]any {
	if f == hollow {
		f = required
	}
	return wireFields(synthesize(properties, f, keep, answerOrigin))
}

func (p *planner) config(folder string) {
	variables := p.pkg.Config.Properties
	read := Planned{Step: step.Step{Action: step.Config, Token: p.pkg.Name, Folder: folder}, Inputs: variables}
	p.add(read, "unset", nil)
	if read.Environment = environment(variables); len(read.Environment) > 0 {
		p.add(read, "environment", nil)
	}
	read.Config = map[string]string{}
	for _, field := range synthesize(variables, filled, keep, "config") {
		read.Config[p.pkg.Name+":"+field.Name] = asText(field.Value)
	}
	p.add(read, string(filled), nil)
}

// environment sets the last of the variables that can supply each property.
func environment(properties []*schema.Property) map[string]string {
	variables := map[string]string{}
	for _, p := range properties {
		if len(p.Environment) > 0 {
			for _, field := range synthesize([]*schema.Property{p}, filled, keep, "environment") {
				variables[p.Environment[len(p.Environment)-1]] = asText(field.Value)
			}
		}
	}
	return variables
}

// asText writes a value as configuration has it.
func asText(v *step.Value) string {
	if text, ok := wire(v).(string); ok {
		return text
	}
	text, _ := json.Marshal(wire(v), json.Deterministic(true)) // A synthesized value is always valid JSON.
	return string(text)
}
