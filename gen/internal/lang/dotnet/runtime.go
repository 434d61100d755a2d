package dotnet

import (
	"slices"
	"strings"
)

// runtimeTypes lists the types without type parameters that generated code takes from the runtime, and Task.
// A class or a namespace of the package can hide one. Nothing hides a generic type, since the package declares none.
var runtimeTypes = map[string]bool{
	"Alias": true, "Archive": true, "AssetOrArchive": true, "CallArgs": true, "ComponentResource": true,
	"ComponentResourceOptions": true, "Config": true, "CustomResource": true, "CustomResourceOptions": true, "Deployment": true,
	"DictionaryResourceArgs": true, "EnumType": true, "Input": true, "InputJson": true, "InvokeArgs": true, "InvokeOptions": true,
	"InvokeOutputOptions": true, "Output": true, "OutputConstructor": true, "OutputConstructorParameter": true, "OutputType": true,
	"ProviderResource": true, "RegisterPackageRequest": true, "ResourceArgs": true, "ResourceOptions": true, "RunException": true, "Task": true,
}

// otherRuntimeTypes has the rest of the public types without type parameters in the namespace Pulumi, as of version 3.112.1.
const otherRuntimeTypes = `Asset AssetArchive CallOptions CustomTimeouts DeploymentInstance DictionaryInvokeArgs
	DiscriminatedUnionCaseAttribute DiscriminatedUnionDiscriminatorAttribute EnumTypeAttribute ErrorHook ErrorHookArgs ErrorHookCallback
	FileArchive FileAsset InputArgs InputAttribute InputExtensions InputListExtensions InputMapExtensions InvokeTransform
	InvokeTransformArgs InvokeTransformResult Log LogException OutputAttribute OutputConstructorAttribute
	OutputConstructorParameterAttribute OutputExtensions OutputTypeAttribute RemoteArchive RemoteAsset Resource ResourceException
	ResourceHook ResourceHookArgs ResourceHookBinding ResourceHookCallback ResourceHookOptions ResourceTransform ResourceTransformArgs
	ResourceTransformResult ResourceTransformation ResourceTransformationArgs ResourceTransformationResult ResourceTypeAttribute
	Stack StackOptions StackReference StackReferenceArgs StackReferenceOutputDetails Stash StashArgs StringAsset Urn`

// takenInRuntime reports whether the namespace Pulumi has a type with which a namespace of some name would clash.
func takenInRuntime(name string) bool {
	// Input is the short name of an attribute and that of a generic type, and Task is the framework's.
	return runtimeTypes[name] && name != "Input" && name != "Task" || slices.Contains(strings.Fields(otherRuntimeTypes), name)
}
