package python

import (
	"math/bits"
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/schema"
)

// A typingSet is some of the names in typingNames.
type typingSet uint16

const (
	typingAny typingSet = 1 << iota
	typingAwaitable
	typingFinal
	typingLiteral
	typingMapping
	typingOptional
	typingSequence
	typingUnion
	typingOverload
)

var typingNames = [...]string{
	"Any", "Awaitable", "Final", "Literal", "Mapping", "Optional", "Sequence", "Union", "overload",
}

// A position is where an annotation stands, which decides how it spells objects and Inputs.
type position struct {
	// kind is the class that stands for an object. With argsClass, each level that is not plain is an Input.
	kind classKind
	// lenient also admits an object's TypedDict and its output class, as the parameters of resources do.
	lenient bool
	// inDict is set for an item of a TypedDict, where an object is its TypedDict.
	inDict bool
	// constant narrows a primitive type to a Literal.
	constant any
}

// A speller makes annotations. The runtime reads them to convert values, so each has
// the structure of Pulumi's: an Input around an Optional, and a union's members in order.
type speller struct {
	references
	spelling
	buf []byte
	// nodes and args hold the parts of one annotation after another, since the surface keeps only their text.
	nodes []api.Type
	args  []*api.Type
	// interned holds the annotations of the current module.
	interned map[string]string
	unions   unionFacts
	// usedDictUnion says that an annotation so far had a union for which [isDictUnion] holds.
	usedDictUnion bool
	// dicts is the file of TypedDicts that is being built.
	dicts *dictFile
	// usedModules remembers the answers of modulesUsedBy.
	usedModules map[*module]map[*module]bool
}

func newSpeller(all *library, problems *schema.Diagnostics) speller {
	return speller{references: newReferences(all, problems), interned: map[string]string{}, usedModules: map[*module]map[*module]bool{}}
}

// enter starts on a class or function of a file. It returns the spelling that its members leave free.
func (s *speller) enter(file *source, shadowed bool) spelling {
	s.file, s.spelling = file, spelling{}
	if shadowed || file.shadowed {
		file.qualified = true
		s.spelling = spelling{builtins: "_builtins.", typing: "_typing."}
	}
	return s.spelling
}

// need makes sure that the file imports names from typing.
func (s *speller) need(set typingSet) {
	if s.typing == "" {
		s.file.typing |= set
	}
}

var squares = &api.Brackets{Open: "[", Between: ", ", Close: "]"}
var quotes = &api.Brackets{Open: `"`, Close: `"`}

// node returns a type that is valid until the next call of [speller.text].
func (s *speller) node(kind api.TypeKind, name string, args ...*api.Type) *api.Type {
	t := api.Type{Kind: kind, Name: name}
	if len(args) > 0 {
		s.args = append(s.args, args...)
		t.Args, t.Brackets = slices.Clip(s.args[len(s.args)-len(args):]), squares
	}
	s.nodes = append(s.nodes, t)
	return &s.nodes[len(s.nodes)-1]
}

func (s *speller) named(name string) *api.Type { return s.node(api.NamedType, name) }

// typed is [speller.node] for one of the names in typing.
func (s *speller) typed(kind api.TypeKind, name typingSet, args ...*api.Type) *api.Type {
	s.need(name)
	return s.node(kind, s.typing+typingNames[bits.TrailingZeros16(uint16(name))], args...)
}

func (s *speller) any() *api.Type { return s.typed(api.AnyType, typingAny) }
func (s *speller) optional(t *api.Type) *api.Type {
	return s.typed(api.OptionalType, typingOptional, t)
}
func (s *speller) input(t *api.Type) *api.Type  { return s.node(api.InputType, "pulumi.Input", t) }
func (s *speller) output(t *api.Type) *api.Type { return s.node(api.OutputType, "pulumi.Output", t) }

func (s *speller) mapping(t *api.Type) *api.Type {
	return s.typed(api.MapType, typingMapping, s.primitive(schema.KindString, nil), t)
}

// text returns an annotation's text. Equal ones share their memory.
func (s *speller) text(t *api.Type) string {
	s.buf, s.nodes, s.args = t.Append(s.buf[:0]), s.nodes[:0], s.args[:0]
	text, ok := s.interned[string(s.buf)]
	if !ok {
		text = string(s.buf)
		s.interned[text] = text
	}
	return text
}

