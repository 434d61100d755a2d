package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type mocks struct{}

func (mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, args.Inputs, nil
}

func (mocks) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

// run prints a line if a program fails.
func run(name string, program func(*pulumi.Context)) {
	err := pulumi.RunErr(func(ctx *pulumi.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("%v", cause)
			}
		}()
		program(ctx)
		return nil
	}, pulumi.WithMocks("project", "stack", mocks{}))
	if err != nil {
		fmt.Printf("%s: %q\n", name, err)
	}
}
