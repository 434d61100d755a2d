package golang

import (
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// A method is a function that is called on a resource.
type method struct {
	wire.Call
	def *schema.Function
	// source is the schema's name for the method.
	source, name string

	args, results []field
	sent          sending
	// secret marks the result. note ends the doc comment of a method that cannot.
	secret bool
	note   string

	argsType, wireArgs, resultType string
}

func newMethod(def *schema.Method, lift bool) *method {
	m := &method{Call: wire.CallOf(def.Function, lift), def: def.Function, source: def.Name}
	// Pulumi's Go SDKs drop an Output that is no object.
	if m.Style == wire.ReturnsValue {
		m.Style, m.Results = wire.ReturnsNothing, nil
	}
	return m
}
