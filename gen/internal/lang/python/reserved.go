package python

import (
	"strings"

	"github.com/iancoleman/strcase"

	"github.com/sdkforge/sdkforge/gen/internal/core/names"
	"github.com/sdkforge/sdkforge/schema"
)

func memberScope(problems *schema.Diagnostics) names.Scope {
	return names.Scope{Language: languageTitle, Style: strcase.ToSnake, Reserved: reservedInClass, Problems: problems}
}

// reservedEverywhere reports the names that generated code needs in every scope.
func reservedEverywhere(name string) bool {
	switch name {
	case "pulumi", "_utilities", "_lazy", "_nested", "_runtime", "_secrets", "_subset", "_builtins", "_typing", "__debug__":
		return true
	}
	return isKeyword(name)
}

// reservedInFile is for classes and functions. A name with two underscores in front either
// means something to a module, or is mangled where a method uses it.
func reservedInFile(name string) bool {
	switch name {
	case "TYPE_CHECKING", "TypedDict", "NotRequired", "_wanted", "_sys", "_enum":
		return true
	}
	return reservedEverywhere(name) || strings.HasPrefix(name, "__")
}

// reservedInClass is for properties, methods and their parameters.
func reservedInClass(name string) bool {
	if !strings.HasPrefix(name, "_") {
		return reservedEverywhere(name)
	}
	if word, ok := strings.CutPrefix(name, "__"); ok {
		word, isDunder := strings.CutSuffix(word, "__")
		return !isDunder || strings.Contains(specialNames, " "+word+" ")
	}
	switch name {
	case "_pulumi_input_type", "_pulumi_output_type", "_pulumi_python_to_pulumi_table", "_translate_property":
		return true
	}
	return reservedEverywhere(name)
}

// specialNames mean something on a class or in our signatures, between two pairs of underscores.
const specialNames = " abstractmethods all annotate annotations await bases bool call class class_getitem classcell" +
	" contains copy debug deepcopy del delattr delete delitem dict dir doc eq exports file format get getattr" +
	" getattribute getitem getstate hash init init_subclass iter len loader missing module mro name ne new package" +
	" path props qualname reduce reduce_ex repr self set set_name setattr setitem setstate slots spec str" +
	" subclasshook weakref "

// reservedInResource adds the attributes on which the runtime's Resource relies. The runtime
// stores every input and output in the instance's __dict__, so an input can hide one too.
func reservedInResource(name string) bool {
	switch name {
	case "get_provider", "translate_input_property", "translate_output_property",
		"pulumi_type", "pulumi_resource_name", "pulumi_resource_type",
		"_aliases", "_get_providers", "_internal_init", "_name", "_plugin_download_url", "_protect",
		"_provider", "_providers", "_remote", "_transformations", "_type", "_version",
		"_static_get", "_static_exists":
		return true
	}
	return reservedInClass(name)
}

// reservedInFunction is for a function's parameters, which no class mangles.
func reservedInFunction(name string) bool { return name == "opts" || reservedEverywhere(name) }

// reservedFile is for the files and folders of a module, other than those that it may not need.
func reservedFile(name string) bool {
	switch name {
	case "_inputs", "_dicts", "_enums":
		return true
	}
	return reservedEverywhere(name) && name != "pulumi" || strings.HasPrefix(name, "__")
}

// shadows reports whether a name hides one from builtins or typing that generated code uses.
func shadows(name string) bool {
	switch name {
	case "bool", "dict", "float", "int", "list", "property", "staticmethod", "str", "super",
		"Any", "Awaitable", "Final", "Literal", "Mapping", "Optional", "Sequence", "Union", "overload":
		return true
	}
	return false
}

// claim asks for Pulumi's name, and failing that for the same with an underscore at the end and none in front.
func claim(want, source string, pos schema.Pos) names.Claim {
	c := names.Claim{Want: usable(want), Source: source, Pos: pos}
	if c.Want != "" && want[0] != '_' {
		c.Fallback, c.Ending = want, "_"
	} else if c.Want != "" {
		c.Fallback = usable(strings.TrimLeft(want, "_") + "_")
	}
	if c.Fallback == "_" {
		c.Fallback = ""
	}
	return c
}
