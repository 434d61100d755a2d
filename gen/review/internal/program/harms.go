package program

import (
	"fmt"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/api/harm"
	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/gen/review/internal/find"
	"github.com/sdkforge/sdkforge/gen/review/internal/pair"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// A hit is what one finding does to one declaration. One that is only about deployed resources has no declarations.
type hit struct {
	*find.Finding
	find.Hit
}

func (h hit) isOptionality() bool {
	return h.Is(rules.InputBecameRequired, rules.InputBecameOptional, rules.OutputBecameRequired, rules.OutputBecameOptional)
}

func (h hit) isLoss() bool { return h.Old != nil && (h.New == nil || h.IsRenamed()) }

// harms sorts the review's findings by what a program has to do to meet them.
type harms struct {
	// byPath has the hits on the declarations that programs name, and byProperty those on members.
	byPath     map[string][]hit
	byProperty map[*schema.Property][]hit
	// ifLacking has those for leaving out a property, and ifCreated those for creating a resource.
	ifLacking, ifCreated map[*schema.Definition][]hit
	// byValue has those on the values of enums, which programs also write as literals.
	byValue map[enumValue][]hit
	// files has those on the files that programs can import, by their plain paths.
	files map[string][]hit
	// lost has a hit on some name of each definition that loses one, and imports those on the package itself.
	lost    map[*schema.Definition]hit
	imports []hit
}

type enumValue struct {
	enum  *schema.Definition
	value string
}

func sortHarms(findings []*find.Finding, language int) *harms {
	all := &harms{
		byPath: map[string][]hit{}, files: map[string][]hit{}, byProperty: map[*schema.Property][]hit{}, ifLacking: map[*schema.Definition][]hit{},
		ifCreated: map[*schema.Definition][]hit{}, byValue: map[enumValue][]hit{}, lost: map[*schema.Definition]hit{},
	}
	for _, f := range findings {
		needed := hit{Finding: f}
		for _, found := range f.Effects[language].Hits {
			h := hit{f, found}
			if h.New != nil && h.New.Role == api.Input && !h.New.Omissible && (h.Old == nil || h.Old.Omissible) && h.Level > needed.Level {
				needed = h
			}
			switch {
			case h.Old == nil && h.New.Value != nil:
				all.byPath[h.New.Parent.Path()] = append(all.byPath[h.New.Parent.Path()], h)
			case h.Old == nil:
			case h.IsImport():
				all.imports = append(all.imports, h)
			case h.Old.Property != nil:
				all.byProperty[h.Old.Property] = append(all.byProperty[h.Old.Property], h)
			default:
				if h.Old.Kind == api.Module {
					all.files[plainPath(h.Old.Name)] = append(all.files[plainPath(h.Old.Name)], h)
				}
				if all.byPath[h.Old.Path()] = append(all.byPath[h.Old.Path()], h); h.LosesName() && h.Level > all.lost[h.Old.Definition].Level {
					all.lost[h.Old.Definition] = h
				}
			}
		}
		for _, subject := range f.Subjects {
			all.addSubject(hit{f, find.Hit{Level: f.Deployed}}, subject.Old, needed)
		}
	}
	return all
}

// addSubject adds what the schemas alone say. needed is the hit that makes a program give a property, if there is one.
func (all *harms) addSubject(h hit, it *pair.Item, needed hit) {
	switch {
	case h.Is(rules.RequiredInputAdded, rules.InputBecameRequired) && h.Level > needed.Level:
		all.ifLacking[it.Definition] = append(all.ifLacking[it.Definition], h)
	case needed.Level != harm.None:
		all.ifLacking[it.Definition] = append(all.ifLacking[it.Definition], needed)
	case h.Is(rules.ValueRemoved, rules.ValueChanged):
		key := enumValue{it.Definition, h.Property}
		all.byValue[key] = append(all.byValue[key], h)
	case h.Level == harm.None:
	case h.Is(rules.DefaultChanged, rules.InputAdded, rules.ConstantChanged):
		all.ifLacking[it.Definition] = append(all.ifLacking[it.Definition], h)
	case h.Is(rules.SecretRemoved):
		for _, list := range it.Properties() {
			if p := reach.Named(list, h.Property); p != nil {
				all.byProperty[p] = append(all.byProperty[p], h)
			}
		}
	case it.Resource != nil && h.Property == "":
		all.ifCreated[it.Definition] = append(all.ifCreated[it.Definition], h)
	}
}

// on returns the hits on a property in one shape.
func (all *harms) on(s shape, p *schema.Property) []hit {
	return slices.DeleteFunc(slices.Clone(all.byProperty[p]), func(h hit) bool { return h.Old != nil && h.IsSet() != (s.side != pair.Output) })
}

func (all *harms) isAbout(s shape) bool {
	return s.side == pair.Input && all.ifLacking[s.def] != nil ||
		slices.ContainsFunc(s.properties(), func(p *schema.Property) bool { return len(all.on(s, p)) > 0 })
}

// advice says what to write in place of a declaration.
func (a *analysis) advice(h hit) string {
	switch {
	case h.Old == nil && h.New == nil:
		return ""
	case h.New == nil && h.RenamedTo != "":
		return "probably write " + a.newName(h, h.RenamedTo) + " for " + h.Old.Name
	case h.New == nil:
		return "do without " + h.Old.Name
	case h.Old == nil || h.New.Role == api.Input && h.Old.Omissible && !h.New.Omissible:
		return fmt.Sprintf("give %s a value of the type %s", h.New.Name, h.New.Type)
	case h.IsRenamed() && h.StandsAlone():
		return "write " + h.New.ShortPath() + " for " + h.Old.ShortPath()
	case h.IsRenamed():
		return "write " + h.New.Name + " for " + h.Old.Name
	case h.New.Property != nil:
		return fmt.Sprintf("%s now has the type %s, where it had %s", h.New.Name, h.New.Type, h.Old.Type)
	default:
		return "it is now " + h.New.Text
	}
}

// newName returns what the new SDK calls a property of a finding's subject.
func (a *analysis) newName(h hit, wire string) string {
	for _, subject := range h.Subjects {
		if subject.New == nil {
			continue
		}
		for _, d := range a.newSDK.Declarations(subject.New.Definition, api.Essential) {
			if d.Wire() == wire {
				return d.Name
			}
		}
	}
	return wire
}
