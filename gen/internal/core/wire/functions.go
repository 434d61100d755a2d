package wire

import (
	"slices"

	"github.com/sdkforge/sdkforge/gen/internal/core/reach"
	"github.com/sdkforge/sdkforge/schema"
)

// Forms are the ways in which a program can call a provider function.
type Forms struct {
	// Direct takes plain values, and gives the result as soon as it arrives.
	Direct bool
	// Output takes Inputs, and gives an Output.
	Output bool
	// Single says that the result is no object. It arrives as the only property of one.
	Single bool
}

// FormsOf returns a function's forms. Without a result there is nothing to put in an Output.
func FormsOf(f *schema.Function) Forms {
	return Forms{
		Direct: !f.OutputOnly,
		Output: f.Returns != nil,
		Single: f.Returns != nil && f.Returns.Kind != schema.KindObject,
	}
}

const (
	// Receiver is the input that carries the resource on which a method is called.
	Receiver = "__self__"
	// SingleResult is the property in which a method's result arrives if it is no object.
	SingleResult = "res"
)

// A Style says what a method gives its caller.
type Style uint8

// The styles.
const (
	ReturnsNothing Style = iota
	// ReturnsResult is an Output of the result, which is an object.
	ReturnsResult
	// ReturnsLifted is an Output of the result's only property.
	ReturnsLifted
	// ReturnsValue is an Output of a result that is no object.
	ReturnsValue
	// ReturnsPlainResult and ReturnsPlainValue are awaited, and given without an Output around them.
	ReturnsPlainResult
	ReturnsPlainValue
)

// IsPlain reports whether the caller gets a value, and not an Output.
func (s Style) IsPlain() bool { return s == ReturnsPlainResult || s == ReturnsPlainValue }

// IsSingle reports whether the result arrives in the property [SingleResult].
func (s Style) IsSingle() bool { return s == ReturnsValue || s == ReturnsPlainValue }

// A Call is what a method sends and receives.
type Call struct {
	// Inputs leaves out the [Receiver].
	Inputs []*schema.Property
	// Results are the properties that arrive.
	Results []*schema.Property
	Style   Style
}

// CallOf returns the call of a method's function. lift is the language's option liftSingleValueMethodReturns.
func CallOf(f *schema.Function, lift bool) Call {
	c := Call{Inputs: slices.DeleteFunc(slices.Clone(reach.Properties(f.Inputs)), func(p *schema.Property) bool { return p.Name == Receiver })}
	if f.Returns == nil {
		return c
	}
	single := FormsOf(f).Single
	if c.Results = reach.Properties(f.Returns.Object); single {
		c.Results = []*schema.Property{{Name: SingleResult, Type: f.Returns, Required: true, Pos: f.Pos}}
	}
	switch {
	case single && f.Returns.Plain:
		c.Style = ReturnsPlainValue
	case single:
		c.Style = ReturnsValue
	case f.Returns.Plain:
		c.Style = ReturnsPlainResult
	case lift && len(c.Results) == 1:
		c.Style = ReturnsLifted
	default:
		c.Style = ReturnsResult
	}
	return c
}
