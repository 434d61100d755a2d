package golang

import "github.com/sdkforge/sdkforge/schema"

// An object is an object type or a function's result: a plain struct, and the helper types that its use calls for.
type object struct {
	*family
	def    *schema.Object
	fields []field
	// resolved is what fields have been resolved for.
	resolved needs
	// pointerType is the private type behind the PtrInput, if there is one.
	pointerType string

	hasDefaults                 bool
	plainDefaults, argsDefaults []assignment
}

func (o *object) needs() needs {
	var n needs
	if o.input {
		n |= needInput
	}
	if o.output {
		n |= needOutput
	}
	if o.derived[pointerTo].has(false) {
		n |= needPtrOutput
	}
	return n
}

func (b *builder) completeObject(o *object) {
	o.hasDefaults = b.hasDefaults(o.def, b.catalog)
	o.convertsToPointer = o.convertsToPointer || o.derived[pointerTo].has(true)
	b.nameFields(o.fields, holder{family: o.family, defaults: o.hasDefaults})
	if o.hasDefaults {
		o.plainDefaults = b.assignments(o.fields, inPlainStruct)
		if o.input {
			o.argsDefaults = b.assignments(o.fields, inArgsStruct)
		}
	}
}

// An enum is a named primitive type with constants.
type enum struct {
	*family
	def *schema.Enum
	// constants has a name for each of the definition's values.
	constants []string
	// pointerType is the private type behind the PtrInput, if there is one.
	pointerType string
}
