package find

import (
	"reflect"
	"strings"

	"github.com/sdkforge/sdkforge/gen/internal/harm"
	"github.com/sdkforge/sdkforge/gen/review/internal/rules"
	"github.com/sdkforge/sdkforge/schema"
)

// apiOptions are the options, of any language, that can change declarations. Those that only
// name the import are left out, since the package has a symbol of its own.
type apiOptions struct {
	Compatibility                  any `json:"compatibility"`
	DisableFunctionOutputVersions  any `json:"disableFunctionOutputVersions"`
	DisableObjectDefaults          any `json:"disableObjectDefaults"`
	DisableUnionOutputTypes        any `json:"disableUnionOutputTypes"`
	GenerateExtraInputTypes        any `json:"generateExtraInputTypes"`
	GenerateResourceContainerTypes any `json:"generateResourceContainerTypes"`
	Generics                       any `json:"generics"`
	InputTypes                     any `json:"inputTypes"`
	LiftSingleValueMethodReturns   any `json:"liftSingleValueMethodReturns"`
	ModuleNameOverrides            any `json:"moduleNameOverrides"`
	ModuleToPackage                any `json:"moduleToPackage"`
	OmitExtraInputTypes            any `json:"omitExtraInputTypes"`
	RootPackageName                any `json:"rootPackageName"`
}

// manifestOptions are the options that reach only a package's manifest.
type manifestOptions struct {
	Dependencies       any `json:"dependencies"`
	DevDependencies    any `json:"devDependencies"`
	PackageDescription any `json:"packageDescription"`
	PeerDependencies   any `json:"peerDependencies"`
	Pyproject          any `json:"pyproject"`
	PythonRequires     any `json:"pythonRequires"`
	Readme             any `json:"readme"`
	Requires           any `json:"requires"`
}

// changedOptions returns the keys of the fields of T that differ in one language's options.
func changedOptions[T any](before, after *schema.Package, language string) []string {
	// The back end has reported any problem with the options, and here most keys are unknown on purpose.
	var a, b T
	_ = before.Language.Decode(language, &a)
	_ = after.Language.Decode(language, &b)
	var keys []string
	for field, value := range reflect.ValueOf(a).Fields() {
		if !reflect.DeepEqual(value.Interface(), reflect.ValueOf(b).FieldByIndex(field.Index).Interface()) {
			keys = append(keys, field.Tag.Get("json"))
		}
	}
	return keys
}

func (c *comparison) onPackage(place Place) subject {
	return subject{token: "pulumi:providers:" + c.New.Name, Place: place}
}

func (c *comparison) comparePackage() {
	for i, language := range c.Languages {
		if d := language.Refusal; d != nil {
			f := c.add(rules.SDKRefused, c.onPackage(inNew(d.Pos)), language.Name+": "+d.Message)
			f.Effects[i].Level = harm.Breaks
		}
	}
	if c.Old == nil {
		return
	}
	if c.isRenamed() {
		c.packageRenamed().Deployed = harm.Breaks
	}
	if before, after := plugin(c.Old), plugin(c.New); before != after {
		c.add(rules.PluginChanged, c.onPackage(inNew(c.New.Pos)), arrow(before, after)).Deployed = harm.MayBreak
	}
	for _, language := range c.Languages {
		keys := changedOptions[apiOptions](c.Old, c.New, language.Key)
		c.options = append(c.options, keys)
		c.Details += len(keys) + len(changedOptions[manifestOptions](c.Old, c.New, language.Key))
	}
	c.Descriptions += differ(c.Old.Description, c.New.Description)
	after := metadata(c.New)
	for i, before := range metadata(c.Old) {
		c.Details += differ(before, after[i])
	}
}

func (c *comparison) isRenamed() bool { return c.Old.Name != c.New.Name }

func (c *comparison) packageRenamed() *Finding {
	return c.add(rules.PackageRenamed, c.onPackage(inNew(c.New.Pos)), arrow(c.Old.Name, c.New.Name))
}

// importChanged returns the cause of a change to what programs import.
func (c *comparison) importChanged(d delta) *Finding {
	if c.isRenamed() {
		return c.packageRenamed()
	}
	language := c.Languages[d.language].Key
	detail := arrow(d.Old.Name, d.New.Name)
	if !d.IsRenamed() {
		detail = arrow(d.Old.Type, d.New.Type) // Go's package clause.
	}
	on := c.onPackage(c.optionPlace(language, "packageName", "importBasePath", "rootPackageName"))
	return c.add(rules.ImportChanged, on, language+": "+detail)
}

// optionsChanged returns the finding for a language's options, or nil if they are the same.
func (c *comparison) optionsChanged(language int) *Finding {
	keys, name := c.options[language], c.Languages[language].Key
	if len(keys) == 0 {
		return nil
	}
	if c.optionFindings[language] == nil {
		on := c.onPackage(c.optionPlace(name, keys...))
		c.optionFindings[language] = c.add(rules.OptionsChanged, on, "language."+name+": "+strings.Join(keys, ", "))
		c.Details -= len(keys) // They were counted as harmless.
	}
	return c.optionFindings[language]
}

// optionPlace returns the place of the first of a language's options that either schema has.
func (c *comparison) optionPlace(language string, keys ...string) Place {
	for _, key := range keys {
		if pos := c.New.Language.Pos(language, key); pos != (schema.Pos{}) {
			return inNew(pos)
		}
		if pos := c.Old.Language.Pos(language, key); pos != (schema.Pos{}) {
			return inOld(pos, c.New.Pos)
		}
	}
	return inNew(c.New.Pos)
}

func plugin(pkg *schema.Package) string {
	var parts []string
	if pkg.Parameterization != nil {
		parts = append(parts, pkg.Parameterization.BaseName)
	}
	if pkg.PluginDownloadURL != "" {
		parts = append(parts, pkg.PluginDownloadURL)
	}
	return strings.Join(parts, " from ")
}

func metadata(pkg *schema.Package) []string {
	return []string{
		pkg.DisplayName, strings.Join(pkg.Keywords, "\n"), pkg.Homepage, pkg.License,
		pkg.Attribution, pkg.Repository, pkg.LogoURL, pkg.Publisher,
	}
}

// differ counts a change.
func differ[T comparable](before, after T) int {
	if before != after {
		return 1
	}
	return 0
}

// arrow spells a change, in which either side can be missing.
func arrow(before, after string) string {
	if before == "" {
		before = "none"
	}
	if after == "" {
		after = "none"
	}
	return before + " → " + after
}
