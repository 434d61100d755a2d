// Package schema loads a Pulumi package schema into a validated model.
//
// The model has its references resolved and knows where each node stands in its
// file. Lists are sorted, so the order of keys in the file never shows. Nothing
// changes a model once [Load] has returned it, and callers must not either: it
// is shared between goroutines.
package schema

// A Package is one Pulumi package.
type Package struct {
	Name      string
	Namespace string
	// Version is a semantic version without a leading "v", or empty.
	Version string

	DisplayName       string
	Description       string
	Keywords          []string
	Homepage          string
	License           string
	Attribution       string
	Repository        string
	LogoURL           string
	Publisher         string
	PluginDownloadURL string

	// SupportPack is set by meta.supportPack and by any parameterization.
	SupportPack      bool
	Parameterization *Parameterization
	// Installed is set by [LoadInstalled]. The SDK then has the form that "pulumi package add" gives it,
	// and stands in [Package.InstalledFolder] instead of its language's folder.
	Installed bool

	// Config holds the configuration variables, under the token "config". It is never nil.
	Config *Object
	// Provider is nil only for a package that extends another package's provider.
	Provider *Resource

	// Resources, Functions, Objects and Enums are sorted by token. Resources
	// leaves out the provider; Functions includes those that are methods.
	Resources []*Resource
	Functions []*Function
	Objects   []*Object
	Enums     []*Enum

	// Imports are the packages that this one's types refer to, sorted by name.
	Imports []*Package
	// Dependencies are the packages that the schema lists under "dependencies".
	Dependencies []Dependency

	// Undefined are the references that [Options.AllowUndefined] has let through.
	Undefined []UndefinedRef

	Language Languages
	Pos      Pos
	// Warnings are the problems that did not stop the schema from loading.
	Warnings Diagnostics
	// Errors are those that [Options.Salvage] has let through.
	Errors Diagnostics

	index
}

// An UndefinedRef is a reference to a type that the schema does not define, and leaves to a hand-written file.
type UndefinedRef struct {
	Pos Pos
	// Type is the one that [Type.Opaque] has.
	Type *Definition
	// HasPrimitive says that a primitive "type" stands beside the "$ref".
	HasPrimitive bool
	// HasAlternative says that the reference is in a "oneOf" with a member that is defined.
	HasAlternative bool
	// Hint names what may have been meant instead, as a [Diagnostic.Hint] does, or is empty.
	Hint string
}

// A Parameterization says which plugin serves a package that has none of its own.
type Parameterization struct {
	BaseName    string
	BaseVersion string
	Parameter   []byte
	// Extension is set when the package adds to the base provider instead of replacing it.
	Extension bool
	// Base is set when the extended provider is itself parameterized.
	Base *Parameterization
}

// A Dependency names another package. For a parameterized one it gives the
// package's own name and version, not its plugin's.
type Dependency struct {
	Name    string
	Version string
	// DownloadURL is the server that has the plugin, or empty.
	DownloadURL string
	// BaseName and BaseVersion name the plugin that serves a parameterized package when it is given the bytes of Parameter.
	BaseName, BaseVersion, Parameter string
}

// A Definition is what resources, functions, object types and enums have in common.
type Definition struct {
	Package *Package
	Token   string
	// Module is the token's middle part after meta.moduleFormat. It is empty for the root module.
	Module string
	// Name is the token's last part.
	Name        string
	Description string
	// Deprecation is the deprecation message. Only resources and functions have one.
	Deprecation string
	// IsOverlay marks a definition that is written by hand, not generated.
	IsOverlay bool
	Pos       Pos
}

// A Resource is a custom resource, a component or a provider.
type Resource struct {
	Definition
	// Inputs and Outputs are sorted by name.
	Inputs  []*Property
	Outputs []*Property
	// EncodedOutputs are those of a provider that are not strings. The engine returns
	// them as JSON text, so no SDK offers them, and they are not among Outputs.
	EncodedOutputs []*Property
	// State holds the properties that a lookup by ID accepts, or is nil.
	State *Object
	// Aliases are the resource's earlier tokens.
	Aliases []string
	// Methods are sorted by name.
	Methods []*Method
	// Language holds the options that each language has for this resource.
	Language    Languages
	IsComponent bool
	IsProvider  bool
}

