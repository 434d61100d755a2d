package schema

import (
	"slices"
	"sync"

	"github.com/go-json-experiment/json"
)

type keptName struct {
	def      *Definition
	language string
}

// KeptName returns the name that the keep file holds for the definition in a language, or "".
func (d *Definition) KeptName(language string) string {
	return d.Package.keptNames[keptName{d, language}]
}

// Kept returns the entries of the keep file that the package was loaded with.
func (p *Package) Kept() []Kept { return p.options.Keep.entries() }

// WithKept returns a copy of the package that is loaded with more entries in its keep file.
func (p *Package) WithKept(more []Kept) (*Package, error) {
	opts := p.options
	opts.Keep = &Keep{Entries: slices.Concat(p.Kept(), more)}
	return load(p.source, opts)
}

// hold applies a keep file to the model. An entry only ever takes a promise away.
func (l *loader) hold(keep *Keep) {
	inputs := sync.OnceValue(l.pkg.inputTypes)
	l.pkg.keptNames = map[keptName]string{}
	for _, entry := range keep.entries() {
		def, outputs := l.pkg.subjectOf(entry)
		switch p := findProperty(outputs, entry.Property); {
		case def == nil || entry.Name == "" && p == nil:
			l.problems.Warnf(entry.Pos, "the schema has nothing that this entry of the keep file is for").Hint = "delete the entry"
		case entry.Name != "":
			l.pkg.keptNames[keptName{def, entry.Language}] = entry.Name
		case entry.Kind == "type" && p.Required && inputs()[l.pkg.objects[entry.Token]] && l.pkg.objects[entry.Token].needs(p):
			// To hold it would hide from programs, and from the review, that the provider now refuses to go without it.
			l.problems.Warnf(entry.Pos, "%q is now a required input, so this entry of the keep file no longer holds", p.Name).Hint = "delete the entry"
		default:
			p.Required, p.Held = false, p.Required || p.Held
		}
	}
}

// subjectOf returns the definition that an entry is for, or nil, and its outputs.
func (p *Package) subjectOf(entry Kept) (*Definition, []*Property) {
	switch r, f, o, e := p.resources[entry.Token], p.functions[entry.Token], p.objects[entry.Token], p.enums[entry.Token]; {
	case entry.Kind == "resource" && r != nil:
		return &r.Definition, r.Outputs
	case entry.Kind == "function" && f != nil && f.Result() != nil:
		return &f.Definition, f.Result().Properties
	case entry.Kind == "function" && f != nil:
		return &f.Definition, nil
	case entry.Kind == "type" && o != nil:
		return &o.Definition, o.Properties
	case entry.Kind == "type" && e != nil:
		return &e.Definition, nil
	default:
		return nil, nil
	}
}

// inputTypes returns the object types that the config, or the inputs of a resource or function, reach.
func (p *Package) inputTypes() map[*Object]bool {
	reached := map[*Object]bool{}
	var visit func([]*Property)
	visit = func(properties []*Property) {
		for _, property := range properties {
			property.Type.Leaves(func(leaf *Type) {
				if o := leaf.Object; o != nil && !reached[o] {
					reached[o] = true
					visit(o.Properties)
				}
			})
		}
	}
	visit(p.Config.Properties)
	for r := range p.allResources {
		visit(r.Inputs)
	}
	for _, f := range p.Functions {
		if f.Inputs != nil {
			visit(f.Inputs.Properties)
		}
	}
	return reached
}

// needs reports whether the provider has to be given a property that the type requires. Otherwise it computes it.
func (o *Object) needs(p *Property) bool {
	inputs, _ := o.RequiredLists()
	return inputs == nil || slices.Contains(inputs, p.Name)
}

// RequiredLists returns the names that the provider needs as inputs, and those that it always returns. A type's one
// "required" list cannot tell them apart, so the Terraform bridge writes them as "requiredInputs" and "requiredOutputs"
// in the type's "language" block. They are facts about the provider, and count for every language. A list that is not there is nil.
func (o *Object) RequiredLists() (inputs, outputs []string) {
	if o.Language.block == nil {
		return nil, nil
	}
	var block struct {
		NodeJS struct {
			Inputs  []string `json:"requiredInputs"`
			Outputs []string `json:"requiredOutputs"`
		} `json:"nodejs"`
	}
	text, _ := o.Language.MarshalJSON()
	_ = json.Unmarshal(text, &block, json.MatchCaseInsensitiveNames(true)) // Generating for Node.js reports what is wrong with them.
	return block.NodeJS.Inputs, block.NodeJS.Outputs
}
