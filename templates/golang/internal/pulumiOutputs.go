package internal

import (
	"context"
	"fmt"
	"reflect"
	"runtime"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// The methods of the SDK's Input and Output types are each one call into this file, and neither
// side is inlined: closures, generics and inlined code all make a large package slower to compile.
// A function with a parameter "to" returns the state for an Output of that type. Outputs are passed
// as any, because each conversion to pulumi.Output would cost the caller a table of methods.

// ElemOf returns the type that pointer points to.
//
//go:noinline
func ElemOf(pointer any) reflect.Type {
	return reflect.TypeOf(pointer).Elem()
}

// Convert makes an Output of an Input. It takes an address, follows a pointer or converts an enum where that is needed.
//
//go:noinline
func Convert(from any, to any) *pulumi.OutputState {
	return convert(context.Background(), from, elementOf(to))
}

// ConvertWithContext is Convert with a context.
//
//go:noinline
func ConvertWithContext(ctx context.Context, from any, to any) *pulumi.OutputState {
	return convert(ctx, from, elementOf(to))
}

// Field reads a field of the struct that from holds or points to.
//
//go:noinline
func Field(from *pulumi.OutputState, name string, to any) *pulumi.OutputState {
	return derive(context.Background(), from, elementOf(to), func(v reflect.Value) reflect.Value { return field(v, name) })
}

// Property reads an output of the resource that from holds.
//
//go:noinline
func Property(from *pulumi.OutputState, name string, to any) *pulumi.OutputState {
	return derive(context.Background(), from, reflect.TypeOf(to), func(v reflect.Value) reflect.Value { return field(v, name) })
}

// Index reads an element of an array or a map. As in Go, a key that a map
// lacks gives the zero value, and an index outside an array is an error.
//
//go:noinline
func Index(from, key any, to any) *pulumi.OutputState {
	// The program has called a method, which has called this function.
	_, file, line, _ := runtime.Caller(2)
	element := pulumi.All(from, key).ApplyT(func(pair []any) (any, error) {
		collection, key := reflect.ValueOf(pair[0]), reflect.ValueOf(pair[1])
		var found reflect.Value
		if collection.Kind() == reflect.Map {
			found = collection.MapIndex(reflect.ValueOf(key.String()))
		} else if i := int(key.Int()); 0 <= i && i < collection.Len() {
			found = collection.Index(i)
		} else {
			return nil, fmt.Errorf("%s:%d: index %d is out of range for a %T of length %d", file, line, i, from, collection.Len())
		}
		if !found.IsValid() {
			return nil, nil
		}
		return found.Interface(), nil
	})
	return Convert(element, to)
}

// SoleValue reads the one value in a map, which is how a function returns what is not an object.
//
//go:noinline
func SoleValue(from pulumi.Output, to any) *pulumi.OutputState {
	return derive(context.Background(), stateOf(from), elementOf(to), func(v reflect.Value) reflect.Value {
		if entries := v.MapRange(); entries.Next() {
			return entries.Value()
		}
		return reflect.Value{}
	})
}

// RegisterInputs tells the runtime which type stands for each Input interface. Both are given as nil pointers.
//
//go:noinline
func RegisterInputs(pairs [][2]any) {
	for _, pair := range pairs {
		pulumi.RegisterInputType(ElemOf(pair[0]), reflect.Zero(ElemOf(pair[1])).Interface().(pulumi.Input))
	}
}

// RegisterOutputs tells the runtime which Output type holds each type of value.
//
//go:noinline
func RegisterOutputs(outputs []any) {
	for _, output := range outputs {
		pulumi.RegisterOutputType(output.(pulumi.Output))
	}
}

// RegisterSharedOutput registers an Output of a type that other packages may have one for as well.
func RegisterSharedOutput(output pulumi.Output) {
	// The runtime panics at a second registration, and the first serves just as well.
	defer func() { _ = recover() }()
	pulumi.RegisterOutputType(output)
}

func elementOf(output any) reflect.Type { return output.(pulumi.Output).ElementType() }

func convert(ctx context.Context, from any, to reflect.Type) *pulumi.OutputState {
	out, ok := from.(pulumi.Output)
	if !ok {
		out = pulumi.ToOutputWithContext(ctx, resolvable(ctx, from))
	}
	if out.ElementType() == to {
		return stateOf(out)
	}
	return derive(ctx, stateOf(out), to, unchanged)
}

func unchanged(v reflect.Value) reflect.Value { return v }

// WithDefaults fills in the defaults of an object.
//
//go:noinline
func WithDefaults(from pulumi.Input, to any) *pulumi.OutputState {
	return stateOf(withDefaults(from, elementOf(to)))
}

// FillInputs fills in the defaults of the objects among the fields of an Args struct, which its method Defaults leaves alone.
func FillInputs(args any) {
	fields := reflect.Indirect(reflect.ValueOf(args))
	for i := 0; fields.IsValid() && i < fields.NumField(); i++ {
		f := fields.Field(i)
		input, ok := f.Interface().(pulumi.Input)
		switch {
		case !ok || f.Kind() != reflect.Struct && f.IsNil() || !hasDefaults(input.ElementType()):
		case f.Kind() == reflect.Struct:
			FillInputs(f.Addr().Interface())
		case f.Kind() == reflect.Pointer:
			FillInputs(input)
		case f.Type().NumMethod() > 1: // With fewer, the field is a union or untyped.
			f.Set(reflect.ValueOf(withDefaults(input, input.ElementType())))
		}
	}
}

func hasDefaults(object reflect.Type) bool {
	_, ok := pointerType(object).MethodByName("Defaults")
	return ok
}

func pointerType(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t
	}
	return reflect.PointerTo(t)
}

