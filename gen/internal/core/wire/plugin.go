package wire

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sdkforge/sdkforge/schema"
)

// A Plugin tells the engine which program serves a package. The tags are those of pulumi-plugin.json.
type Plugin struct {
	Resource bool `json:"resource"`
	// Name and Version are the package's own or, if it is parameterized, its base provider's.
	// Without a version, the engine takes that of the installed package or module.
	Name    string `json:"name"`
	Version string `json:"version,omitzero"`
	// Server is where the plugin is downloaded from, or empty.
	Server string `json:"server,omitzero"`
	// A parameterized package either takes the base provider's place or adds to it.
	Replacement *Parameter `json:"parameterization,omitzero"`
	Extension   *Parameter `json:"extensionParameterization,omitzero"`
}

// A Parameter is what a base provider is given to become a parameterized package.
type Parameter struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	Value   []byte `json:"value"`
}

// PluginOf returns the plugin of a package whose SDK is stamped with version, which may be empty.
func PluginOf(pkg *schema.Package, version string) Plugin {
	p := Plugin{Resource: true, Name: pkg.Name, Version: version, Server: pkg.PluginDownloadURL}
	if base := pkg.Parameterization; base != nil {
		p.Name, p.Version = base.BaseName, base.BaseVersion
		if own := (&Parameter{pkg.Name, version, base.Parameter}); base.Extension {
			p.Extension = own
		} else {
			p.Replacement = own
		}
	}
	return p
}

// JSON returns the contents of pulumi-plugin.json.
func (p Plugin) JSON() []byte {
	// Strings and bytes always encode, given that invalid UTF-8 is allowed.
	data, _ := json.Marshal(p, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	return append(data, '\n')
}
