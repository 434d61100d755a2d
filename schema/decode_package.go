package schema

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"

	"github.com/sdkforge/sdkforge/schema/semantic"
)

// A header holds the package's own settings that the model has no place for.
type header struct {
	name            located
	moduleFormat    *regexp.Regexp
	allowedPackages []string
	// hasContent is set by any section that only a Pulumi schema would have.
	hasContent bool
	modules    map[string]string
}

var (
	packageKeys = keys{
		"name", "namespace", "version", "displayName", "description", "keywords", "homepage", "license",
		"attribution", "repository", "logoUrl", "publisher", "pluginDownloadURL", "meta", "allowedPackageNames",
		"language", "config", "types", "provider", "resources", "functions", "dependencies", "parameterization",
		"extensionParameterization", "configurationDocsUrl", "validateCredentialsOnNew", "$schema",
	}
	contentKeys = keys{"meta", "language", "types", "provider", "resources", "functions", "parameterization", "extensionParameterization"}
)

// decode reads the file into l.pkg, and reports whether there is a schema to go on with.
func (l *loader) decode() bool {
	scan, stop := newScanner(l.src.json, 0, len(l.src.json)).scanAhead()
	defer stop()
	l.scan = scan

	pkg := l.pkg
	pkg.Pos, pkg.keys = l.here(), map[string]Pos{}
	pkg.Config.Pos = pkg.Pos
	if kind := l.peek(); kind != '{' {
		if l.skip(); l.finish() {
			l.notASchema("it holds " + kindWords[kind] + ", not an object")
		}
		return false
	}
	for key := range l.fields(packageKeys) {
		l.header.hasContent = l.header.hasContent || slices.Contains(contentKeys, key) && l.peek() == '{'
		pkg.keys[key] = l.keyPos
		if key == "types" || key == "resources" || key == "functions" {
			l.definitions(key)
		} else {
			l.passage(key, "", func() { l.packageField(key) })
		}
	}
	if !l.finish() {
		return false
	}
	switch {
	case !l.header.hasContent && len(l.problems) > 0:
		l.notASchema(`it has no "resources", "functions", "types" or "provider"`)
	case l.header.name.pos == Pos{}:
		l.notASchema(`it has no "name"`)
	default:
		l.nameDefinitions()
		return true
	}
	return false
}

func (l *loader) notASchema(reason string) {
	l.problems = nil
	l.problems.Errorf(l.pkg.Pos, "this is not a Pulumi package schema: %s", reason)
}

// definitions reads those under a top-level key.
func (l *loader) definitions(key string) {
	for token := range l.members() {
		l.passage(key, token, func() {
			switch def := l.definition(token); key {
			case "types":
				l.typeDefinition(def)
			case "resources":
				l.pkg.Resources = append(l.pkg.Resources, l.resource(def))
			default:
				l.pkg.Functions = append(l.pkg.Functions, l.function(def))
			}
		})
	}
}

func (l *loader) packageField(key string) {
	pkg := l.pkg
	texts := map[string]*string{
		"displayName": &pkg.DisplayName, "description": &pkg.Description, "homepage": &pkg.Homepage,
		"license": &pkg.License, "attribution": &pkg.Attribution, "repository": &pkg.Repository,
		"logoUrl": &pkg.LogoURL, "publisher": &pkg.Publisher, "pluginDownloadURL": &pkg.PluginDownloadURL,
	}
	if text := texts[key]; text != nil {
		*text = l.text()
		return
	}
	switch key {
	case "name":
		l.header.name = l.packageName()
		pkg.Name = l.header.name.text
	case "namespace":
		pkg.Namespace = l.namespace()
	case "version":
		pkg.Version = l.version()
	case "keywords":
		pkg.Keywords = l.textList()
	case "meta":
		l.meta()
	case "allowedPackageNames":
		l.header.allowedPackages = l.textList()
	case "language":
		pkg.Language = l.languages()
	case "config":
		l.config()
	case "provider":
		pkg.Provider = l.resource(l.definition(""))
	case "dependencies":
		for pos := range l.items() {
			dependency, _ := l.dependency(pos)
			pkg.Dependencies = append(pkg.Dependencies, dependency)
		}
	case "parameterization", "extensionParameterization":
		if pkg.Parameterization != nil {
			l.problems.Errorf(l.keyPos, `a package can have "parameterization" or "extensionParameterization", not both`)
		}
		pkg.Parameterization = l.parameterization("baseProvider")
		pkg.Parameterization.Extension = key == "extensionParameterization"
		pkg.SupportPack = true
	case "validateCredentialsOnNew": // These last three are for the CLI, the registry and editors.
		l.boolean()
	default:
		l.text()
	}
}

func (l *loader) definition(token string) Definition {
	return Definition{Package: l.pkg, Token: token, Pos: l.keyPos}
}

func (l *loader) packageName() located {
	name := l.located()
	if !isPackageName(name.text) {
		l.problems.Errorf(name.pos, "%q is not a package name", name.text).
			Hint = `start with a letter, and use only letters, digits, "-" and "_"`
	}
	return name
}

func (l *loader) namespace() string {
	namespace := l.located()
	if ok, _ := regexp.MatchString(`^([a-z][a-z0-9]*(-[a-z0-9]+)*)?$`, namespace.text); !ok {
		l.problems.Errorf(namespace.pos, "%q is not a namespace", namespace.text).
			Hint = `use lower-case words joined by "-"`
	}
	return namespace.text
}

func (l *loader) version() string {
	text := l.located()
	if text.text == "" {
		return ""
	}
	version, err := semantic.Version(text.text)
	if err != nil {
		l.problems.Errorf(text.pos, "%v", err)
	}
	return version
}