func withDefaults(from pulumi.Input, to reflect.Type) pulumi.Output {
	ctx := context.Background()
	return apply(ctx, convert(ctx, from, from.ElementType()), to, func(v reflect.Value) reflect.Value {
		if !hasDefaults(to) {
			return v
		}
		given, _ := coerce(v, pointerType(to))
		filled := given.MethodByName("Defaults").Call(nil)[0]
		keepZeros(filled, given, from)
		return filled
	})
}

// keepZeros undoes the defaults that replaced a "", 0 or false of the program's own. In a plain
// struct a required field looks unset when it is zero, but the Args that it came from can tell.
func keepZeros(filled, given reflect.Value, args any) {
	switch args.(type) {
	case pulumi.Output, pulumi.Resource:
		return
	}
	filled, given = reflect.Indirect(filled), reflect.Indirect(given)
	fields := reflect.Indirect(reflect.ValueOf(args))
	if !filled.IsValid() || fields.Kind() != reflect.Struct {
		return
	}
	for i := 0; i < fields.NumField(); i++ {
		name := fields.Type().Field(i).Name
		switch into := filled.FieldByName(name); {
		case !into.CanSet() || fields.Field(i).IsZero():
		case into.Kind() == reflect.Interface:
			keepUntypedZeros(into.Interface(), given.FieldByName(name).Interface(), fields.Field(i).Interface())
		case reflect.Indirect(into).Kind() == reflect.Struct:
			keepZeros(into, given.FieldByName(name), fields.Field(i).Interface())
		case into.Kind() != reflect.Pointer && given.FieldByName(name).IsZero():
			into.SetZero()
		}
	}
}

func derive(ctx context.Context, from *pulumi.OutputState, to reflect.Type, pick func(reflect.Value) reflect.Value) *pulumi.OutputState {
	return stateOf(apply(ctx, from, to, pick))
}

// apply returns an Output that holds what pick makes of from's value, as a value of type to.
func apply(ctx context.Context, from *pulumi.OutputState, to reflect.Type, pick func(reflect.Value) reflect.Value) pulumi.Output {
	signature := reflect.FuncOf([]reflect.Type{anyType}, []reflect.Type{to, errorType}, false)
	applier := reflect.MakeFunc(signature, func(in []reflect.Value) []reflect.Value {
		result, err := coerce(pick(in[0].Elem()), to)
		return []reflect.Value{result, reflect.ValueOf(&err).Elem()}
	})
	return from.ApplyTWithContext(ctx, applier.Interface())
}

func coerce(v reflect.Value, to reflect.Type) (reflect.Value, error) {
	switch {
	case !v.IsValid():
		return reflect.Zero(to), nil
	case v.Type().AssignableTo(to):
		return v, nil
	case v.Kind() == reflect.Pointer:
		return coerce(v.Elem(), to)
	case to.Kind() == reflect.Pointer:
		elem, err := coerce(v, to.Elem())
		pointer := reflect.New(to.Elem())
		pointer.Elem().Set(elem)
		return pointer, err
	case v.Kind() == to.Kind() && v.CanConvert(to):
		return v.Convert(to), nil
	case v.Type() == anySliceType && to.Kind() == reflect.Slice,
		v.Type() == anyMapType && (to.Kind() == reflect.Map || to.Kind() == reflect.Struct):
		return assemble(v, to)
	default:
		return reflect.Zero(to), fmt.Errorf("cannot use a value of type %s as %s", v.Type(), to)
	}
}

func field(v reflect.Value, name string) reflect.Value {
	if v = reflect.Indirect(v); !v.IsValid() {
		return v
	}
	return v.FieldByName(name)
}

func stateOf(o pulumi.Output) *pulumi.OutputState {
	return field(reflect.ValueOf(o), "OutputState").Interface().(*pulumi.OutputState)
}
