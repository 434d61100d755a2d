package program

import (
	. "example.com/barn/sdk/go/barn"
	things "example.com/shed/sdk/go/shed/store"
	_ "example.com/shed/sdk/go/shed/yard"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var tag things.TagPtrInput

func run(ctx *pulumi.Context) {
	things.NewBigBox(ctx, "box", &things.BigBoxArgs{Size: things.SizeSmall})
	things.NewBigBoxArgsResource(ctx, "odd", nil)
	things.LookupBigBox(ctx, nil)
	loft, _ := NewLoft(ctx, "loft", nil)
	ctx.Export("litres", loft.Stock.Litres())
}
