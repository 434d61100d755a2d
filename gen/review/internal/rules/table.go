package rules

var (
	packages    = &Section{Title: "The package"}
	project     = &Section{Title: "The project"}
	definitions = &Section{Title: "Resources, functions and types"}
	properties  = &Section{Title: "Properties"}
	values      = &Section{Title: "Enums"}
	signatures  = &Section{Title: "Signatures"}
	sideEffects = &Section{Title: "Side effects"}
)

const (
	untilSupplied = "Updates fail until a value is supplied."
	anotherValue  = "A different value is sent, which can update or replace resources."
	recreated     = "The next update creates a new resource and deletes the old one."
	deprecate     = "Keep it with a deprecationMessage until the next major version."
	addBeside     = "Add a new property, and deprecate this one."
)

// Rules about the package as a whole. Their findings carry the provider's token.
var (
	PackageRenamed = packages.add(Rule{
		Name: "package-renamed", Summary: "The package was renamed",
		Purpose: "Every token changes, and so does each import that is derived from the name.",
		Risk:    "Stacks lose their provider and its config, and resources without an alias are deleted and created again.",
		Advice:  "Keep the name, and set packageName or importBasePath to publish under another.",
	})
	ImportChanged = packages.add(Rule{
		Name: "import-changed", Summary: "Programs have to import another package",
		Purpose: "The npm name, the Python package or the Go import path changed, as the last does with a new major version.",
	})
	OptionsChanged = packages.add(Rule{
		Name: "options-changed", Summary: "Options changed the generated API",
		Purpose: "`meta.moduleFormat` or a language's options moved, removed or retyped declarations. They are all one finding.",
		Advice:  "Leave the option as it was until the next major version.",
	})
	PluginChanged = packages.add(Rule{
		Name: "plugin-changed", Summary: "Another plugin serves the package",
		Purpose: "`pluginDownloadURL` or the base provider of a parameterized package changed.",
		Risk:    "The engine fetches another plugin, which has to understand the existing state.",
	})
	ReplaceHints = packages.add(Rule{
		Name: "replace-hints-changed", Summary: "The schema started or stopped saying which properties replace",
		Purpose: "Only one of the schemas has `willReplaceOnChanges` anywhere. The flag describes the provider, and nothing shows that the provider changed.",
	})
	SDKRefused = packages.add(Rule{
		Name: "sdk-refused", Summary: "An SDK can no longer be generated",
		Purpose: "A language took the old schema and refuses the new one.",
		Advice:  "Run sdkforge validate on the new schema for every problem.",
	})
	DependencyChanged = packages.add(Rule{
		Name: "dependency-changed", Summary: "Another package is needed in another major version",
		Purpose: "Programs that use that package too have to upgrade it at the same time. Before 1.0.0, a minor version counts as a major one.",
		Advice:  "Refer to the old version until the next major version of this package.",
		Upgrade: "Upgrade that package too.",
	})
	OldUnreadable = packages.add(Rule{
		Name: "old-side-unreadable", Summary: "The old version cannot be read",
		Purpose: "Its schema or its project file cannot be read at all, or one language can make nothing of it. Anything may have changed, so it counts as a break.",
		Risk:    "Nothing is known about them.",
		Advice:  "Compare with the last release that can be read. If this change only repairs the file, accept the finding.",
	})
)

// Rules about what a repository ships, whatever its schema says. Their findings carry the provider's token.
var (
	LanguageRemoved = project.add(Rule{
		Name: "language-removed", Summary: "An SDK is no longer generated",
		Purpose: "The key `languages` lost a language or, without that key, the SDK's folder is gone.",
		Advice:  "Keep the language until the next major version.",
		Upgrade: "There is no new release for this language.",
	})
	LanguageAdded = project.add(Rule{
		Name: "language-added", Kind: Addition, Summary: "New SDK", Purpose: "It has no earlier version to be compared with.",
	})
	MinPulumiChanged = project.add(Rule{
		Name: "min-pulumi-changed", Summary: "Another min-pulumi changed the generated API",
		Purpose: "The SDKs gained or lost what needs a newer Pulumi, such as `exists`. It is all one finding.",
		Advice:  "Leave min-pulumi as it was until the next major version.",
	})
	SecretsOff = project.add(Rule{
		Name: "nested-secrets-off", Summary: "Nested secrets are no longer marked",
		Purpose: "`nested-secrets` became false, and the schema has such secrets.",
		Risk:    "Secrets inside types, lookups and functions show in previews and are stored in plain text.",
		Advice:  "Remove nested-secrets: false.",
		Upgrade: "To keep them encrypted, pass them as secrets.",
	})
	SecretsOn = project.add(Rule{
		Name: "nested-secrets-on", Summary: "Nested secrets are now marked",
		Purpose: "`nested-secrets` became true, and the schema has such secrets. They are encrypted in the state from now on.",
	})
	OverlayChanged = project.add(Rule{
		Name: "overlay-changed", Summary: "An exported overlay changed",
		Purpose: "A hand-written file went, became private or has other code. It breaks programs if an export is gone or is declared differently, " +
			"and any other change to its code may.",
		Advice: "Keep each export as it was declared, and add new ones beside it.",
	})
	OverlayAdded = project.add(Rule{
		Name: "overlay-added", Kind: Addition, Summary: "New overlay", Purpose: "A hand-written file is new, or is no longer private.",
	})
)

