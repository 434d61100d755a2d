package shed

import (
	"example.com/cases/gooverlays/shed/utilities"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A Size is a type that the schema leaves to this file.
type Size string

// A Crate is written by hand.
type Crate struct{ pulumi.CustomResourceState }

// NewCrate declares a Crate.
func NewCrate(ctx *pulumi.Context, name string) (*Crate, error) {
	version, err := utilities.PkgVersion()
	if err != nil {
		return nil, err
	}
	label := utilities.GetEnvOrDefault("v"+version.String(), nil, "SHED_CRATE").(string)
	var crate Crate
	inputs := pulumi.Map{"label": pulumi.String(label)}
	return &crate, ctx.RegisterResource("shed:index:Crate", name, inputs, &crate, utilities.PkgResourceDefaultOpts(nil)...)
}