// property returns the annotation for a value that may be None if optional is set. In a TypedDict,
// such an item can be left out instead, and only an Input takes None.
func (s *speller) property(t *schema.Type, optional bool, at position) *api.Type {
	switch isInput := s.isInput(t, at); {
	case optional && isInput:
		return s.input(s.optional(s.value(t, at, true)))
	case optional && !at.inDict:
		return s.optional(s.value(t, at, false))
	case isInput:
		return s.input(s.value(t, at, true))
	default:
		return s.value(t, at, false)
	}
}

// resourceOutput returns the annotation for an output of a resource.
func (s *speller) resourceOutput(p *schema.Property) *api.Type {
	return s.output(s.property(p.Type, !p.Required, position{kind: outputClass, constant: p.Const}))
}

// isInput reports whether t is wrapped in an Input. Any needs none.
func (s *speller) isInput(t *schema.Type, at position) bool {
	return at.kind == argsClass && !t.Plain && !s.isAny(t)
}

// isAny reports whether t is spelt Any as an input.
func (s *speller) isAny(t *schema.Type) bool {
	switch t.Kind {
	case schema.KindAny, schema.KindJSON:
		return true
	case schema.KindOpaque:
		return t.Elem == nil
	case schema.KindUnion:
		return !slices.ContainsFunc(t.Union.Members, func(m *schema.Type) bool { return !s.isAny(m) })
	}
	return s.isMissing(t)
}

// value returns t without an Input of its own. inInput says that one stands around it.
func (s *speller) value(t *schema.Type, at position, inInput bool) *api.Type {
	if s.isMissing(t) {
		return s.any()
	}
	switch t.Kind {
	case schema.KindBool, schema.KindInt, schema.KindNumber, schema.KindString:
		return s.primitive(t.Kind, at.constant)
	case schema.KindAsset:
		return s.choice(s.named("pulumi.Asset"), s.named("pulumi.Archive"))
	case schema.KindArchive:
		return s.named("pulumi.Archive")
	case schema.KindArray:
		return s.typed(api.ListType, typingSequence, s.property(t.Elem, false, at))
	case schema.KindMap:
		return s.mapping(s.property(t.Elem, false, at))
	case schema.KindUnion:
		return s.union(t, at, inInput)
	case schema.KindObject:
		return s.objectType(t.Object, at)
	case schema.KindEnum:
		if t.Enum.Kind == schema.KindBool {
			return s.primitive(schema.KindBool, nil)
		}
		return s.class(s.enum(t.Enum), at)
	case schema.KindResource:
		return s.class(s.resource(t.Resource), at)
	default:
		return s.fallback(t, at)
	}
}

// fallback returns the primitive type that stands beside a reference or a oneOf, or else Any.
func (s *speller) fallback(t *schema.Type, at position) *api.Type {
	if t.Elem == nil {
		return s.any()
	}
	return s.primitive(t.Elem.Kind, at.constant)
}

func (s *speller) primitive(kind schema.Kind, constant any) *api.Type {
	// Literal takes no floats.
	if constant == nil || kind == schema.KindNumber {
		return s.named(s.builtins + primitiveName(kind))
	}
	return s.typed(api.NamedType, typingLiteral, s.named(literal(constant)))
}

func primitiveName(kind schema.Kind) string {
	switch kind {
	case schema.KindBool:
		return "bool"
	case schema.KindInt:
		return "int"
	case schema.KindNumber:
		return "float"
	default:
		return "str"
	}
}

