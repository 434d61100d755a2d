package plan

import (
	"cmp"

	"github.com/sdkforge/sdkforge/gen/internal/core/backend"
	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/semantic"
)

// NoVersion is gen.NoVersion.
const NoVersion = "none"

func (p *Plan) chooseVersion(override string) (err error) {
	pkg, hint := p.Package, `set "version" in the schema`
	if !pkg.Installed {
		hint += ", or pass --version"
	}
	switch {
	case override == NoVersion && (pkg.SupportPack || pkg.Parameterization != nil):
		return schema.Diagnostics{{
			Pos: pkg.Pos, Message: `the version cannot be "none" for a schema with meta.supportPack or a parameterization, whose SDKs have to hold theirs`,
			Hint: "give a version, or leave the schema's",
		}}
	case override == NoVersion:
		return nil
	case override != "":
		p.stamp, err = semantic.Version(override)
	case pkg.Version != "":
		p.stamp = pkg.Version
	case pkg.SupportPack && pkg.Parameterization == nil && !pkg.Installed:
		return schema.Diagnostics{{Pos: pkg.Pos, Message: "a schema with meta.supportPack needs a version", Hint: hint}}
	default:
		p.Warnings = append(p.Warnings, schema.Diagnostic{
			Pos: pkg.Pos, Warning: true, Message: "the schema has no version, so the SDKs get " + backend.PlaceholderVersion, Hint: hint,
		})
		if pkg.Parameterization != nil {
			// The engine requires a version with the parameter. The plugin's is the base provider's.
			p.stamp = backend.PlaceholderVersion
		}
	}
	p.Version = cmp.Or(p.stamp, backend.PlaceholderVersion)
	return err
}
