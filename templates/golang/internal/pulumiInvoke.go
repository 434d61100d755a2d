package internal

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// InvokeOutput calls a function's Output form, in the best way that the program's runtime has. The result has the type of to.
//
// The runtime's method of this name came in Pulumi 3.143, and takes Outputs among the arguments since 3.256.
// Naming it would keep the SDK from compiling with a runtime that lacks it, so it is looked up.
func InvokeOutput(ctx *pulumi.Context, tok string, args any, to pulumi.Output, opts []pulumi.InvokeOption) pulumi.Output {
	call := func(args any) pulumi.Output { return invokeRaw(ctx, tok, args, to, opts) }
	if method := reflect.ValueOf(ctx).MethodByName("InvokeOutput"); method.IsValid() {
		options := reflect.New(method.Type().In(3)).Elem()
		options.FieldByName("InvokeOptions").Set(reflect.ValueOf(opts))
		call = func(args any) pulumi.Output {
			in := []reflect.Value{reflect.ValueOf(tok), reflect.ValueOf(&args).Elem(), reflect.ValueOf(to), options}
			return method.Call(in)[0].Interface().(pulumi.Output)
		}
		// This field came with the release that takes Outputs.
		if options.FieldByName("PackageRefF").IsValid() {
			return call(args)
		}
	}
	// The result is unknown or secret if an argument is, and has their dependencies.
	return as(to, pulumi.ToOutputWithContext(ctx.Context(), withoutStructs(args)).ApplyT(func(known any) any { return call(known) }))
}

func invokeRaw(ctx *pulumi.Context, tok string, args any, to pulumi.Output, opts []pulumi.InvokeOption) pulumi.Output {
	result := reflect.New(to.ElementType())
	secret, err := ctx.InvokePackageRaw(tok, args, result.Interface(), "", opts...)
	out := pulumi.ToOutputWithContext(ctx.Context(), true)
	if secret {
		out = pulumi.ToSecret(out)
	}
	return out.ApplyT(func(bool) (any, error) { return result.Elem().Interface(), err })
}
