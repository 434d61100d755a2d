package api

// A Role says what a user's program does with a symbol.
type Role uint8

// The roles of a symbol.
const (
	// Named is a declaration that ordinary use names: a resource class, a function, a method,
	// an enum, or an argument class or struct that a program has to construct.
	Named Role = iota + 1
	// Helper is a declaration that a program can do without naming, such as a TypeScript
	// interface, an output class or Go's FooPtrOutput.
	Helper
	// Input is a member or parameter that a program sets.
	Input
	// State is a member or parameter that a program sets when it looks a resource up by ID.
	State
	// Output is a member that a program reads, or a config getter.
	Output
	// Value is a member of an enum.
	Value
	// Shared is an import path, or a declaration, that several definitions can have in common.
	// Only a move counts: it goes with the last of them, whose own finding says so.
	Shared
)

// A Symbol is one name that an SDK exports.
//
// Among the symbols of one definition, Slot and Property identify it. They stay the same when its
// name or type changes, which is how the review pairs the symbols of two schemas.
type Symbol struct {
	Role Role
	// Slot says which of the definition's declarations this is, or is a member of:
	// "class", "args", "state", "output-form", "ptr-output" and so on.
	Slot string
	// Property is a member's name on the wire, or an enum value as fmt.Sprint gives it.
	// It is empty for a declaration.
	Property string

	// Name is how a program reaches the symbol from the package's root: "compute.DiskArgs.size".
	Name string
	// Type is a member's type, or a function's result, as the language spells it with
	// every name given from the package's root.
	Type string
	// Optional marks a member that a program may leave out, or may find absent.
	Optional bool
	// Inherited marks an output that the runtime's base class has too, with the same value, so that no program misses it.
	Inherited bool
	// Position is the place of a parameter that can be passed by position, from 1. Otherwise 0.
	Position int
	// Decl is the declaration as it is generated, on one line.
	Decl string
}
