package golang

import "github.com/sdkforge/sdkforge/schema"

// options is a schema's language.go block.
type options struct {
	ImportBasePath       string            `json:"importBasePath"`
	ModulePath           string            `json:"modulePath"`
	RootPackageName      string            `json:"rootPackageName"`
	InternalModuleName   string            `json:"internalModuleName"`
	ModuleToPackage      map[string]string `json:"moduleToPackage"`
	PackageImportAliases map[string]string `json:"packageImportAliases"`
	InternalDependencies []string          `json:"internalDependencies"`
	Generics             string            `json:"generics"`

	GenerateResourceContainerTypes bool `json:"generateResourceContainerTypes"`
	GenerateExtraInputTypes        bool `json:"generateExtraInputTypes"`
	LiftSingleValueMethodReturns   bool `json:"liftSingleValueMethodReturns"`
	DisableFunctionOutputVersions  bool `json:"disableFunctionOutputVersions"`
	DisableInputTypeRegistrations  bool `json:"disableInputTypeRegistrations"`
	DisableObjectDefaults          bool `json:"disableObjectDefaults"`

	// Pulumi's generator does not have this one. It asks for the default import paths of its release 3.280.
	DefaultPathWithoutDashes bool `json:"defaultPathWithoutDashes"`

	// The version is always stamped, so this one asks for nothing more.
	RespectSchemaVersion bool `json:"respectSchemaVersion"`

	// These have no bearing on an SDK, in Pulumi's generator either.
	ImportPathPattern   string `json:"importPathPattern"`
	PulumiSDKVersion    int    `json:"pulumiSDKVersion"`
	OmitExtraInputTypes bool   `json:"omitExtraInputTypes"`
}

const sideBySide = "side-by-side"

// checkOptions reports the options that are refused, or that do less than their names say.
func (c *catalog) checkOptions() {
	switch generics := c.options.Generics; generics {
	case "", "none":
	case sideBySide:
		c.problems.Warnf(c.optionPos("generics"), `Go generics are not supported, so "side-by-side" generates the plain packages and no x folder`)
	case "generics-only":
		c.problems.Errorf(c.optionPos("generics"), `Go generics are not supported, so "generics-only" cannot be generated`).
			Hint = `set it to "none", or leave Go out with --language nodejs,python`
	default:
		c.problems.Errorf(c.optionPos("generics"), "unknown setting %q for language.go.generics", generics).
			Hint = `choose from "none" and "side-by-side"`
	}
	for _, option := range []struct {
		name   string
		set    bool
		effect string
	}{
		{"importPathPattern", c.options.ImportPathPattern != "", "is for the programs that Pulumi writes, and does not change the SDK"},
		{"pulumiSDKVersion", c.options.PulumiSDKVersion != 0, "is for links in Pulumi's documentation, and does not change the SDK"},
		{"omitExtraInputTypes", c.options.OmitExtraInputTypes, "has no effect: only generateExtraInputTypes adds such types"},
		{"disableFunctionOutputVersions", c.options.DisableFunctionOutputVersions, "leaves out only unused helper types: as in Pulumi's SDKs, functions keep their Output forms"},
	} {
		if option.set {
			c.problems.Warnf(c.optionPos(option.name), "language.go.%s %s", option.name, option.effect)
		}
	}
}

func (c *catalog) optionPos(path ...string) schema.Pos {
	return c.schema.Language.Pos(append([]string{optionsKey}, path...)...)
}
