// Package reference runs Pulumi's binder and generators, whose SDKs are what ours are held to.
package reference

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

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
	// Overlays are the language's hand-written files, by their paths in the SDK.
	Overlays map[string][]byte
	// Local asks for the SDK that "pulumi package add" writes, of a schema that has meta.supportPack.
	Local bool
	// Program is what [Generator.Install] returned.
	Program string
}

// A Bound is a schema that Pulumi's binder has accepted. A generator changes it, so it serves only one.
type Bound struct {
	// Spec is the schema as it was bound, with its version. A generator that is another program can be given it as JSON.
	Spec    schema.PackageSpec
	Package *schema.Package
	// Loader gives the packages in the folder of references.
	Loader schema.ReferenceLoader
	// Refs are the other packages that the schema refers to.
	Refs []Ref
}

// Bind validates and binds a schema as "pulumi package gen-sdk" does. Under each of the given keys
// of the schema's "language", it sets the option that makes that generator stamp the version, as ours always do.
func Bind(src Source, keys ...string) (bound *Bound, err error) {
	defer catch(&err)
	spec, err := decode(src.Name, src.Text)
	if err != nil {
		return nil, err
	}
	spec.Version = cmp.Or(src.Version, spec.Version, "0.0.0")
	for _, key := range keys {
		if err := respectSchemaVersion(&spec, key); err != nil {
			return nil, fmt.Errorf("language.%s: %w", key, err)
		}
	}
	refs := newLoader(src.Refs)
	pkg, problems, err := schema.BindSpec(spec, refs, validation)
	if err != nil {
		return nil, err
	}
	if problems.HasErrors() {
		return nil, errors.Join(problems.Errs()...)
	}
	return &Bound{spec, pkg, refs, refs.direct}, nil
}

var validation = schema.ValidationOptions{AllowDanglingReferences: true}

func decode(name string, text []byte) (spec schema.PackageSpec, err error) {
	ext, braced := filepath.Ext(name), bytes.HasPrefix(bytes.TrimSpace(text), []byte("{"))
	if ext == ".yaml" || ext == ".yml" || ext != ".json" && !braced {
		err = yaml.Unmarshal(text, &spec)
	} else {
		err = json.Unmarshal(text, &spec)
	}
	return spec, err
}

func respectSchemaVersion(spec *schema.PackageSpec, key string) (err error) {
	var options map[string]json.RawMessage
	if raw := spec.Language[key]; len(raw) > 0 {
		if err := json.Unmarshal(raw, &options); err != nil {
			return err
		}
	}
	if options == nil {
		options = map[string]json.RawMessage{}
	}
	options["respectSchemaVersion"] = json.RawMessage("true")
	if spec.Language == nil {
		spec.Language = map[string]schema.RawMessage{}
	}
	spec.Language[key], err = json.Marshal(options)
	return err
}
