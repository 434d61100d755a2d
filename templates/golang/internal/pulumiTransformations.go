package internal

import (
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// AfterTransformations returns opts with one more option, by which the runtime sends what finish makes of
// a resource's arguments. finish runs after all transformations, so each of those gets the Args struct.
//
// The runtime has no such option. It appends the transformations that a resource inherits to the resource's own
// list, and then runs that list. So this leaves room at the list's end, and starts it with a step that finds the
// inherited ones there, runs all of them and then finish, and tells the others to pass over this resource.
// Should a runtime copy the list instead, finish still runs, though before the inherited transformations.
func AfterTransformations(opts []pulumi.ResourceOption, resource pulumi.Resource, finish func(pulumi.Input) pulumi.Input) []pulumi.ResourceOption {
	// An option is a function of a private type, which edits a private struct with exported fields.
	option := reflect.MakeFunc(reflect.TypeOf(pulumi.Transformations(nil)), func(in []reflect.Value) []reflect.Value {
		list := field(in[0], "Transformations").Addr().Interface().(*[]pulumi.ResourceTransformation)
		*list = finishing(*list, resource, finish)
		return nil
	})
	return append(slices.Clip(opts), option.Interface().(pulumi.ResourceOption))
}

// roomToInherit is far more transformations than a stack and all of a resource's parents have.
const roomToInherit = 256

// finishing returns the list for a resource that has the transformations own. Its children inherit that list.
func finishing(own []pulumi.ResourceTransformation, resource pulumi.Resource, finish func(pulumi.Input) pulumi.Input) []pulumi.ResourceTransformation {
	list := make([]pulumi.ResourceTransformation, 1, 1+len(own)+roomToInherit)
	for _, transformation := range own {
		list = append(list, passingOver(resource, transformation))
	}
	room := list[len(list):cap(list)]
	list[0] = func(args *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
		if args.Resource != resource {
			return nil
		}
		all := slices.Clone(own)
		for i := 0; i < len(room) && room[i] != nil; i++ {
			all, room[i] = append(all, room[i]), passingOver(resource, room[i])
		}
		// The runtime puts the parent back itself. Named here, one that it has chosen to ignore would be an error.
		last := pulumi.ResourceTransformationResult{Props: args.Props, Opts: append(slices.Clip(args.Opts), pulumi.Parent(nil))}
		for _, transformation := range all {
			// As from the runtime, each gets the latest arguments and the first options.
			next := *args
			next.Props = last.Props
			if result := transformation(&next); result != nil {
				last = *result
			}
		}
		last.Props = finish(last.Props)
		return &last
	}
	return list
}

func passingOver(resource pulumi.Resource, transformation pulumi.ResourceTransformation) pulumi.ResourceTransformation {
	return func(args *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
		if args.Resource == resource {
			return nil
		}
		return transformation(args)
	}
}
