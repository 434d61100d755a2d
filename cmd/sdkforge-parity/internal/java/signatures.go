package java

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkforge/sdkforge/cmd/sdkforge-parity/internal/known"
	"github.com/sdkforge/sdkforge/schema"
)

// The rules in this file are about declarations that Pulumi's SDKs lack. They work out the
// signatures from the schema, and leave out the packages before the names of classes.

// overloadSeparator stands between the overloads in one fact.
const overloadSeparator = "; "

var packagePrefix = regexp.MustCompile(`(?:[\pL\d_$]+\.)+([\pL_$])`)

func unqualified(fact string) string {
	overloads := strings.Split(packagePrefix.ReplaceAllString(fact, "$1"), overloadSeparator)
	slices.Sort(overloads)
	return strings.Join(overloads, overloadSeparator)
}

func expectOverloads(overloads []string) *known.Value {
	return known.Respelt(unqualified, unqualified(strings.Join(overloads, overloadSeparator)))
}

func className(name string) string {
	if name == "" {
		return ""
	}
	first := []rune(name)[0]
	return setterName(strings.ToUpper(string(first)) + name[len(string(first)):])
}

var simpleTypes = map[schema.Kind]string{
	schema.KindBool: "Boolean", schema.KindInt: "Integer", schema.KindNumber: "Double", schema.KindString: "String",
	schema.KindAny: "Object", schema.KindJSON: "JsonElement", schema.KindAsset: "AssetOrArchive", schema.KindArchive: "Archive",
}

// spell gives a type as Pulumi's SDKs do for a property. suffix ends the names of objects' classes.
func spell(t *schema.Type, isInput bool, suffix string) string {
	switch t.Kind {
	case schema.KindArray:
		return "List<" + spell(t.Elem, isInput, suffix) + ">"
	case schema.KindMap:
		return "Map<String, " + spell(t.Elem, isInput, suffix) + ">"
	case schema.KindUnion:
		return spellUnion(t.Union, isInput, suffix)
	case schema.KindObject:
		return className(t.Object.Name) + suffix
	case schema.KindResource:
		if t.Resource.IsProvider {
			return "Provider"
		}
		return className(t.Resource.Name)
	case schema.KindEnum:
		return className(t.Enum.Name)
	default:
		return simpleTypes[t.Underlying()]
	}
}

func spellUnion(u *schema.Union, isInput bool, suffix string) string {
	var members []string
	for _, m := range u.Members {
		if m.Kind == schema.KindEnum && !isInput {
			return simpleTypes[m.Enum.Kind]
		}
		if text := spell(m, isInput, suffix); !slices.Contains(members, text) {
			members = append(members, text)
		}
	}
	switch len(members) {
	case 1:
		return members[0]
	case 2:
		return "Either<" + members[0] + ", " + members[1] + ">"
	default:
		return "Object"
	}
}

// functionOf returns the function whose overloads a fact lists, or nil. Two modules can have
// a function of one name, so the class has to be the module's.
func functionOf(f known.Fact) (function *schema.Function, isDirect bool) {
	for _, fn := range f.Package.Functions {
		module := fn.Module
		if module == "" {
			module = f.Package.Name
		}
		if fn.Receiver == nil && strings.HasSuffix(f.Name(), "."+className(module+"Functions")) {
			if name := className(fn.Name); strings.EqualFold(f.Member(), name) || strings.EqualFold(f.Member(), name+"Plain") {
				return fn, !strings.EqualFold(f.Member(), name)
			}
		}
	}
	return nil, false
}

var argsParameter = regexp.MustCompile(`\([^,()]+Args\b`)

// functionSignatures expects Pulumi's overloads with the function's real result in place of Void and,
// if the schema says so, the same again with the inputs by position.
func functionSignatures(applies func(*schema.Function) bool) func(known.Fact) *known.Value {
	return func(f known.Fact) *known.Value {
		fn, isDirect := functionOf(f)
		if fn == nil || !applies(fn) || f.Pulumi == "" {
			return nil
		}
		theirs := f.Pulumi
		if fn.Returns != nil && fn.Result() == nil {
			theirs = strings.ReplaceAll(theirs, "java.lang.Void", spell(fn.Returns, false, ""))
		}
		overloads := strings.Split(theirs, overloadSeparator)
		if !fn.MultiArgument {
			return expectOverloads(overloads)
		}
		var parameters []string
		for _, p := range fn.Inputs.Properties {
			text := spell(p.Type, true, map[bool]string{false: "Args"}[isDirect])
			if !p.Required {
				text = "@Nullable " + text
			}
			parameters = append(parameters, text)
		}
		for _, overload := range overloads {
			if argsParameter.MatchString(overload) {
				overloads = append(overloads, argsParameter.ReplaceAllLiteralString(overload, "("+strings.Join(parameters, ", ")))
			}
		}
		return expectOverloads(overloads)
	}
}

// methodSignatures expects a resource's method, with its arguments and, if it requires none, without them.
func methodSignatures(f known.Fact) *known.Value {
	r := resourceOf(f)
	if r == nil || f.Pulumi != "" {
		return nil
	}
	i := slices.IndexFunc(r.Methods, func(m *schema.Method) bool {
		return strings.EqualFold(strings.TrimSuffix(f.Member(), "_"), className(m.Name))
	})
	if i < 0 {
		return nil
	}
	fn, stem := r.Methods[i].Function, packagePrefix.ReplaceAllString(f.Name(), "$1")+className(r.Methods[i].Name)
	start := "void "
	if fn.Returns != nil {
		result := stem + "Result"
		if fn.Result() == nil {
			result = spell(fn.Returns, false, "")
		}
		start = map[bool]string{false: "Output<", true: "CompletableFuture<"}[fn.Returns.Plain] + result + "> "
	}
	if fn.Deprecation != "" {
		start = "@Deprecated " + start
	}
	var inputs []*schema.Property
	if fn.Inputs != nil {
		inputs = slices.DeleteFunc(slices.Clone(fn.Inputs.Properties), func(p *schema.Property) bool { return p.Name == "__self__" })
	}
	var overloads []string
	if len(inputs) > 0 {
		overloads = append(overloads, start+"("+stem+"Args)")
	}
	if !slices.ContainsFunc(inputs, func(p *schema.Property) bool { return p.Required }) {
		overloads = append(overloads, start+"()")
	}
	return expectOverloads(overloads)
}

var enumConstant = regexp.MustCompile(`constant (\d+) = (.*)$`)

// exactNumber expects a constant to have the schema's number, which Pulumi's generator rounds to six decimals.
func exactNumber(f known.Fact) *known.Value {
	match := enumConstant.FindStringSubmatch(f.Pulumi)
	if match == nil {
		return nil
	}
	// Java and Go write a number differently.
	respell := func(fact string) string {
		at := strings.LastIndexByte(fact, ' ') + 1
		number, _ := strconv.ParseFloat(fact[at:], 64)
		return fact[:at] + fmt.Sprint(number)
	}
	index, _ := strconv.Atoi(match[1])
	for _, e := range f.Package.Enums {
		if e.Kind == schema.KindNumber && index < len(e.Values) && strings.HasSuffix(f.Name(), ".enums."+className(e.Name)) {
			return known.Respelt(respell, strings.TrimSuffix(f.Pulumi, match[2])+fmt.Sprint(e.Values[index].Value))
		}
	}
	return nil
}