func (s *speller) union(t *schema.Type, at position, inInput bool) *api.Type {
	inOrder := t.Union.Members
	if at.kind == outputClass {
		if i := slices.IndexFunc(t.Union.Members, func(m *schema.Type) bool { return m.Kind == schema.KindEnum }); i >= 0 {
			return s.primitive(t.Union.Members[i].Enum.Kind, at.constant)
		}
		if !s.unions.distinct(t.Union) || s.library.noDictUnions && isDictUnion(t) {
			return s.fallback(t, at)
		}
		// The runtime takes a union whose second member is a Mapping for its first member alone.
		if len(inOrder) == 2 && inOrder[1].Kind == schema.KindMap {
			inOrder = []*schema.Type{inOrder[1], inOrder[0]}
		}
	}
	s.usedDictUnion = s.usedDictUnion || isDictUnion(t)
	var members []*api.Type
	seen := map[string]bool{}
	for _, m := range inOrder {
		if m.Kind == schema.KindArray || s.isAny(m) {
			s.file.listsInUnions = true
		}
		var member *api.Type
		if inInput {
			member = s.value(m, at, false)
		} else {
			member = s.property(m, false, at)
		}
		if s.buf = member.Append(s.buf[:0]); !seen[string(s.buf)] {
			members, seen[string(s.buf)] = append(members, member), true
		}
	}
	return s.choice(members...)
}

func (s *speller) choice(members ...*api.Type) *api.Type {
	if len(members) == 1 {
		return members[0]
	}
	return s.typed(api.UnionType, typingUnion, members...)
}

// inputOrDict is the runtime's type for a class or any dict.
const inputOrDict = "pulumi.InputType"

func (s *speller) objectType(o *schema.Object, at position) *api.Type {
	ref := s.object(o, at.kind)
	own := s.library.own
	dict := ref
	dict.suffix = "Dict"
	switch {
	// Another package's SDK may be older than TypedDicts, so it has to ask for them by name.
	case at.inDict && (o.Package == own.pkg || s.library.all[o.Package].options.InputTypes == classesAndDicts):
		return s.class(dict, at)
	case !at.lenient:
		return s.class(ref, at)
	case o.Package != own.pkg || !own.options.hasDicts():
		return s.node(api.UnionType, inputOrDict, s.class(ref, at))
	case own.has(own.objects[o], outputClass):
		return s.choice(s.class(ref, at), s.class(dict, at), s.class(s.object(o, outputClass), at))
	default:
		return s.choice(s.class(ref, at), s.class(dict, at))
	}
}

// class quotes a class's name, so that nothing loads the class before the runtime needs it.
func (s *speller) class(ref reference, at position) *api.Type {
	switch {
	case s.fromRoot:
		return s.named(s.rootName(ref))
	case at.inDict:
		return s.classInDict(ref)
	default:
		quoted := s.node(api.NamedType, "", s.named(s.aliasFor(ref)), s.named("."), s.named(ref.name), s.named(ref.suffix))
		quoted.Brackets = quotes
		return quoted
	}
}

// loose returns the annotation for a result that the runtime hands over without converting it.
func (s *speller) loose(t *schema.Type) *api.Type {
	switch {
	case t.Underlying().IsPrimitive():
		return s.primitive(t.Underlying(), nil)
	case t.Kind == schema.KindAsset || t.Kind == schema.KindArchive || t.Kind == schema.KindResource:
		return s.value(t, position{kind: outputClass}, false)
	case t.Kind == schema.KindArray:
		return s.named(s.builtins + "list")
	default:
		return s.named(s.builtins + "dict")
	}
}

// shape returns an expression that tells _nested where the argument classes in a value of type t are.
// It is nil if there are none.
func (s *speller) shape(t *schema.Type, kind classKind) *api.Type {
	switch t.Kind {
	case schema.KindObject:
		if ref := s.object(t.Object, kind); ref.exists {
			s.file.nested = true
			return s.named(s.aliasFor(ref) + "." + ref.name)
		}
	case schema.KindArray:
		if elem := s.shape(t.Elem, kind); elem != nil {
			return s.typed(api.ListType, typingSequence, elem)
		}
	case schema.KindMap:
		if elem := s.shape(t.Elem, kind); elem != nil {
			return s.mapping(elem)
		}
	case schema.KindUnion:
		return s.unionShape(t.Union, kind)
	}
	return nil
}

func (s *speller) unionShape(u *schema.Union, kind classKind) *api.Type {
	var members []*api.Type
	openMap := false
	for _, m := range u.Members {
		if shape := s.shape(m, kind); shape != nil {
			members = append(members, shape)
		} else if m.Kind == schema.KindMap || s.isAny(m) {
			openMap = true
		}
	}
	if members == nil {
		return nil
	}
	if openMap {
		// With this member, a dict that fits no class keeps its keys.
		members = append(members, s.mapping(s.any()))
	}
	return s.choice(members...)
}
