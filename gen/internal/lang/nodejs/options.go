package nodejs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// options is a package's language.nodejs block.
type options struct {
	PackageName              string            `json:"packageName"`
	PackageDescription       string            `json:"packageDescription"`
	Readme                   string            `json:"readme"`
	Dependencies             map[string]string `json:"dependencies"`
	DevDependencies          map[string]string `json:"devDependencies"`
	PeerDependencies         map[string]string `json:"peerDependencies"`
	Resolutions              map[string]string `json:"resolutions"`
	TypeScriptVersion        string            `json:"typescriptVersion"`
	ExtraTypeScriptFiles     []string          `json:"extraTypeScriptFiles"`
	ModuleToPackage          map[string]string `json:"moduleToPackage"`
	ProviderNameToModuleName map[string]string `json:"providerNameToModuleName"`
	Compatibility            string            `json:"compatibility"`
	DisableUnionOutputTypes  bool              `json:"disableUnionOutputTypes"`
	LiftSingleValueReturns   bool              `json:"liftSingleValueMethodReturns"`
	ContainsEnums            bool              `json:"containsEnums"`

	// Pulumi's generator does not have these two. Each brings back a behaviour of its SDKs, at a price.
	EagerModules   bool `json:"eagerModules"`
	OmitExportsMap bool `json:"omitExportsMap"`

	// What these two ask for always holds: the version is stamped, and no code loads a file for its types.
	RespectSchemaVersion  bool `json:"respectSchemaVersion"`
	UseTypeOnlyReferences bool `json:"useTypeOnlyReferences"`
}

// objectOptions is an object type's language.nodejs block. A list that is given, even
// an empty one, replaces the type's own "required" on that side.
type objectOptions struct {
	RequiredInputs  []string `json:"requiredInputs"`
	RequiredOutputs []string `json:"requiredOutputs"`
}

func readOptions(pkg *schema.Package, problems *schema.Diagnostics) options {
	var opts options
	*problems = append(*problems, pkg.Language.Decode(optionsKey, &opts)...)
	if opts.Compatibility != "" && !opts.bareInputNames() {
		problems.Warnf(pkg.Language.Pos(optionsKey, "compatibility"), "compatibility mode %q is unknown, and has no effect", opts.Compatibility).
			Hint = `the modes are "tfbridge20" and "kubernetes20"`
	}
	for from, to := range opts.ModuleToPackage {
		if strings.HasPrefix(to, "/") || slices.Contains(strings.Split(to, "/"), "..") {
			problems.Errorf(pkg.Language.Pos(optionsKey, "moduleToPackage", from), "module %q is mapped to %q, which is outside the package", from, to)
		}
	}
	return opts
}

func (o *options) kubernetes() bool { return o.Compatibility == "kubernetes20" }

// bareInputNames reports whether nested input types go without the suffix "Args" where they can.
func (o *options) bareInputNames() bool { return o.kubernetes() || o.Compatibility == "tfbridge20" }

// moduleOf returns the module that a definition goes into.
func (o *options) moduleOf(def *schema.Definition) string {
	if to, ok := o.ModuleToPackage[def.Module]; ok {
		return to
	}
	return def.Module
}

func (c *catalog) packageName() string {
	return cmp.Or(c.opts.PackageName, scopedName(c.pkg.Namespace, c.pkg.Name))
}

func scopedName(namespace, name string) string { return "@" + cmp.Or(namespace, "pulumi") + "/" + name }