// A Method is a function that is called on a resource, which it takes as the input "__self__".
type Method struct {
	Name     string
	Function *Function
}

// A Function is a provider function or the body of a method.
type Function struct {
	Definition
	// Inputs is nil when the schema gives none.
	Inputs *Object
	// MultiArgument passes each input by position. Inputs.Properties is then in that order.
	MultiArgument bool
	// Returns is nil for a function that returns nothing. A result whose properties are
	// written in place is an object type with [Object.Inline] set. Returns.Plain
	// marks a method that returns a value, not an Output.
	Returns *Type
	// OutputOnly is set by "plain": false, and leaves out the function's direct form.
	OutputOnly bool
	// Receiver is the resource that has this function as a method, or nil.
	Receiver *Resource
}

// Result returns the function's result if its properties are written in place, and nil otherwise.
func (f *Function) Result() *Object {
	if f.Returns != nil && f.Returns.Kind == KindObject && f.Returns.Object.Inline {
		return f.Returns.Object
	}
	return nil
}

// An Object is a set of properties.
type Object struct {
	Definition
	// Properties are sorted by name, except as [Function.MultiArgument] says.
	Properties []*Property
	// Inline marks an object that is not listed under "types": the config, or a
	// resource's state or a function's inputs or result. The last three carry their
	// owner's token and name, followed by "Args" or, for a result, "Result".
	Inline   bool
	Language Languages
}

// A Property is one named value of a resource, an object or the config.
type Property struct {
	// Name is the name on the wire.
	Name        string
	Type        *Type
	Description string
	Deprecation string
	// Const and Default are nil, or a bool, int64, float64 or string that suits Type.
	Const   any
	Default any
	// Environment lists variables that supply the value before Default does.
	Environment []string
	Language    Languages
	Pos         Pos

	Required bool
	// Held marks an output that the schema requires, and that is not Required only because the keep file holds it optional.
	Held                 bool
	Secret               bool
	ReplaceOnChanges     bool
	WillReplaceOnChanges bool
}

// HasDefault reports whether a default value or an environment variable can supply the property.
func (p *Property) HasDefault() bool { return p.Default != nil || len(p.Environment) > 0 }

// An Enum is a primitive type with named values.
type Enum struct {
	Definition
	// Kind is KindBool, KindInt, KindNumber or KindString.
	Kind Kind
	// Values are in the schema's order.
	Values []*EnumValue
}

// An EnumValue is one member of an enum.
type EnumValue struct {
	// Name is empty when the schema leaves it to be derived from Value.
	Name string
	// Value is a bool, int64, float64 or string, as the enum's kind says.
	Value       any
	Description string
	Deprecation string
	Pos         Pos
}

// index finds a package's definitions by token.
type index struct {
	resources map[string]*Resource
	functions map[string]*Function
	objects   map[string]*Object
	enums     map[string]*Enum
	// related holds every package that was loaded on this one's behalf, by name.
	related map[string]*Package
	// source is the text that the package was loaded from. For a patched one, no position leads there.
	source *source
	// options are those that the package was loaded with, and patched holds what [Package.For] returns.
	options Options
	patched map[string]*Package
	// keptNames holds what [Definition.KeptName] returns.
	keptNames map[keptName]string
	// keys holds where each of the schema's top-level keys stands.
	keys map[string]Pos
	// passages are the parts of the schema's text, in its order.
	passages []passage
}

// KeyPos returns where a top-level key such as "repository" stands, or where the schema starts if it lacks that key.
func (p *Package) KeyPos(key string) Pos {
	if pos, ok := p.keys[key]; ok {
		return pos
	}
	return p.Pos
}

// Resource returns the resource or provider with the given token, or nil.
func (p *Package) Resource(token string) *Resource { return p.resources[token] }

// Function returns the function with the given token, or nil.
func (p *Package) Function(token string) *Function { return p.functions[token] }

// Object returns the object type with the given token, or nil.
func (p *Package) Object(token string) *Object { return p.objects[token] }

// Enum returns the enum with the given token, or nil.
func (p *Package) Enum(token string) *Enum { return p.enums[token] }
