package java

import (
	"fmt"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/gen/internal/core/wire"
)

// config is the class with a getter for each of the package's variables.
type config struct {
	class
	getters []member
	// notes has what ends the doc comment of each getter.
	notes []string
}

func (n *namer) placeConfig() {
	if len(n.pkg.Config.Properties) > 0 {
		n.config = new(config)
		n.root.place(&n.config.class, names.Claim{Want: "Config", Fallback: "PackageConfig", Source: "config", Pos: n.pkg.Config.Pos})
	}
}

func (b *builder) buildConfig() {
	if b.config == nil {
		return
	}
	b.config.getters = b.buildMembers(b.pkg.Config.Properties, configForm, isDataMethod)
	for i := range b.config.getters {
		g := &b.config.getters[i]
		g.steps = &steps{environment: g.prop.Environment, fallback: b.defaultOf(g.prop.Type, g.typ, g.prop.Default, configForm)}
		if g.fallback == nil && g.prop.Default != nil && g.typ.class == stringClass {
			// A union with an enum of strings has any other member as text.
			g.fallback = constantOf(fmt.Sprint(g.prop.Default), g.typ)
		}
		if g.fallback == nil && g.prop.Default != nil {
			b.problems.Errorf(g.prop.Pos, "the Java getter of %q could not give its default, because %s is no value of its type",
				g.prop.Name, literal(g.prop.Default)).Hint = wire.DropDefault
		}
		g.reader = &reader{tags: b.tagsOf(g.prop.Type, configForm)}
		b.config.notes = append(b.config.notes, b.secrets.ConfigNote(g.prop, "ctx.config("+quote(b.pkg.Name)+").getSecret("+quote(g.prop.Name)+")"))
	}
}
