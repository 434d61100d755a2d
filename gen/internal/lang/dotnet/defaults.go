package dotnet

import (
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
	"github.com/sdkforge/sdkforge/schema"
)

// environmentHelpers are the methods of Utilities that read a variable, by the kind that they parse.
var environmentHelpers = map[schema.Kind]string{
	schema.KindBool: "GetEnvBoolean", schema.KindInt: "GetEnvInt32", schema.KindNumber: "GetEnvDouble", schema.KindString: "GetEnv",
}

// defaults returns the expressions for a property's environment variables and for its default. Either may be empty.
func (b *builder) defaults(p *schema.Property, use usage) (environment, fallback string) {
	if p.Default != nil {
		if holder := wire.Holder(p.Type, wire.KindOf(p.Default), p.Default); holder != nil {
			fallback = b.converted(p.Type, holder, use, b.constant(p.Type, holder, p.Default, use))
		} else {
			b.problems.Errorf(p.Pos, "the .NET SDK could not give %q its default, because no member of its union can hold it", p.Name).Hint = wire.DropDefault
		}
	}
	if len(p.Environment) == 0 {
		return "", fallback
	}
	if p.Type.Kind == schema.KindArray && p.Type.Elem.Kind == schema.KindString {
		return b.splitEnvironment(p, use), fallback
	}
	kinds := []schema.Kind{wire.EnvironmentKind(p.Type)}
	if p.Type.Kind == schema.KindUnion && wire.Holder(p.Type, kinds[0], nil) == nil {
		// No member takes the text as it is, so it goes to the first that can parse it.
		kinds = []schema.Kind{schema.KindInt, schema.KindNumber, schema.KindBool}
	}
	var readings []string
	for _, kind := range kinds {
		if holder := wire.Holder(p.Type, kind, nil); holder != nil {
			readings = append(readings, b.readEnvironment(p, kind, holder, use))
		}
	}
	if readings == nil {
		b.problems.Errorf(p.Pos, "the .NET SDK could not read the environment variables of %q, because its type cannot hold text", p.Name).Hint = wire.DropDefault
	}
	if environment = strings.Join(readings, " ?? "); len(readings) > 1 {
		environment = "(" + environment + ")"
	}
	return environment, fallback
}

// splitEnvironment returns the expression that reads a list of strings. As in Go, semicolons separate the items.
func (b *builder) splitEnvironment(p *schema.Property, use usage) string {
	item := stringType
	if p.Type.Plain && use.shape.wraps() {
		item = b.inputType(p.Type.Elem, use)
	}
	items := privateName(&b.members, "items")
	return "(" + b.helper("GetEnv") + "(" + quoteList(p.Environment) + ")?.Split(';') is { } " + items +
		" ? new global::System.Collections.Generic.List<string>(" + items + ").ConvertAll<" + b.fullSpelling(item) + ">(item => item) : null)"
}

// readEnvironment returns the expression that parses a property's variables as one kind, for the holder of that kind.
func (b *builder) readEnvironment(p *schema.Property, kind schema.Kind, holder *schema.Type, use usage) string {
	reading := b.helper(environmentHelpers[kind]) + "(" + quoteList(p.Environment) + ")"
	if enum := b.enumIn(p.Type, holder, use); enum != nil {
		reading = b.toEnum(enum, reading)
	}
	if holder == p.Type {
		return reading
	}
	// The variable and the default can be different members, so the value gets the union's type first.
	whole := b.valueType(p.Type, use)
	if p.Type.Plain && use.shape.wraps() {
		whole = b.inputType(p.Type, use)
	}
	variable := privateName(&b.members, "text")
	return "(" + reading + " is { } " + variable + " ? (" + b.fullSpelling(whole) + "?)" + b.converted(p.Type, holder, use, variable) + " : null)"
}

// enumIn returns the enum that a holder is spelled as inside t, or nil if it is spelled as a primitive type.
func (b *builder) enumIn(t, holder *schema.Type, use usage) *class {
	if holder.Kind != schema.KindEnum || holder != t && use.loose {
		return nil
	}
	return b.enumType(holder.Enum).class
}

// constant returns an expression for a value of the schema.
func (b *builder) constant(t, holder *schema.Type, value any, use usage) string {
	enum := b.enumIn(t, holder, use)
	if enum == nil {
		return literal(value)
	}
	if i := wire.IndexOf(holder.Enum, value); i >= 0 {
		return "global::" + enum.fullName() + "." + b.catalogOf(holder.Enum.Package).enumOf[holder.Enum].values[i]
	}
	return b.toEnum(enum, literal(value)) + "!.Value"
}

func (b *builder) toEnum(enum *class, expression string) string {
	b.helpers.Enums = true
	return b.helper("ToEnum") + "<global::" + enum.fullName() + ">(" + expression + ")"
}

// converted makes a value fit a plain union of Inputs. C# applies one implicit conversion, and that takes two.
func (b *builder) converted(t, holder *schema.Type, use usage, expression string) string {
	if holder != t && t.Plain && !holder.Plain && use.shape.wraps() {
		return "(" + b.fullSpelling(b.inputType(holder, use)) + ")(" + expression + ")"
	}
	return expression
}

// helper returns the full name of a member of Utilities. In an expression, any property could hide a shorter one.
func (c *catalog) helper(name string) string { return "global::" + c.utilities.fullName() + "." + name }