// Rules about whole definitions.
var (
	ResourceRemoved = definitions.add(Rule{
		Name: "resource-removed", Summary: "A resource was removed",
		Purpose: "Its class is gone, with its methods and the types that only it used. So it is if `only` now leaves it out.",
		Risk:    "Resources of this type are deleted when programs drop them.",
		Advice:  "If it was renamed, list this token in the new resource's aliases. Otherwise deprecate it first.", Deprecates: true,
		Upgrade: "Take it out of your programs. To keep the cloud resource, first remove it from the stack with `pulumi state delete`.",
	})
	ResourceMoved = definitions.add(Rule{
		Name: "resource-moved", Summary: "A resource's token changed, with no alias",
		Purpose: "The token is part of every URN. The class can stay the same, so that no compiler notices.",
		Risk:    recreated,
		Advice:  "List the old token in the resource's aliases.",
		Upgrade: "Give each such resource an alias with the old type, or the next update replaces it.",
	})
	ResourceAliased = definitions.add(Rule{
		Name: "resource-moved-with-alias", Summary: "A resource's token changed, with an alias",
		Purpose: "Deployed resources follow the alias. Programs break if the class has another name or module.",
		Advice:  "Keep the old resource beside the new one, with a deprecationMessage.", Deprecates: true,
	})
	AliasRemoved = definitions.add(Rule{
		Name: "alias-removed", Summary: "An alias was removed",
		Purpose: "A stack that has not been updated since the move still has the old token.",
		Risk:    "Stacks that are still on the old token create a new resource and delete the old one.",
		Advice:  "Keep the alias.",
		Upgrade: "Update each stack that still has the old type with the previous release first.",
	})
	KindChanged = definitions.add(Rule{
		Name: "resource-kind-changed", Summary: "A resource changed between custom and component",
		Purpose: "A component has no `id` and no `get`, and takes other options.",
		Risk:    recreated,
		Advice:  "Add the other kind under a new token.",
	})
	FunctionRemoved = definitions.add(Rule{
		Name: "function-removed", Summary: "A function or method was removed",
		Purpose: "Both of its forms are gone. So they are if `only` now leaves it out.", Advice: deprecate, Deprecates: true,
		Upgrade: "Stop calling it.",
	})
	FunctionMoved = definitions.add(Rule{
		Name: "function-moved", Summary: "A function's token changed",
		Purpose: "Programs break if the function has another name or module.",
		Advice:  "Keep the old function beside the new one, with a deprecationMessage.", Deprecates: true,
	})
	TypeRemoved = definitions.add(Rule{
		Name: "type-removed", Summary: "A type was removed",
		Purpose: "Nothing used the type, but programs could name it. A type that goes with its last use is part of that finding.",
	})
	TypeMoved = definitions.add(Rule{
		Name: "type-moved", Summary: "A type's token changed",
		Purpose: "Python and Go programs name input types to build them, and all programs name enums. Other types are seldom named.",
		Advice:  "Keep the old token.",
	})
	ResourceAdded = definitions.add(Rule{
		Name: "resource-added", Kind: Addition, Summary: "New resource",
		Purpose: "The methods and types that come with it are not listed.",
	})
	FunctionAdded = definitions.add(Rule{
		Name: "function-added", Kind: Addition, Summary: "New function", Purpose: "Or a new method of an existing resource.",
	})
	TypeAdded = definitions.add(Rule{
		Name: "type-added", Kind: Addition, Summary: "New type", Purpose: "Listed only if nothing uses it.",
	})
	AliasAdded = definitions.add(Rule{
		Name: "alias-added", Kind: Addition, Summary: "New alias", Purpose: "The resource takes over those of another token.",
	})
	Deprecated = definitions.add(Rule{
		Name: "deprecated", Kind: Deprecation, Summary: "Deprecated",
		Purpose: "A resource, function, property or enum value gained a `deprecationMessage`.",
	})
)

