package python

import (
	"slices"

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
	// dict is set for an item of one of that file's TypedDicts, where an object is its TypedDict.
	dict *dictFile
	// constant narrows a primitive type to a Literal.
	constant any
}

// A speller writes annotations. The runtime reads them to convert values, so each has
// the structure of Pulumi's: an Input around an Optional, and a union's members in order.
type speller struct {
	references
	spelling
	buf []byte
	// interned holds the annotations of the current module. It is nil where none is kept.
	interned map[string]string
	unions   unionFacts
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

func (s *speller) text(parts ...string) {
	for _, part := range parts {
		s.buf = append(s.buf, part...)
	}
}

// open writes the start of a subscript, such as "Optional[".
func (s *speller) open(set typingSet, name string) {
	s.need(set)
	s.text(s.typing, name, "[")
}

func (s *speller) any() {
	s.need(typingAny)
	s.text(s.typing, "Any")
}

// done returns what has been written. Equal annotations share their memory.
func (s *speller) done() string {
	text, ok := s.interned[string(s.buf)]
	if !ok {
		if text = string(s.buf); s.interned != nil {
			s.interned[text] = text
		}
	}
	s.buf = s.buf[:0]
	return text
}

// property returns the annotation for a value that may be None if optional is set.
func (s *speller) property(t *schema.Type, optional bool, at position) string {
	s.writeProperty(t, optional, at)
	return s.done()
}

// output returns the annotation for an output of a resource.
func (s *speller) output(p *schema.Property) string {
	s.text("pulumi.Output[")
	s.writeProperty(p.Type, !p.Required, position{kind: outputClass, constant: p.Const})
	s.text("]")
	return s.done()
}

// lifted returns the annotation for a parameter of a function's Output form.
func (s *speller) lifted(p *schema.Property) string {
	at := position{kind: plainClass, lenient: true}
	if p.Required && s.isAny(p.Type) {
		return s.property(p.Type, true, at)
	}
	s.text("pulumi.Input[")
	s.writeProperty(p.Type, true, at)
	s.text("]")
	return s.done()
}

func (s *speller) writeProperty(t *schema.Type, optional bool, at position) {
	if !optional {
		s.write(t, at)
		return
	}
	isInput := s.isInput(t, at)
	if at.dict != nil {
		s.text("NotRequired[")
		defer s.text("]")
		if !isInput {
			s.write(t, at)
			return
		}
	}
	if isInput {
		s.text("pulumi.Input[")
		defer s.text("]")
	}
	s.open(typingOptional, "Optional")
	s.writeValue(t, at, isInput)
	s.text("]")
}

func (s *speller) write(t *schema.Type, at position) {
	if !s.isInput(t, at) {
		s.writeValue(t, at, false)
		return
	}
	s.text("pulumi.Input[")
	s.writeValue(t, at, true)
	s.text("]")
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

// writeValue writes t without an Input of its own. inInput says that one stands around it.
func (s *speller) writeValue(t *schema.Type, at position, inInput bool) {
	if s.isMissing(t) {
		s.any()
		return
	}
	switch t.Kind {
	case schema.KindBool, schema.KindInt, schema.KindNumber, schema.KindString:
		s.writePrimitive(t.Kind, at.constant)
	case schema.KindAsset:
		s.open(typingUnion, "Union")
		s.text("pulumi.Asset, pulumi.Archive]")
	case schema.KindArchive:
		s.text("pulumi.Archive")
	case schema.KindArray:
		s.open(typingSequence, "Sequence")
		s.write(t.Elem, at)
		s.text("]")
	case schema.KindMap:
		s.open(typingMapping, "Mapping")
		s.text(s.builtins, "str, ")
		s.write(t.Elem, at)
		s.text("]")
	case schema.KindUnion:
		s.writeUnion(t, at, inInput)
	case schema.KindObject:
		s.writeObject(t.Object, at)
	case schema.KindEnum:
		if t.Enum.Kind == schema.KindBool {
			s.writePrimitive(schema.KindBool, nil)
		} else {
			s.writeReference(s.enum(t.Enum), at)
		}
	case schema.KindResource:
		s.writeReference(s.resource(t.Resource), at)
	default:
		s.writeFallback(t, at)
	}
}

// writeFallback writes the primitive type that stands beside a reference or a oneOf, or else Any.
func (s *speller) writeFallback(t *schema.Type, at position) {
	if t.Elem == nil {
		s.any()
	} else {
		s.writePrimitive(t.Elem.Kind, at.constant)
	}
}

func (s *speller) writePrimitive(kind schema.Kind, constant any) {
	// Literal takes no floats.
	if constant == nil || kind == schema.KindNumber {
		s.text(s.builtins, primitiveName(kind))
		return
	}
	s.open(typingLiteral, "Literal")
	s.text(literal(constant), "]")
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

func (s *speller) writeUnion(t *schema.Type, at position, inInput bool) {
	inOrder := t.Union.Members
	if at.kind == outputClass {
		if i := slices.IndexFunc(t.Union.Members, func(m *schema.Type) bool { return m.Kind == schema.KindEnum }); i >= 0 {
			s.writePrimitive(t.Union.Members[i].Enum.Kind, at.constant)
			return
		}
		if !s.unions.distinct(t.Union) {
			s.writeFallback(t, at)
			return
		}
		// The runtime takes a union whose second member is a Mapping for its first member alone.
		if len(inOrder) == 2 && inOrder[1].Kind == schema.KindMap {
			inOrder = []*schema.Type{inOrder[1], inOrder[0]}
		}
	}
	var members []string
	seen := map[string]bool{}
	start := len(s.buf)
	for _, m := range inOrder {
		if m.Kind == schema.KindArray || s.isAny(m) {
			s.file.listsInUnions = true
		}
		if inInput {
			s.writeValue(m, at, false)
		} else {
			s.write(m, at)
		}
		if text := string(s.buf[start:]); !seen[text] {
			members, seen[text] = append(members, text), true
		}
		s.buf = s.buf[:start]
	}
	s.writeChoice(members)
}

func (s *speller) writeChoice(members []string) {
	if len(members) == 1 {
		s.text(members[0])
		return
	}
	s.open(typingUnion, "Union")
	for i, member := range members {
		if i > 0 {
			s.text(", ")
		}
		s.text(member)
	}
	s.text("]")
}

func (s *speller) writeObject(o *schema.Object, at position) {
	ref := s.object(o, at.kind)
	own := s.library.own
	dict := ref
	dict.suffix = "Dict"
	switch {
	// Another package's SDK may be older than TypedDicts, so it has to ask for them by name.
	case at.dict != nil && (o.Package == own.pkg || s.library.all[o.Package].options.InputTypes == classesAndDicts):
		s.writeReference(dict, at)
	case !at.lenient:
		s.writeReference(ref, at)
	case o.Package != own.pkg || !own.options.hasDicts():
		s.text("pulumi.InputType[")
		s.writeReference(ref, at)
		s.text("]")
	default:
		s.open(typingUnion, "Union")
		s.writeReference(ref, at)
		s.text(", ")
		s.writeReference(dict, at)
		if own.has(own.objects[o], outputClass) {
			s.text(", ")
			s.writeReference(s.object(o, outputClass), at)
		}
		s.text("]")
	}
}

// writeReference quotes a class's name, so that nothing loads the class before the runtime needs it.
func (s *speller) writeReference(ref reference, at position) {
	switch {
	case s.fromRoot:
		s.text(s.rootName(ref))
	case at.dict != nil:
		s.writeInDict(ref, at.dict)
	default:
		s.text(`"`, s.aliasFor(ref), ".", ref.name, ref.suffix, `"`)
	}
}

// loose returns the annotation for a result that the runtime hands over without converting it.
func (s *speller) loose(t *schema.Type) string {
	switch {
	case t.Kind.IsPrimitive() || t.Kind == schema.KindAsset || t.Kind == schema.KindArchive || t.Kind == schema.KindResource:
		s.writeValue(t, position{kind: outputClass}, false)
	case t.Kind == schema.KindEnum:
		s.writePrimitive(t.Enum.Kind, nil)
	case t.Kind == schema.KindOpaque && t.Elem != nil:
		s.writePrimitive(t.Elem.Kind, nil)
	case t.Kind == schema.KindArray:
		s.text(s.builtins, "list")
	default:
		s.text(s.builtins, "dict")
	}
	return s.done()
}

// shape returns an expression that tells _nested where the argument classes in a value of type t are.
// It is empty if there are none.
func (s *speller) shape(t *schema.Type, kind classKind) string {
	switch t.Kind {
	case schema.KindObject:
		if ref := s.object(t.Object, kind); ref.exists {
			s.file.nested = true
			return s.aliasFor(ref) + "." + ref.name
		}
	case schema.KindArray:
		if elem := s.shape(t.Elem, kind); elem != "" {
			s.need(typingSequence)
			return s.typing + "Sequence[" + elem + "]"
		}
	case schema.KindMap:
		if elem := s.shape(t.Elem, kind); elem != "" {
			s.need(typingMapping)
			return s.typing + "Mapping[" + s.builtins + "str, " + elem + "]"
		}
	case schema.KindUnion:
		return s.unionShape(t.Union, kind)
	}
	return ""
}

func (s *speller) unionShape(u *schema.Union, kind classKind) string {
	var members []string
	openMap := false
	for _, m := range u.Members {
		if shape := s.shape(m, kind); shape != "" {
			members = append(members, shape)
		} else if m.Kind == schema.KindMap || s.isAny(m) {
			openMap = true
		}
	}
	if members == nil {
		return ""
	}
	if openMap {
		// With this member, a dict that fits no class keeps its keys.
		s.need(typingMapping | typingAny)
		members = append(members, s.typing+"Mapping["+s.builtins+"str, "+s.typing+"Any]")
	}
	s.writeChoice(members)
	return s.done()
}
