package java

import (
	"cmp"
	"strings"

	"github.com/sdkforge/sdkforge/schema"
)

// options is a package's language.java block.
type options struct {
	BasePackage string `json:"basePackage"`
	// Packages leads from the package's name, or from a module's, to what stands for it in Java.
	Packages     map[string]string `json:"packages"`
	BuildFiles   string            `json:"buildFiles"`
	Dependencies map[string]string `json:"dependencies"`
	Repositories []string          `json:"repositories"`
	NexusPlugin  string            `json:"gradleNexusPublishPluginVersion"`
	GradleTest   string            `json:"gradleTest"`

	// What this asks for always holds: the version is stamped.
	RespectSchemaVersion bool `json:"respectSchemaVersion"`
}

const pulumiGroup = "com.pulumi"

func readOptions(pkg *schema.Package, problems *schema.Diagnostics) options {
	var opts options
	*problems = append(*problems, pkg.Language.Decode(optionsKey, &opts)...)
	switch opts.BuildFiles {
	case "", "gradle", "gradle-nexus", "none":
	default:
		problems.Warnf(pkg.Language.Pos(optionsKey, "buildFiles"), `buildFiles %q is unknown, and is taken as "gradle"`, opts.BuildFiles).
			Hint = `the values are "gradle-nexus", "gradle" and "none"`
	}
	if opts.GradleTest != "" && opts.GradleTest != junitPlatform {
		problems.Warnf(pkg.Language.Pos(optionsKey, "gradleTest"), "gradleTest %q is unknown, and has no effect", opts.GradleTest).
			Hint = `the only value is "` + junitPlatform + `"`
	}
	if opts.BasePackage == "" && pkg.Namespace != "" {
		opts.BasePackage = "com." + strings.NewReplacer("-", "", "/", "_").Replace(pkg.Namespace)
	}
	opts.BasePackage = strings.TrimSuffix(opts.BasePackage, ".")
	return opts
}

// base returns the package that holds the SDK's root package.
func (o *options) base() string { return cmp.Or(o.BasePackage, pulumiGroup) }

func (o *options) isInPulumiGroup() bool { return strings.HasPrefix(o.base()+".", pulumiGroup+".") }

// mapped returns what stands in Java for a package's or a module's name.
func (o *options) mapped(name string) string {
	if to, ok := o.Packages[name]; ok {
		return to
	}
	return name
}
