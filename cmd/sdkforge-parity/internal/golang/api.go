package golang

import (
	"context"
	"errors"
	"fmt"
	"go/types"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/mod/modfile"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/probe"
)

// A describer states the exported API of one SDK.
type describer struct {
	sdk   *probe.SDK
	facts probe.Facts
}

func describe(ctx context.Context, m *module, sdk *probe.SDK) (probe.Result, error) {
	if err := m.prepare(ctx); err != nil {
		return probe.Result{}, err
	}
	folders, err := publicFolders(sdk.Reference)
	if err != nil {
		return probe.Result{}, err
	}
	d := describer{sdk, probe.Facts{}}
	c := newChecker(ctx, m, sdk)
	for _, folder := range folders {
		// A package that is not there shows as missing facts. One that declares nothing has none to miss.
		if pkg, err := c.Import(path.Join(sdk.Import, folder)); err == nil && pkg.Scope().Len() > 0 {
			d.pkg(pkg)
			for _, linked := range c.linked[pkg.Path()] {
				d.facts["import "+pkg.Path()+"#"+linked] = "imported for its effects"
			}
		}
	}
	if err := errors.Join(d.plugin(), d.goMod()); err != nil {
		c.errors = append(c.errors, err.Error())
	}
	return probe.Result{Facts: d.facts, Errors: c.errors, Missing: c.missing}, ctx.Err()
}

// publicFolders lists the packages that a program can import.
func publicFolders(sdk *probe.SDK) ([]string, error) {
	files, err := sdk.Sources(".go")
	var folders []string
	for _, file := range files {
		if folder := path.Dir(file); !slices.Contains(strings.Split(folder, "/"), "internal") {
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders), err
}

func (d describer) plugin() error {
	const name = "pulumi-plugin.json"
	text, err := d.sdk.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var block map[string]jsontext.Value
	if err == nil {
		err = json.Unmarshal(text, &block)
	}
	d.facts[name] = "file"
	for key, value := range block {
		err = errors.Join(err, value.Canonicalize())
		d.facts[name+"#"+key] = string(value)
	}
	return err
}

func (d describer) goMod() error {
	const name = "go.mod"
	text, err := (&probe.SDK{Dir: d.sdk.Dir}).Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	file, err := modfile.Parse(name, text, nil)
	if err != nil {
		return err
	}
	d.facts[name] = "file"
	if file.Module != nil {
		d.facts[name+"#module"] = file.Module.Mod.Path
	}
	if file.Go != nil {
		d.facts[name+"#go"] = file.Go.Version
	}
	for _, required := range file.Require {
		d.facts[name+"#require "+required.Mod.Path] = required.Mod.Version
	}
	return nil
}

// qualifier names the SDK's own packages by their folders, and the runtime's by their names.
func (d describer) qualifier(pkg *types.Package) string {
	if rest, ok := strings.CutPrefix(pkg.Path()+"/", d.sdk.Import+"/"); ok {
		return strings.TrimSuffix(rest, "/")
	}
	return strings.TrimPrefix(pkg.Path(), runtimePath+"/go/")
}

func (d describer) pkg(pkg *types.Package) {
	prefix := d.qualifier(pkg)
	d.facts["import "+path.Join(d.sdk.Import, prefix)] = "package " + pkg.Name()
	if prefix != "" {
		prefix += "."
	}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		key := prefix + name
		switch object := object.(type) {
		case *types.Const:
			d.facts[key] = "const " + d.spell(object.Type()) + " = " + object.Val().ExactString()
		case *types.Var:
			d.facts[key] = "var " + d.spell(object.Type())
		case *types.Func:
			d.facts[key] = d.spell(object.Type())
		case *types.TypeName:
			d.facts[key] = d.named(key, object)
		}
	}
}

func (d describer) named(key string, object *types.TypeName) string {
	named, ok := object.Type().(*types.Named)
	if !ok {
		return "type = " + d.spell(object.Type())
	}
	d.methods(key, named)
	switch underlying := named.Underlying().(type) {
	case *types.Struct:
		return "type struct{" + strings.Join(d.fields(key, underlying), ", ") + "}"
	case *types.Interface:
		for method := range underlying.Methods() {
			d.facts[key+"#"+method.Name()] = d.spell(method.Type())
		}
		return "type interface"
	default:
		return "type " + d.spell(underlying)
	}
}

// fields states a struct's fields, and returns their order, on which conversions and unkeyed literals depend.
func (d describer) fields(key string, s *types.Struct) (order []string) {
	for i := range s.NumFields() {
		field := s.Field(i)
		if !field.Exported() {
			order = append(order, "_")
			continue
		}
		kind := "field "
		if field.Embedded() {
			kind = "embedded "
		}
		d.facts[key+"#"+field.Name()] = strings.TrimSpace(kind + d.spell(field.Type()) + " " + s.Tag(i))
		order = append(order, field.Name())
	}
	return order
}

func (d describer) methods(key string, named *types.Named) {
	for method := range named.Methods() {
		if !method.Exported() {
			continue
		}
		receiver := "method "
		if _, ok := method.Signature().Recv().Type().(*types.Pointer); ok {
			receiver = "pointer method "
		}
		d.facts[key+"#"+method.Name()] = receiver + d.spell(method.Type())
	}
}

// spell leaves out what does not decide a type's identity: aliases and the names of parameters.
func (d describer) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return "*" + d.spell(t.Elem())
	case *types.Slice:
		return "[]" + d.spell(t.Elem())
	case *types.Map:
		return "map[" + d.spell(t.Key()) + "]" + d.spell(t.Elem())
	case *types.Interface:
		if t.Empty() {
			return "any"
		}
	case *types.Signature:
		parameters := d.tuple(t.Params())
		if last := len(parameters) - 1; t.Variadic() {
			parameters[last] = "..." + strings.TrimPrefix(parameters[last], "[]")
		}
		return fmt.Sprintf("func(%s) (%s)", strings.Join(parameters, ", "), strings.Join(d.tuple(t.Results()), ", "))
	}
	return types.TypeString(types.Unalias(t), d.qualifier)
}

func (d describer) tuple(t *types.Tuple) (spelt []string) {
	for v := range t.Variables() {
		spelt = append(spelt, d.spell(v.Type()))
	}
	return spelt
}
