package java

import "github.com/sdkforge/sdkforge/gen/internal/names"

// config is the class with a getter for each of the package's variables.
type config struct {
	class
	getters []member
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
		g.steps = &steps{environment: g.prop.Environment, fallback: b.constantOf(g.prop, g.prop.Default, g.typ)}
	}
}
