package java

import (
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// A javaPackage is a package of the SDK, or one on the way to it. Several modules can share one.
type javaPackage struct {
	name string
	// children are by their last name in lower case.
	children map[string]*javaPackage
	// classes holds the names of the package's classes, once wishes has been settled in it.
	classes names.Scope
	wishes  names.Batch
}

// The packages that each module has beside its own.
const (
	inputsPackage  = "inputs"
	outputsPackage = "outputs"
	enumsPackage   = "enums"
)

type moduleKey struct{ pkg, module string }

// modulePackage returns the Java package of a module.
func (n *namer) modulePackage(pkg, module string, pos schema.Pos) *javaPackage {
	key := moduleKey{pkg, module}
	p := n.modules[key]
	if p == nil {
		path := n.opts.base() + "." + n.opts.mapped(pkg)
		if module != "" {
			path += "." + n.opts.mapped(module)
		}
		p = &n.top
		for segment := range strings.SplitSeq(path, ".") {
			if segment != "" {
				p = n.child(p, segment, pos)
			}
		}
		if len(p.name) > maxPackageName {
			n.problems.Errorf(pos, "the Java package of the module %q has %d bytes, which is too long for a path", module, len(p.name)).
				Hint = "give it a shorter name in language.java.packages"
		}
		n.modules[key] = p
	}
	return p
}

// child returns the package of a name inside another. Two names that differ only by
// case are one folder on macOS and Windows, so the first to be asked for serves both.
func (n *namer) child(parent *javaPackage, segment string, pos schema.Pos) *javaPackage {
	name := usable(identifier(segment))
	if name == "" {
		name = strings.ToLower(strcase.ToLowerCamel(names.Words(segment)))
		n.problems.Warnf(pos, "%q has no usual name as a Java package, so it is called %s", segment, name)
	}
	if len(name) > maxFolderName {
		name = shorten(name, maxFolderName)
		n.problems.Warnf(pos, "%q is too long for the folder of a Java package, so it is called %s", segment, name)
	}
	if device.Reserved(name) {
		n.problems.Warnf(pos, "%q is called %s_ in Java packages, because %[2]s is a device on Windows", segment, name).Code = names.Renamed
		name += "_"
	}
	p := parent.children[strings.ToLower(name)]
	if p == nil {
		p = &javaPackage{name: strings.TrimPrefix(parent.name+"."+name, ".")}
		if parent.children == nil {
			parent.children = map[string]*javaPackage{}
		}
		parent.children[strings.ToLower(name)], n.packages[p.name] = p, p
	} else if p.lastName() != name {
		n.problems.Warnf(pos, "the Java package %s.%s differs only by case from %s, which takes its classes", parent.name, name, p.name)
	}
	return p
}

func (p *javaPackage) lastName() string { return p.name[strings.LastIndexByte(p.name, '.')+1:] }

// place puts a class into the package, and asks for its name.
func (p *javaPackage) place(c *class, wish names.Claim) {
	c.pkg = p.name
	p.wishes.Add(&c.name, fitted(wish, maxClassName))
}

// placeLeaf is [javaPackage.place] for a class without a builder, which can have a longer name.
func (p *javaPackage) placeLeaf(c *class, wish names.Claim) {
	c.pkg = p.name
	p.wishes.Add(&c.name, fitted(wish, maxLeafName))
}

// settle names the classes of the package. None can have the name of a package beside it.
func (p *javaPackage) settle(problems *schema.Diagnostics) {
	if p.classes.Style == nil {
		p.classes = newScope(func(words string) string { return shorten(strcase.ToCamel(words), maxInventedName) }, func(name string) bool {
			child := p.children[strings.ToLower(name)]
			return child != nil && child.lastName() == name
		}, problems)
		p.classes.Files = true
	}
	p.wishes.Settle(&p.classes)
}

// declares reports whether a package of the SDK may have a class of that name.
func (c *catalog) declares(pkg, name string) bool { return !c.packages[pkg].classes.Free(name) }
