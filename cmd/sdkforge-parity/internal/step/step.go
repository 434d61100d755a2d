// Package step defines what the driver of each language is told to do, and what it tells back.
package step

import _ "embed" // for Source

// Source is this file, which is compiled into the driver for Go.
//
//go:embed step.go
var Source string

// Begin is the function that a driver invokes before each step, with the step's index as "step".
const Begin = "sdkforge:parity:begin"

// Helper is the name of every resource that only serves as another one's input.
const Helper = "helper"

// The custom resources that a [Wrap] takes its Output from have the token SourceToken. One is named [Helper].
// The other is named Pending, and the engine gives it no ID, as for a new resource in a preview.
const (
	SourceToken = "sdkforge:index:Source"
	Pending     = "pending"
)

// An Action is one way to use an SDK.
type Action string

// The actions.
const (
	Create       Action = "create"
	Get          Action = "get"
	Exists       Action = "exists"
	Invoke       Action = "invoke"
	InvokeOutput Action = "invokeOutput"
	Call         Action = "call"
	Config       Action = "config"
)

// A Step is one use of an SDK.
type Step struct {
	Action Action `json:"action"`
	// Token is that of the resource or the function, or for Config the package's name.
	Token string `json:"token"`
	// Folder is the module's, "." for the root. Name is the class, function or method in it.
	Folder string `json:"folder"`
	Name   string `json:"name"`
	// Args are the arguments, or for Get and Exists the state.
	Args []Field `json:"args"`
	// Positional passes Args one by one. An argument that is left out then has no value.
	Positional bool `json:"positional"`
	// Form is one of a language's other ways to write arguments, or empty.
	Form string `json:"form"`
	// Options also passes resource or invoke options, which the SDK must merge with its own.
	Options bool `json:"options"`
	// Preview takes the step in a preview. What it gives the program is then not read.
	Preview bool `json:"preview"`
	// Receiver creates the resource whose method is called.
	Receiver    *Step             `json:"receiver"`
	Config      map[string]string `json:"config"`
	Environment map[string]string `json:"environment"`
}

// A Field is a named value. The name is the one on the wire, except in Python, where it is the parameter's.
type Field struct {
	Name  string `json:"name"`
	Value *Value `json:"value"`
}

// A Kind says which fields of a [Value] are set.
type Kind string

// The kinds of value.
const (
	Scalar   Kind = "scalar"   // Scalar
	List     Kind = "list"     // Fields, without names
	Map      Kind = "map"      // Fields
	Object   Kind = "object"   // Fields, and in Type the last part of the token
	Asset    Kind = "asset"    // Scalar is the text
	Archive  Kind = "archive"  // Scalar is the URI
	Resource Kind = "resource" // Type is the token
)

// A Value is an input.
type Value struct {
	Kind   Kind    `json:"kind"`
	Scalar any     `json:"scalar"`
	Type   string  `json:"type"`
	Fields []Field `json:"fields"`
	// Wrap is set only for the value of a property that takes Outputs, and then for nothing inside that value.
	Wrap Wrap `json:"wrap"`
}

// A Wrap passes a value as an Output. The empty one passes it as it is.
type Wrap string

// The wraps.
const (
	// Derived is an Output that depends on the resource named [Helper]: its URN, with the value applied.
	Derived Wrap = "derived"
	// Secret is an Output that the program itself has made a secret.
	Secret Wrap = "secret"
	// Unknown is an Output that a preview does not know: the ID of the resource named [Pending], with the value applied.
	Unknown Wrap = "unknown"
)

// A Trace is what a driver saw.
type Trace struct {
	// Errors say why no step could be taken.
	Errors  []string `json:"errors"`
	Results []Result `json:"results"`
}

// A Result is what one step gave the program. Output has a secret in the form that the engine gives it.
type Result struct {
	Output any    `json:"output"`
	Error  string `json:"error"`
}