// Rules about the properties of resources, functions, object types and the config.
var (
	InputRemoved = properties.add(Rule{
		Name: "input-removed", Family: "removed", Summary: "An input was removed",
		Purpose: "Programs that set it break. The output and the state input of the same name are part of the finding.",
		Risk:    "The value is no longer sent, so the provider may update or replace resources.", Advice: deprecate, Deprecates: true,
		Upgrade: "Stop setting it.",
	})
	OutputRemoved = properties.add(Rule{
		Name: "output-removed", Family: "removed", Summary: "An output was removed",
		Purpose: "Programs that read it break.",
		Risk:    "Resources that depend on it lose the value.", Advice: deprecate, Deprecates: true,
		Upgrade: "Stop reading it.",
	})
	RequiredInputAdded = properties.add(Rule{
		Name: "required-input-added", Family: "required-added", Summary: "A required input was added",
		Purpose: "No existing program sets it. Python's functions and most Go structs still compile, and leave it to the provider to refuse. " +
			"A field that its type's `requiredInputs` leaves out is computed by the provider, and does not count as required.",
		Risk: untilSupplied, Advice: "Make it optional.",
		Upgrade: "Set it.",
	})
	InputAdded = properties.add(Rule{
		Name: "input-added", Family: "added", Kind: Addition, Summary: "New input",
		Purpose: "Harmless, unless it has a default, shifts a Python function's positional arguments, or gives a function another parameter.",
		Risk:    "Its default is now sent for existing resources, which can update or replace them.",
	})
	OutputAdded = properties.add(Rule{
		Name: "output-added", Family: "added", Kind: Addition, Summary: "New output",
		Purpose: "Harmless, unless it changes what a function or method returns.",
	})
	InputBecameRequired = properties.add(Rule{
		Name: "input-became-required", Family: "became-required", Summary: "An input became required",
		Purpose: "Programs that leave it out break. A Go field that held a pointer no longer does.",
		Risk:    untilSupplied, Advice: "Keep it optional.",
		Upgrade: "Set it.",
	})
	OutputBecameRequired = properties.add(Rule{
		Name: "output-became-required", Family: "became-required", Summary: "An output became required",
		Purpose: "Go's `StringPtrOutput` becomes `StringOutput`, which has no `Elem`, and in a function's result `*string` becomes `string`.",
		Advice:  "Leave it out of required until the next major version.",
	})
	InputBecameOptional = properties.add(Rule{
		Name: "input-became-optional", Family: "became-optional", Summary: "An input became optional",
		Purpose: "Code that reads it from the arguments can now find nothing. In a Go function's arguments it becomes a pointer. " +
			"If its output became optional too, that is part of the finding.",
	})
	OutputBecameOptional = properties.add(Rule{
		Name: "output-became-optional", Family: "became-optional", Summary: "An output became optional",
		Purpose: "TypeScript and Go programs that use it as a value stop compiling. Python programs run, and fail a type checker. " +
			"If it is also an optional input, a bridged provider no longer computes it.",
		Risk:    "The provider may no longer compute it, so a program that leaves it out may now clear the live value.",
		Advice:  "Keep the output required, and have the provider return an empty value.",
		Upgrade: "Expect it to be missing.",
	})
	TypeChanged = properties.add(Rule{
		Name: "type-changed", Summary: "A property's type changed",
		Purpose: "An input may take more than before, and an output may hold less. Go allows hardly either. TypeScript compares objects by shape.",
		Risk:    "Existing inputs or state may no longer fit, and then need a migration.", Advice: addBeside, Deprecates: true,
	})
	PlainChanged = properties.add(Rule{
		Name: "plain-changed", Summary: "An input changed between plain and Input",
		Purpose: "A plain input takes no Output. Go spells the two differently, so both directions break it.", Advice: addBeside, Deprecates: true,
	})
	DefaultChanged = properties.add(Rule{
		Name: "default-changed", Summary: "A default changed",
		Purpose: "The default value or its environment variables were added, changed or removed. " +
			"On a property that replaces its resource, that is a replacement.",
		Risk: anotherValue, Advice: "Keep the old default until the next major version.",
		Upgrade: "To keep the old value, set it.",
	})
	ConstantChanged = properties.add(Rule{
		Name: "constant-changed", Summary: "A constant changed",
		Purpose: "The SDK sends a constant whatever the program says, and TypeScript spells it in the type.",
		Risk:    anotherValue,
	})
	SecretRemoved = properties.add(Rule{
		Name: "secret-removed", Summary: "A property is no longer secret",
		Purpose: "Also in nested types, unless every way to the property leads through another secret.",
		Risk:    "The value is stored in plain text, unless the provider marks it.", Advice: "Keep it secret.",
		Upgrade: "To keep it encrypted, pass it as a secret and list it in `additionalSecretOutputs`.",
	})
	SecretAdded = properties.add(Rule{
		Name: "secret-added", Summary: "A property became secret",
		Purpose: "It is encrypted in the state, as are the outputs that are derived from it.",
	})
	ReplaceAdded = properties.add(Rule{
		Name: "replace-added", Summary: "Changing a property now replaces the resource",
		Purpose: "It gained `replaceOnChanges` or `willReplaceOnChanges`.",
		Risk:    "The next edit replaces the resource, where it used to update it.",
	})
	ReplaceRemoved = properties.add(Rule{
		Name: "replace-removed", Summary: "Changing a property no longer replaces the resource",
		Purpose: "It lost `replaceOnChanges` and `willReplaceOnChanges`.",
	})
)

