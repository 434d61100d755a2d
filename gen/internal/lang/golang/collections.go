package golang

import (
	"path"
	"slices"
	"strconv"
)

// The runtime knows one Output type for each Go type, and ApplyT and ToSecret return that one. If two packages
// each defined an Output of [][]map[string]string, an assertion to the second would panic. So where
// several of an SDK's packages borrow a collection, the Output is defined once, in a package below the
// internal one, and each of them has an alias for it.

// A collectionKey is a Go type: an array or a map of the type that elem defines.
type collectionKey struct {
	elem *family
	step step
}

// shareCollections settles which borrowed collections have their Output in another package.
// It looks at the whole schema, so that a subset has the same types.
func (b *builder) shareCollections() {
	c := b.catalog
	var order []*family
	for _, pkg := range c.packages {
		for _, f := range pkg.borrowed {
			order = append(order, f)
			f.walk(func(derived *family) { order = append(order, derived) })
		}
	}
	// A collection's element has to be settled before it.
	slices.SortStableFunc(order, func(a, b *family) int { return a.depth() - b.depth() })

	first := map[collectionKey]*family{}
	taken := map[string]bool{}
	for _, f := range order {
		key := collectionKey{f.elem.outputOwner(), f.step}
		// Another SDK may have the Output and lack only the Input.
		if theirs := key.elem.derived[f.step]; theirs.has(false) && !theirs.isBorrowed() && theirs.name == f.name {
			f.sharedOutput = theirs
			continue
		}
		other := first[key]
		if other == nil {
			first[key] = f
			continue
		}
		if other.sharedOutput == nil {
			other.shareOutput(b.newSharedOutput(key, other.name, taken))
		}
		f.shareOutput(other.sharedOutput)
	}
}

// newSharedOutput returns a family in the package of shared collections. Types of two packages may have one name.
func (b *builder) newSharedOutput(key collectionKey, name string, taken map[string]bool) *family {
	c := b.catalog
	if c.collections == nil {
		const folder = "collections"
		c.collections = &goPackage{catalog: c, dir: path.Join(c.internal.dir, folder), path: c.internal.path + "/" + folder, name: folder}
	}
	free := name
	for i := 2; taken[free]; i++ {
		free = name + strconv.Itoa(i)
	}
	taken[free] = true
	return &family{pkg: c.collections, name: free, step: key.step, elem: key.elem, output: true}
}

func (f *family) shareOutput(shared *family) {
	f.sharedOutput = shared
	if f.name != shared.name && !slices.Contains(shared.aliasNames, f.name) {
		shared.aliasNames = append(shared.aliasNames, f.name)
	}
}

// outputOwner returns the family that defines f's Output type.
func (f *family) outputOwner() *family {
	if f.sharedOutput != nil {
		return f.sharedOutput
	}
	return f
}

// keepSharedOutputs notes the shared Outputs that some generated collections are aliases of.
func (b *builder) keepSharedOutputs(collections []*family) {
	for _, f := range collections {
		if shared := f.sharedOutput; shared != nil && shared.pkg == b.catalog.collections && !slices.Contains(b.sharedOutputs, shared) {
			b.sharedOutputs = append(b.sharedOutputs, shared)
		}
	}
}
