package java

// A class is a top-level class, enum or annotation, in this SDK or outside it.
type class struct {
	// pkg is the name of the Java package.
	pkg, name string
	// deprecated makes javac warn about each use.
	deprecated bool
	// standard marks a class of the JDK or of a library.
	standard bool
	// enum is set for one of a schema's enums.
	enum *enum
}

func (c *class) qualified() string { return c.pkg + "." + c.name }

func standard(pkg, name string) *class { return &class{pkg: pkg, name: name, standard: true} }

const javaLang = "java.lang"

// The classes of the JDK that generated code names.
var (
	booleanClass          = standard(javaLang, "Boolean")
	deprecatedClass       = standard(javaLang, "Deprecated")
	doubleClass           = standard(javaLang, "Double")
	integerClass          = standard(javaLang, "Integer")
	objectClass           = standard(javaLang, "Object")
	overrideClass         = standard(javaLang, "Override")
	safeVarargsClass      = standard(javaLang, "SafeVarargs")
	stringClass           = standard(javaLang, "String")
	suppressWarningsClass = standard(javaLang, "SuppressWarnings")
	voidClass             = standard(javaLang, "Void")
	listClass             = standard("java.util", "List")
	mapClass              = standard("java.util", "Map")
	optionalClass         = standard("java.util", "Optional")
	futureClass           = standard("java.util.concurrent", "CompletableFuture")
)

// The classes of Pulumi's runtime, and of the two libraries that every SDK depends on.
var (
	archiveClass             = standard("com.pulumi.asset", "Archive")
	assetClass               = standard("com.pulumi.asset", "AssetOrArchive")
	aliasClass               = standard("com.pulumi.core", "Alias")
	eitherClass              = standard("com.pulumi.core", "Either")
	outputClass              = standard("com.pulumi.core", "Output")
	typeShapeClass           = standard("com.pulumi.core", "TypeShape")
	customTypeClass          = standard("com.pulumi.core.annotations", "CustomType")
	enumTypeClass            = standard("com.pulumi.core.annotations", "EnumType")
	exportClass              = standard("com.pulumi.core.annotations", "Export")
	importClass              = standard("com.pulumi.core.annotations", "Import")
	resourceTypeClass        = standard("com.pulumi.core.annotations", "ResourceType")
	codegenClass             = standard("com.pulumi.core.internal", "Codegen")
	deploymentClass          = standard("com.pulumi.deployment", "Deployment")
	invokeOptionsClass       = standard("com.pulumi.deployment", "InvokeOptions")
	invokeOutputOptionsClass = standard("com.pulumi.deployment", "InvokeOutputOptions")
	missingPropertyClass     = standard("com.pulumi.exceptions", "MissingRequiredPropertyException")
	callArgsClass            = standard(runtimeResources, "CallArgs")
	componentClass           = standard(runtimeResources, "ComponentResource")
	componentOptionsClass    = standard(runtimeResources, "ComponentResourceOptions")
	customClass              = standard(runtimeResources, "CustomResource")
	customOptionsClass       = standard(runtimeResources, "CustomResourceOptions")
	invokeArgsClass          = standard(runtimeResources, "InvokeArgs")
	providerClass            = standard(runtimeResources, "ProviderResource")
	resourceClass            = standard(runtimeResources, "Resource")
	resourceArgsClass        = standard(runtimeResources, "ResourceArgs")

	jsonClass           = standard("com.google.gson", "JsonElement")
	jsonPrimitiveClass  = standard("com.google.gson", "JsonPrimitive")
	serializedNameClass = standard("com.google.gson.annotations", "SerializedName")
	nullableClass       = standard("javax.annotation", "Nullable")
)

const runtimeResources = "com.pulumi.resources"

// isNestedClassName reports the names of the classes that generated classes declare or inherit.
// Inside one of those, such a name means the nested class whatever the file imports.
func isNestedClassName(name string) bool {
	switch name {
	case "Builder", "InputArgsInternal", "LazyField", "LazyFields", "ResourceInternal",
		"CustomResourceInternal", "ComponentResourceInternal", "ProviderResourceInternal":
		return true
	}
	return false
}