// Rules about enums.
var (
	ValueRemoved = values.add(Rule{
		Name: "enum-value-removed", Summary: "An enum value was removed",
		Purpose: "Programs that name the member break.", Risk: anotherValue, Advice: deprecate, Deprecates: true,
		Upgrade: "Use another value.",
	})
	ValueAdded = values.add(Rule{
		Name: "enum-value-added", Kind: Addition, Summary: "New enum value",
		Purpose: "An exhaustive `switch` in TypeScript, or `match` in Python, no longer is.",
	})
	ValueChanged = values.add(Rule{
		Name: "enum-value-changed", Summary: "An enum member has another value",
		Purpose: "Programs that name the member compile as before. TypeScript ones that spell the value do not.",
		Risk:    anotherValue, Advice: "Add a new member, and deprecate this one.", Deprecates: true,
	})
	MemberRenamed = values.add(Rule{
		Name: "enum-member-renamed", Summary: "An enum member was renamed",
		Purpose: "The value is the same, under another name.", Advice: "Keep the old name.",
	})
	EnumTypeChanged = values.add(Rule{
		Name: "enum-type-changed", Summary: "An enum's type changed",
		Purpose: "Its members no longer pass for values of the old type.", Risk: anotherValue,
		Advice: "Add a new enum.",
	})
)

// Rules about how functions and methods are called.
var (
	ArgumentsChanged = signatures.add(Rule{
		Name: "arguments-changed", Summary: "A function takes its arguments differently",
		Purpose: "`multiArgumentInputs` came, went or changed its order.",
		Advice:  "Add a new function, and deprecate this one.", Deprecates: true,
	})
	ResultChanged = signatures.add(Rule{
		Name: "result-changed", Summary: "A function's result has another type",
		Purpose: "For a result that is not a list of properties on both sides. It is judged as an output is.",
		Advice:  "Add a new function, and deprecate this one.", Deprecates: true,
	})
)

// Rules for what changes in an SDK though the definition's own schema does not explain it.
var (
	NameChanged = sideEffects.add(Rule{
		Name: "name-changed", Summary: "A generated name changed",
		Purpose: "Something new took the name, as the resource `Thing` takes Go's `GetThing` from the function `getThing`, or a name override changed. " +
			"Files and modules that programs import have names too.",
		Advice: "Give the newcomer another name, or restore the override.",
	})
	DeclarationRemoved = sideEffects.add(Rule{
		Name: "declaration-removed", Summary: "A declaration is no longer generated",
		Purpose: "Helpers exist only for the ways in which a type is used: Go's `FooPtrOutput` goes with the last optional `Foo`. " +
			"It is a finding of its own when the type has users that the cause does not touch.",
		Advice: "Keep the use that it was generated for, with a deprecationMessage.", Deprecates: true,
	})
	SignatureChanged = sideEffects.add(Rule{
		Name: "signature-changed", Summary: "A generated signature changed",
		Purpose: "Any other change to a type or a parameter list, such as a union whose members changed places, in Java and .NET.",
	})
)

// These texts take the place of a rule's own where that does not fit the finding.
const (
	// CallsFail is the risk of a function's argument that programs now have to give.
	CallsFail = "Calls fail at preview until a value is supplied."

	// RemovedAfterWarning is the advice for the removal of what was deprecated, and ChangedAfterWarning for any other harm to it.
	RemovedAfterWarning = "Users have been warned, so release this in the next major version. A team's policy can allow it sooner."
	ChangedAfterWarning = "It is on its way out, so leave it as it is until it goes."

	// KeepInSubset is the advice for a resource or function that the schema still has, and the SDKs no longer do.
	KeepInSubset = "Add it to the patterns of only, until the next major version."

	// KeepBothNames is the advice for a property that seems to have been renamed.
	KeepBothNames = "If this is a rename, keep the old name beside the new one with a deprecationMessage, and have the provider take either."

	// Relaxed is the summary for an input that became optional together with its output.
	Relaxed = "An input was relaxed: it became optional, and its output with it"
	// KeepOutput and KeepSharedType are its advice, for a resource or function and for an object type.
	KeepOutput     = "Relax only the input: keep the output required, and have the provider return a value for it."
	KeepSharedType = "The type is read as well as set, and has one required list for both. Give the output a type of its own, or wait for a major version."
)
