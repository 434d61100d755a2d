package golang_test

import (
	"cmp"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/golang"
)

func TestDeclarationsAreWhatTheCompilerSees(t *testing.T) {
	sdktest.CheckDeclarations(t, "go", sdktest.DeclarationCases(t, "go"), viewExports)
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	sdktest.CheckOptions(t, "go", golang.OptionsType, viewExports)
}

func viewExports(t *testing.T, cases []sdktest.Case) (all [][]sdktest.Export) {
	t.Helper()
	checker := newChecker(t)
	for _, c := range cases {
		v := viewer{sdk: checker.check(generateWithRefs(t, c)), root: c.Declarations(t, "go")[0].Name}
		for importPath, pkg := range v.sdk.packages {
			if importPath == v.root {
				v.exports = append(v.exports, sdktest.Export{Kind: api.Package, Name: importPath, Type: pkg.Name()})
			}
			switch inside, isOwn := strings.CutPrefix(importPath+"/", v.root+"/"); {
			case !isOwn || strings.Contains("/"+inside, "/internal/"):
			// The package of run-time helpers is declared as a whole.
			case pkg.Scope().Lookup("SdkVersion") != nil:
				v.exports = append(v.exports, sdktest.Export{Kind: api.Module, Name: v.qualify(pkg)})
			default:
				if v.addPackage(pkg); importPath != v.root {
					v.exports = append(v.exports, sdktest.Export{Kind: api.Package, Name: pkg.Name()})
				}
			}
		}
		all = append(all, v.exports)
	}
	return all
}

// A viewer collects what the type checker finds in one SDK.
type viewer struct {
	sdk     *checkedSDK
	root    string
	exports []sdktest.Export
}

func (v *viewer) qualify(pkg *types.Package) string {
	if dir, ok := strings.CutPrefix(pkg.Path()+"/", v.root+"/"); ok {
		return strings.TrimSuffix(dir, "/")
	} else if v.sdk.packages[pkg.Path()] != nil {
		return pkg.Path()
	}
	return pkg.Name()
}

func (v *viewer) spell(typ types.Type) string { return types.TypeString(typ, v.qualify) }

func (v *viewer) addPackage(pkg *types.Package) {
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch name := strings.TrimPrefix(v.qualify(pkg)+"."+name, "."); object := object.(type) {
		case *types.Func:
			v.addFunction(api.Function, name, object)
		case *types.TypeName:
			v.addType(name, types.Unalias(object.Type()).(*types.Named))
		default:
			v.exports = append(v.exports, sdktest.Export{Kind: api.Constant, Name: name, Type: v.spell(object.Type())})
		}
	}
}

func (v *viewer) addType(name string, typ *types.Named) {
	e, methods := sdktest.Export{Kind: api.Class, Name: name}, slices.Collect(typ.Methods())
	switch underlying := typ.Underlying().(type) {
	case *types.Struct:
		for field := range underlying.Fields() {
			if field.Embedded() {
				e.Type += v.spell(field.Type())
			} else if field.Exported() {
				// A struct literal may leave any field out.
				v.exports = append(v.exports, sdktest.Export{Kind: api.Property, Name: name + "." + field.Name(), Type: v.spell(field.Type()), Optional: true})
			}
		}
	case *types.Interface:
		e.Kind, e.Type, methods = api.Interface, v.spell(underlying.EmbeddedType(0)), slices.Collect(underlying.ExplicitMethods())
	default:
		e.Type = v.spell(underlying)
	}
	v.exports = append(v.exports, e)
	for _, method := range methods {
		if method.Exported() {
			v.addFunction(api.Method, name+"."+method.Name(), method)
		}
	}
}

func (v *viewer) addFunction(kind api.Kind, name string, function *types.Func) {
	signature, e := function.Signature(), sdktest.Export{Kind: kind, Name: name}
	for p := range signature.Params().Variables() {
		// An interface leaves its context without a name.
		e.Parameters = append(e.Parameters, sdktest.Export{Name: cmp.Or(p.Name(), "ctx"), Type: v.spell(p.Type())})
	}
	if signature.Variadic() {
		last := &e.Parameters[len(e.Parameters)-1]
		last.Type, last.Optional = "..."+strings.TrimPrefix(last.Type, "[]"), true
	}
	var results []string
	for result := range signature.Results().Variables() {
		results = append(results, v.spell(result.Type()))
	}
	if e.Type = strings.Join(results, ", "); len(results) > 1 {
		e.Type = "(" + e.Type + ")"
	}
	v.exports = append(v.exports, e)
}

func TestTheReviewReportsWhatRandomEditsLose(t *testing.T) {
	sdktest.CheckEdits(t, "go", viewExports)
}
