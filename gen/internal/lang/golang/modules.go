package golang

import (
	"cmp"
	"fmt"
	"go/token"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/sdkforge/sdkforge/schema"
	"github.com/sdkforge/sdkforge/schema/device"
)

// A goPackage is one folder of an SDK, or a package that the SDK imports.
type goPackage struct {
	// catalog is nil for a package that no schema describes.
	catalog *catalog
	// dir is the folder below the root package's, which is "".
	dir  string
	path string
	name string
	// alias is the name that files import the package under. It is the same throughout an SDK.
	alias string

	resources []*resource
	functions []*function
	objects   []*object
	enums     []*enum
	opaque    []*family
	// borrowed holds the arrays and maps that this package defines because their elements' does not.
	borrowed []*family
}

// layout says where a catalog's packages are.
type layout struct {
	// rootDir is the root package's folder inside the language's. It is "" for a flat SDK.
	rootDir string
	root    *goPackage
	// anyVersionPath is the root's import path without the "/v2" that only the package's version has put there.
	anyVersionPath string
	// config is nil if there are no variables.
	config   *goPackage
	internal *goPackage
	// collections holds the Outputs that several packages share. It is nil if there are none.
	collections *goPackage
	// packages leaves out those two.
	packages []*goPackage
	byModule map[string]*goPackage
	byDir    map[string]*goPackage
	getters  []*getter
}

// chooseRoot settles the root package's import path, folder and name, and the internal package's.
func (c *catalog) chooseRoot(version string) {
	importPath := c.options.ImportBasePath
	c.anyVersionPath = path.Clean(importPath)
	if importPath == "" {
		var unusable string
		if importPath, unusable = c.defaultImportPath(version); unusable != "" {
			c.problems.Warnf(c.schema.Pos, "%q is no Go import path, so the SDK gets %s", unusable, importPath).Hint = "set language.go.importBasePath"
		}
		c.anyVersionPath, _ = c.defaultImportPath("")
	} else if err := module.CheckImportPath(path.Clean(importPath)); err != nil {
		c.problems.Errorf(c.optionPos("importBasePath"), "language.go.importBasePath: %v", err)
	}
	importPath = path.Clean(importPath)
	if c.options.RootPackageName == "" || c.schema.SupportPack {
		c.rootDir = path.Base(importPath)
	}
	c.root = &goPackage{catalog: c, path: importPath, name: c.packageName(cmp.Or(c.options.RootPackageName, c.rootDir), c.schema.Pos)}
	c.packages = []*goPackage{c.root}
	c.byModule, c.byDir = map[string]*goPackage{}, map[string]*goPackage{"": c.root}

	name := cmp.Or(c.options.InternalModuleName, "internal")
	if !isPackageName(name) || module.CheckImportPath(name) != nil {
		c.problems.Errorf(c.optionPos("internalModuleName"), "language.go.internalModuleName %q cannot name a Go package", name)
	}
	c.internal = &goPackage{dir: name, path: importPath + "/" + name, name: name, alias: "internal"}
}

// defaultImportPath follows Pulumi's rule for a schema without importBasePath. If the rule gives no import path, unusable is what it gives.
func (c *catalog) defaultImportPath(version string) (importPath, unusable string) {
	pkg := c.schema
	suffix := ""
	if major, _, _ := strings.Cut(version, "."); major != "" && major != "0" && major != "1" {
		suffix = "/v" + major
	}
	below := "/sdk" + suffix + "/go/" + pkg.Name
	if c.library.pathsWithoutDashes || c.options.DefaultPathWithoutDashes {
		below = "/sdk" + suffix + "/go/" + strings.ReplaceAll(pkg.Name, "-", "")
	}
	if pkg.SupportPack {
		name := "/" + strings.ReplaceAll(pkg.Name, "-", "")
		if c.options.ModulePath != "" {
			return c.options.ModulePath + name, ""
		}
		below = "/sdk/go" + suffix + name
	}
	fallback := "example.com/pulumi-" + pkg.Name + below
	importPath = fallback
	if repository, err := url.Parse(pkg.Repository); pkg.Repository != "" && err == nil {
		importPath = path.Clean(repository.Host + repository.Path + below)
	} else if pkg.Namespace != "" {
		importPath = "github.com/" + pkg.Namespace + "/pulumi-" + pkg.Name + below
	}
	// The go command refuses the names of all devices but com0 and lpt0.
	usable := func(p string) bool { return module.CheckImportPath(p) == nil && !device.Reserved(path.Base(p)) }
	if usable(importPath) {
		return importPath, ""
	}
	if !usable(fallback) {
		fallback += "_"
	}
	return fallback, importPath
}

