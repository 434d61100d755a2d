package internal

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// PkgVersion returns the SDK's version or, if it has none, the major version in its import path. The error is always nil.
func PkgVersion() (semver.Version, error) {
	if SdkVersion.Equals(semver.Version{}) {
		return semver.Version{Major: importPathMajor}, nil
	}
	return SdkVersion, nil
}

// PkgResourceDefaultOpts puts the options that select the provider's plugin before opts, which may override them.
func PkgResourceDefaultOpts(opts []pulumi.ResourceOption) []pulumi.ResourceOption {
	return withPluginOptions(opts)
}

// PkgInvokeDefaultOpts is PkgResourceDefaultOpts for a function.
func PkgInvokeDefaultOpts(opts []pulumi.InvokeOption) []pulumi.InvokeOption {
	return withPluginOptions(opts)
}

func withPluginOptions[Option any](opts []Option) []Option {
	var all []Option
	if pluginDownloadURL != "" {
		all = append(all, pulumi.PluginDownloadURL(pluginDownloadURL).(Option))
	}
	if !SdkVersion.Equals(semver.Version{}) {
		all = append(all, pulumi.Version(SdkVersion.String()).(Option))
	}
	return append(all, opts...)
}

// RegisterResources lets the runtime turn a reference to a resource into a value of its own type.
// It takes a nil pointer of each type, by token.
func RegisterResources(types map[string]pulumi.Resource) {
	registered := map[string]bool{}
	for token := range types {
		module := strings.Split(token, ":")[1]
		if token == "pulumi:providers:"+packageName {
			pulumi.RegisterResourcePackage(packageName, resourceTypes(types))
		} else if !registered[module] {
			registered[module] = true
			pulumi.RegisterResourceModule(packageName, module, resourceTypes(types))
		}
	}
}

type resourceTypes map[string]pulumi.Resource

func (resourceTypes) Version() semver.Version {
	version, _ := PkgVersion()
	return version
}

func (types resourceTypes) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	pointer, ok := types[token]
	if !ok {
		// A component may return a resource whose type was left out of this SDK, in an output that the program never reads.
		pointer = (*pulumi.CustomResourceState)(nil)
	}
	resource := reflect.New(ElemOf(pointer)).Interface().(pulumi.Resource)
	if err := ctx.RegisterResource(token, name, nil, resource, pulumi.URN_(urn)); err != nil {
		return nil, err
	}
	HideOutputs(token, resource)
	return resource, nil
}

func (types resourceTypes) ConstructProvider(ctx *pulumi.Context, name, token, urn string) (pulumi.ProviderResource, error) {
	resource, err := types.Construct(ctx, name, token, urn)
	provider, _ := resource.(pulumi.ProviderResource)
	return provider, err
}

// ID returns an id that is both an IDInput, which ExistsResource takes before Pulumi 3.274, and a StringInput, which it takes since.
func ID(id pulumi.StringInput) pulumi.IDOutput {
	return id.ToStringOutput().ApplyT(func(id string) pulumi.ID { return pulumi.ID(id) }).(pulumi.IDOutput)
}

// Failed returns an Output that fails with err.
func Failed(err error) pulumi.BoolOutput {
	return pulumi.ToOutput(false).ApplyT(func(bool) (bool, error) { return false, err }).(pulumi.BoolOutput)
}

// AwaitPlain waits for the result of a method that has to return a value that is known and no secret.
func AwaitPlain(ctx *pulumi.Context, tok string, out pulumi.Output) (any, error) {
	result, err := internals.UnsafeAwaitOutput(ctx.Context(), out)
	switch {
	case err != nil:
		return nil, err
	case !result.Known:
		return nil, fmt.Errorf("the provider returned an unknown value from %s, which is a plain method", tok)
	case result.Secret:
		return nil, fmt.Errorf("the provider returned a secret value from %s, which is a plain method", tok)
	}
	return result.Value, nil
}

// CallPlain calls a plain method. It stores the result, or its field of the given name, where
// resultPtr points, and any error where errorPtr does.
func CallPlain(
	ctx *pulumi.Context, tok string, args pulumi.Input, output pulumi.Output, self pulumi.Resource,
	property string, resultPtr reflect.Value, errorPtr *error, opts ...pulumi.InvokeOption,
) {
	var value any
	out, err := ctx.Call(tok, args, output, self, opts...)
	if err == nil {
		value, err = AwaitPlain(ctx, tok, out)
	}
	switch {
	case err != nil:
		*errorPtr = err
	case property == "":
		resultPtr.Elem().Set(reflect.ValueOf(value))
	default:
		resultPtr.Elem().Set(field(reflect.ValueOf(value), property))
	}
}
