package golang_test

import (
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sdkforge/sdkforge/gen/internal/api"
	"github.com/sdkforge/sdkforge/gen/internal/harness/sdktest"
	"github.com/sdkforge/sdkforge/gen/internal/lang/golang"
)

func TestSymbolsAreWhatTheCompilerSees(t *testing.T) {
	cases := append(sdktest.Cases(t, "go"), sdktest.Spotinst())
	for _, a := range sdktest.AwkwardCases(t, "go", 1, 10) {
		cases = append(cases, a.Case)
	}
	sdktest.CheckSymbols(t, "go", cases, viewExports)
}

func TestTheReviewReportsWhatAnOptionLoses(t *testing.T) {
	sdktest.CheckOptions(t, "go", golang.OptionsType, viewExports)
}

// viewExports also holds the type of each member's symbol to the type checker's.
func viewExports(t *testing.T, cases []sdktest.Case) (all []sdktest.Exports) {
	t.Helper()
	checker := newChecker(t)
	for _, c := range cases {
		sdk, symbols := checker.check(generateWithRefs(t, c)), c.Symbols(t, "go")
		root := symbols[0].Name
		qualify := func(pkg *types.Package) string {
			if dir, ok := strings.CutPrefix(pkg.Path()+"/", root+"/"); ok {
				return strings.TrimSuffix(dir, "/")
			} else if sdk.packages[pkg.Path()] != nil {
				return pkg.Path()
			}
			return pkg.Name()
		}
		exports := sdktest.Exports{}
		for importPath, pkg := range sdk.packages {
			if importPath == root {
				exports[root] = true
			}
			// The package of run-time helpers is no API, whatever it is called.
			isInternal := pkg.Scope().Lookup("SdkVersion") != nil || strings.Contains(importPath, "/internal/")
			if strings.HasPrefix(importPath+"/", root+"/") && !isInternal {
				addPackage(exports, pkg, strings.TrimPrefix(qualify(pkg)+".", "."))
			}
		}
		for _, s := range symbols {
			if s.Property == "" || s.Role == api.Value {
				continue
			}
			if typ, found := lookUp(sdk, root, s); !found || types.TypeString(typ, qualify) != s.Type {
				t.Errorf("%s: %s is a %v, not a %s", c.Name, s.Name, typ, s.Type)
			} else if s.Slot == "lifted" {
				exports[s.Name] = true // It stands for the method's result.
			}
		}
		all = append(all, exports)
	}
	return all
}

// plumbing matches the methods that every Input or Output type of its kind has.
var plumbing = regexp.MustCompile(`^(ElementType|Elem|Index|MapIndex|To.+Output(WithContext)?)$`)

func addPackage(exports sdktest.Exports, pkg *types.Package, prefix string) {
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		exports[prefix+name] = true
		switch typ := types.Unalias(object.Type()).(type) {
		case *types.Signature:
			for parameter := range typ.Params().Variables() {
				exports[prefix+name+"."+parameter.Name()] = !slices.Contains([]string{"ctx", "name", "id", "args", "state", "opts", "v"}, parameter.Name())
			}
		case *types.Named:
			if _, isType := object.(*types.TypeName); isType {
				addMembers(exports, typ, prefix+name+".")
			}
		}
	}
}

func addMembers(exports sdktest.Exports, typ *types.Named, prefix string) {
	// A PtrOutput has an accessor for each of its Output's.
	isPointer := strings.HasSuffix(prefix, "PtrOutput.")
	for method := range typ.Methods() {
		exports[prefix+method.Name()] = method.Exported() && !plumbing.MatchString(method.Name()) && (!isPointer || method.Name() == "ToOutput")
	}
	if fields, ok := typ.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			exports[prefix+field.Name()] = field.Exported() && !field.Embedded()
		}
	}
}

// lookUp returns the type of a field or a parameter, or the first result of a function or a method.
func lookUp(sdk *checkedSDK, root string, symbol api.Symbol) (types.Type, bool) {
	pkg, name := sdk.packages[root], symbol.Name
	for i := range name {
		if inner := sdk.packages[path.Join(root, name[:i])]; name[i] == '.' && inner != nil {
			pkg, name = inner, name[i+1:]
			break
		}
	}
	parts := strings.Split(name, ".")
	object := pkg.Scope().Lookup(parts[0])
	if function, ok := object.(*types.Func); ok && len(parts) > 1 {
		object = function.Signature().Params().At(symbol.Position - 1)
	} else if object != nil && len(parts) > 1 {
		object, _, _ = types.LookupFieldOrMethod(object.Type(), true, pkg, parts[1])
	}
	if function, ok := object.(*types.Func); ok {
		return function.Signature().Results().At(0).Type(), true
	}
	if object == nil {
		return nil, false
	}
	return object.Type(), true
}