// importPathMajor returns the major version that the root's import path stands for.
func (l *layout) importPathMajor() int {
	major := 1
	for part := range strings.SplitSeq(l.root.path, "/") {
		if n, err := strconv.Atoi(part[min(len(part), 1):]); err == nil && part[0] == 'v' && n > 1 {
			major = n
		}
	}
	return major
}

// checkMajorVersion warns when the go command would not fetch this version by the SDK's import path.
// That is no concern for an SDK that is used where it lies, or that has a placeholder for a version.
func (b *builder) checkMajorVersion() {
	c := b.catalog
	major, _ := strconv.Atoi(strings.TrimPrefix(semver.Major("v"+b.Version), "v"))
	suffix := "v" + strconv.Itoa(major)
	inPath := slices.ContainsFunc(strings.Split(c.root.path, "/"), func(part string) bool {
		return part == suffix || strings.HasPrefix(c.root.path, "gopkg.in/") && strings.HasSuffix(part, "."+suffix)
	})
	if b.Local || b.Version == "" || strings.HasPrefix(b.Version, "0.0.0") || inPath || major < 2 && c.importPathMajor() < 2 {
		return
	}
	pos := cmp.Or(c.optionPos("importBasePath"), c.optionPos("modulePath"), c.schema.Pos)
	problem := c.problems.Warnf(pos, "the version is %s, but the Go import path %s is not that of major version %d", b.Version, c.root.path, major)
	if problem.Hint = "end the module's path with /" + suffix + ", or the go command refuses this version"; major < 2 {
		problem.Hint = fmt.Sprintf("take /v%d out of the path, or the go command refuses this version", c.importPathMajor())
	}
}

func (c *catalog) packageOf(def *schema.Definition) *goPackage {
	pkg := c.byModule[def.Module]
	if pkg != nil {
		return pkg
	}
	dir, renamed := c.options.ModuleToPackage[def.Module]
	if !renamed {
		dir = def.Module
	} else if slices.Contains(strings.Split(dir, "/"), "..") {
		c.problems.Errorf(c.optionPos("moduleToPackage", def.Module), "language.go.moduleToPackage leads module %q out of the SDK", def.Module)
	}
	pkg = c.packageAt(strings.ToLower(dir), def.Pos)
	c.byModule[def.Module] = pkg
	return pkg
}

func (c *catalog) packageAt(wanted string, pos schema.Pos) *goPackage {
	wanted = strings.Trim(path.Clean("/"+wanted), "/")
	dir := c.importableDir(wanted)
	if dir != wanted {
		c.problems.Warnf(pos, "module %q is in the Go folder %s, because programs could not import it otherwise", wanted, dir)
	}
	pkg := c.byDir[dir]
	if pkg == nil {
		pkg = &goPackage{catalog: c, dir: dir, path: c.root.path + "/" + dir, name: c.packageName(path.Base(dir), pos)}
		c.byDir[dir] = pkg
		c.packages = append(c.packages, pkg)
	}
	return pkg
}

// importableDir changes the parts of a path that the go command refuses or treats in a way of its own.
func (c *catalog) importableDir(dir string) string {
	if dir == "" {
		return dir
	}
	parts := strings.Split(dir, "/")
	for i, part := range parts {
		isFileName := slices.Contains([]string{".go", ".mod", ".json"}, path.Ext(part))
		switch {
		case part == "internal", part == "vendor" && i < len(parts)-1, i == 0 && strings.EqualFold(part, c.internal.dir):
			parts[i] += "_"
		case isFileName || part[0] == '.' || device.Reserved(part) || module.CheckImportPath("x/"+part) != nil:
			parts[i] = strings.ToLower(inventedName(part)) + "_"
		}
	}
	return strings.Join(parts, "/")
}

func (c *catalog) packageName(folder string, pos schema.Pos) string {
	name := strings.ReplaceAll(folder, "-", "")
	if isPackageName(name) {
		return name
	}
	if name = lettersAndDigits(name); !isPackageName(name) {
		name = strings.ToLower(inventedName(name)) + "_"
	}
	c.problems.Warnf(pos, "%q cannot name a Go package, so the package is called %s", folder, name)
	return name
}

// isPackageName reports whether a package of that name can be built and imported.
func isPackageName(name string) bool {
	return token.IsIdentifier(name) && !slices.Contains([]string{"_", "main", "init", "documentation"}, name)
}