func (l *loader) meta() {
	for key := range l.fields(keys{"moduleFormat", "supportPack"}) {
		if key == "supportPack" {
			l.pkg.SupportPack = l.boolean() || l.pkg.SupportPack
		} else if format := l.located(); format.text != "" {
			var err error
			if l.header.moduleFormat, err = regexp.Compile(format.text); err != nil {
				l.problems.Errorf(format.pos, "meta.moduleFormat: %v", err)
			}
		}
	}
}

func (l *loader) config() {
	config := l.pkg.Config
	config.Pos = l.keyPos
	var required []located
	for key := range l.fields(keys{"variables", "defaults"}) {
		if key == "variables" {
			config.Properties = l.properties()
			l.header.hasContent = true
		} else {
			required = l.locatedList() // Despite its name, "defaults" lists the required variables.
		}
	}
	l.require(config.Properties, required)
}

// dependency reads a dependency, or the parameterization inside one, which is the form that has a value.
func (l *loader) dependency(pos Pos) (d Dependency, value []byte) {
	var parameterized Dependency
	var parameter []byte
	for key := range l.fields(keys{"name", "version", "parameterization", "pluginDownloadURL", "downloadURL", "value"}) {
		switch key {
		case "name":
			d.Name = l.packageName().text
		case "version":
			d.Version = l.version()
		case "parameterization":
			parameterized, parameter = l.dependency(l.keyPos)
		case "value":
			value = l.base64(key)
		default:
			d.DownloadURL = l.text()
		}
	}
	if d.Name == "" {
		l.problems.Errorf(pos, `a dependency needs a "name"`)
	}
	if parameterized.Name != "" {
		d.BaseName, d.BaseVersion, d.Parameter = d.Name, d.Version, string(parameter)
		d.Name, d.Version = parameterized.Name, parameterized.Version
	}
	return d, value
}

func (l *loader) base64(key string) []byte {
	encoded := l.located()
	decoded, err := base64.StdEncoding.DecodeString(encoded.text)
	if err != nil {
		l.problems.Errorf(encoded.pos, `%q must be base64: %v`, key, err)
	}
	return decoded
}

// parameterization reads a parameter and, under baseKey, the plugin that takes it.
func (l *loader) parameterization(baseKey string) *Parameterization {
	p, pos := &Parameterization{}, l.keyPos
	for key := range l.fields(keys{baseKey, "parameter"}) {
		if key == "parameter" {
			p.Parameter = l.base64(key)
			continue
		}
		for key := range l.fields(keys{"name", "version", "parameterization"}) {
			switch key {
			case "name":
				p.BaseName = l.packageName().text
			case "version":
				p.BaseVersion = l.version()
			default:
				p.Base = l.parameterization("basePlugin")
			}
		}
	}
	if p.BaseName == "" || p.BaseVersion == "" {
		l.problems.Errorf(pos, `a parameterization needs a %q with a "name" and a "version"`, baseKey)
	}
	return p
}

// nameDefinitions sorts, names and indexes the definitions. It has to wait for the end of the file,
// because the package's name and module format can come last.
func (l *loader) nameDefinitions() {
	pkg := l.pkg
	slices.SortFunc(pkg.Resources, func(a, b *Resource) int { return strings.Compare(a.Token, b.Token) })
	slices.SortFunc(pkg.Functions, func(a, b *Function) int { return strings.Compare(a.Token, b.Token) })
	slices.SortFunc(pkg.Objects, func(a, b *Object) int { return strings.Compare(a.Token, b.Token) })
	slices.SortFunc(pkg.Enums, func(a, b *Enum) int { return strings.Compare(a.Token, b.Token) })

	if extension := pkg.Parameterization != nil && pkg.Parameterization.Extension; !extension && pkg.Provider == nil {
		pkg.Provider = &Resource{Definition: Definition{Package: pkg, Pos: pkg.Pos}}
	} else if extension && pkg.Provider != nil {
		l.problems.Errorf(pkg.Provider.Pos, `a package with an "extensionParameterization" cannot have a provider of its own`)
	}
	if pkg.Provider != nil {
		pkg.Provider.Token, pkg.Provider.IsProvider = providerToken(pkg.Name), true
	}
	pkg.resources, pkg.functions = make(map[string]*Resource, len(pkg.Resources)), make(map[string]*Function, len(pkg.Functions))
	pkg.objects, pkg.enums = make(map[string]*Object, len(pkg.Objects)), make(map[string]*Enum, len(pkg.Enums))
	for r := range pkg.allResources {
		l.name(&r.Definition)
		nameInline(r.State, &r.Definition, "Args")
		pkg.resources[r.Token] = r
	}
	for _, f := range pkg.Functions {
		l.name(&f.Definition)
		nameInline(f.Inputs, &f.Definition, "Args")
		nameInline(f.Result(), &f.Definition, "Result")
		pkg.functions[f.Token] = f
	}
	for _, o := range pkg.Objects {
		l.name(&o.Definition)
		pkg.objects[o.Token] = o
	}
	for _, e := range pkg.Enums {
		l.name(&e.Definition)
		pkg.enums[e.Token] = e
	}
}

// allResources yields the resources and then the provider.
func (p *Package) allResources(yield func(*Resource) bool) {
	for _, r := range p.Resources {
		if !yield(r) {
			return
		}
	}
	if p.Provider != nil {
		yield(p.Provider)
	}
}

func nameInline(o *Object, owner *Definition, suffix string) {
	if o != nil {
		o.Token, o.Module, o.Name = owner.Token+suffix, owner.Module, owner.Name+suffix
	}
}
