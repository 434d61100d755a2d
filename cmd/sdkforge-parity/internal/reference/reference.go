// Package reference runs Pulumi's binder and generators, whose SDKs are what ours are held to.
package reference

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
	"github.com/pulumi/pulumi/pkg/v3/codegen/python"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"gopkg.in/yaml.v3"
)

// Version is the release of Pulumi that go.mod requires.
const Version = "3.277.0"

// A Source is a schema and what it is generated with.
type Source struct {
	// Name is the file's name, whose extension tells YAML from JSON. Without one, the first character does.
	Name string
	Text []byte
	// Version overrides the schema's. With neither, the SDKs get 0.0.0.
	Version string
	// Refs is the folder of other packages' schemas, or empty.
	Refs string
	// Overlays is the folder of hand-written files, or empty.
	Overlays string
}

// A Bound is a schema that Pulumi's binder has accepted.
type Bound struct {
	Package *schema.Package
	loader  *loader
}

// An SDK is the output of one of Pulumi's generators.
type SDK struct {
	Files map[string][]byte `json:"-"`
	// Import is what a program imports to get the root module.
	Import string
	// Root is the folder that holds the root module.
	Root string
	// Refs are the other packages that the schema refers to.
	Refs []Ref
}

// Bind validates and binds a schema as "pulumi package gen-sdk" does.
func Bind(src Source) (bound *Bound, err error) {
	defer catch(&err)
	spec, err := decode(src.Name, src.Text)
	if err != nil {
		return nil, err
	}
	spec.Version = cmp.Or(src.Version, spec.Version, "0.0.0")
	if err := respectSchemaVersion(&spec); err != nil {
		return nil, err
	}
	refs := newLoader(src.Refs)
	pkg, problems, err := schema.BindSpec(spec, refs, validation)
	if err != nil {
		return nil, err
	}
	if problems.HasErrors() {
		return nil, errors.Join(problems.Errs()...)
	}
	return &Bound{pkg, refs}, nil
}

var validation = schema.ValidationOptions{AllowDanglingReferences: true}

// Generate runs one language's generator. The generators change the package
// that they are given, so each binds the schema anew, as gen-sdk does.
func Generate(src Source, language string) (sdk *SDK, err error) {
	bound, err := Bind(src)
	if err != nil {
		return nil, err
	}
	overlays, err := readOverlays(src.Overlays, language)
	if err != nil {
		return nil, err
	}
	defer catch(&err)
	sdk = &SDK{Refs: bound.loader.direct}
	pkg, tool := bound.Package, "pulumi-language-"+language
	switch language {
	case "nodejs":
		if sdk.Files, err = nodejs.GeneratePackage(tool, pkg, overlays, nil, false, bound.loader); err != nil {
			return nil, err
		}
		var manifest struct{ Name string }
		err = json.Unmarshal(sdk.Files["package.json"], &manifest)
		sdk.Import, sdk.Root = manifest.Name, "."
	case "python":
		if sdk.Files, err = python.GeneratePackage(tool, pkg, overlays, bound.loader); err != nil {
			return nil, err
		}
		sdk.Root = pluginFolder(sdk.Files)
		sdk.Import = strings.ReplaceAll(sdk.Root, "/", ".")
	case "go":
		if sdk.Files, err = gogen.GeneratePackage(tool, pkg, nil); err != nil {
			return nil, err
		}
		// This generator takes no overlays. A pipeline copies them in.
		maps.Copy(sdk.Files, overlays)
		info, _ := pkg.Language["go"].(gogen.GoPackageInfo)
		sdk.Import = cmp.Or(info.ImportBasePath, gogen.ExtractImportBasePath(pkg.Reference()))
		sdk.Root = pluginFolder(sdk.Files)
	default:
		return nil, fmt.Errorf("unknown language %q: choose from nodejs, python, go", language)
	}
	return sdk, err
}

// catch turns a panic, which is how Pulumi's generators refuse some schemas, into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v", cause)
	}
}

func pluginFolder(files map[string][]byte) string {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if path.Base(name) == "pulumi-plugin.json" {
			return path.Dir(name)
		}
	}
	return "."
}

func decode(name string, text []byte) (spec schema.PackageSpec, err error) {
	ext, braced := filepath.Ext(name), bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
	if ext == ".yaml" || ext == ".yml" || ext != ".json" && !braced {
		err = yaml.Unmarshal(text, &spec)
	} else {
		err = json.Unmarshal(text, &spec)
	}
	return spec, err
}

// respectSchemaVersion makes Pulumi's generators stamp the version, as ours always do.
func respectSchemaVersion(spec *schema.PackageSpec) error {
	if spec.Language == nil {
		spec.Language = map[string]schema.RawMessage{}
	}
	for _, language := range []string{"nodejs", "python", "go"} {
		var options map[string]json.RawMessage
		if raw := spec.Language[language]; len(raw) > 0 {
			if err := json.Unmarshal(raw, &options); err != nil {
				return fmt.Errorf("language.%s: %w", language, err)
			}
		}
		if options == nil {
			options = map[string]json.RawMessage{}
		}
		options["respectSchemaVersion"] = json.RawMessage("true")
		raw, err := json.Marshal(options)
		if err != nil {
			return err
		}
		spec.Language[language] = raw
	}
	return nil
}
