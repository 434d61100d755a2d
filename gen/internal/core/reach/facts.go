package reach

import (
	"slices"
	"sync"

	"github.com/sdkforge/sdkforge/schema"
)

// Facts holds what is known about the objects of a package and of those that it imports.
// Each kind of fact is worked out once, on first use. It is safe for concurrent use.
type Facts struct {
	objects                     func() []*schema.Object
	defaults, secrets, replaces func() map[*schema.Object]bool

	resources    []*schema.Resource
	replaceOnce  sync.Once
	replacePaths map[*schema.Resource]replaceResult
}

// NewFacts returns the facts about a package.
func NewFacts(pkg *schema.Package) *Facts {
	objects := sync.OnceValue(func() []*schema.Object { return allObjects(pkg, nil, map[*schema.Package]bool{}) })
	fact := func(holds func(*schema.Property) bool, follow func(*schema.Type, func(*schema.Type))) func() map[*schema.Object]bool {
		return sync.OnceValue(func() map[*schema.Object]bool { return spread(objects(), holds, follow) })
	}
	return &Facts{
		objects:   objects,
		resources: pkg.Resources,
		defaults:  fact((*schema.Property).HasDefault, func(t *schema.Type, visit func(*schema.Type)) { visit(t) }),
		secrets:   fact(func(p *schema.Property) bool { return p.Secret }, (*schema.Type).Leaves),
		replaces: fact(func(p *schema.Property) bool { return p.ReplaceOnChanges },
			func(t *schema.Type, visit func(*schema.Type)) { visit(Innermost(t)) }),
	}
}

// HasDefaults reports whether an object has a property with a default, or holds such an object
// directly. Objects inside arrays, maps and unions do not count, as in Pulumi's SDKs.
func (f *Facts) HasDefaults(o *schema.Object) bool { return f.defaults()[o] }

// HasSecrets reports whether a value of type t can hold a secret property at any depth.
func (f *Facts) HasSecrets(t *schema.Type) bool { return leadsTo(t, f.secrets()) }

// Search returns a function that reports whether one of some properties has a trait, or can hold a property that has.
func (f *Facts) Search(trait func(*schema.Property) bool) func([]*schema.Property) bool {
	holders := spread(f.objects(), trait, (*schema.Type).Leaves)
	return func(properties []*schema.Property) bool {
		return slices.ContainsFunc(properties, func(p *schema.Property) bool { return trait(p) || leadsTo(p.Type, holders) })
	}
}

func leadsTo(t *schema.Type, objects map[*schema.Object]bool) bool {
	found := false
	t.Leaves(func(leaf *schema.Type) { found = found || objects[leaf.Object] })
	return found
}

func allObjects(pkg *schema.Package, list []*schema.Object, seen map[*schema.Package]bool) []*schema.Object {
	if seen[pkg] {
		return list
	}
	seen[pkg] = true
	list = append(list, pkg.Objects...)
	for _, f := range pkg.Functions {
		for _, o := range []*schema.Object{f.Inputs, f.Result()} {
			if o != nil {
				list = append(list, o)
			}
		}
	}
	for _, imported := range pkg.Imports {
		list = allObjects(imported, list, seen)
	}
	return list
}

// spread finds the objects with a property that holds, and all the objects that lead to them.
func spread(objects []*schema.Object, holds func(*schema.Property) bool, follow func(*schema.Type, func(*schema.Type))) map[*schema.Object]bool {
	found := map[*schema.Object]bool{}
	var queue []*schema.Object
	add := func(o *schema.Object) {
		if !found[o] {
			found[o] = true
			queue = append(queue, o)
		}
	}
	for _, o := range objects {
		for _, p := range o.Properties {
			if holds(p) {
				add(o)
			}
		}
	}
	if len(queue) == 0 {
		return found
	}
	holders := map[*schema.Object][]*schema.Object{}
	for _, o := range objects {
		link := func(t *schema.Type) {
			if t.Kind == schema.KindObject {
				holders[t.Object] = append(holders[t.Object], o)
			}
		}
		for _, p := range o.Properties {
			follow(p.Type, link)
		}
	}
	for i := 0; i < len(queue); i++ {
		for _, holder := range holders[queue[i]] {
			add(holder)
		}
	}
	return found
}
