package programs

import (
	"testing"

	"example.com/cases/otherpackages/barn"
	"example.com/cases/otherpackages/barn/loft"
	"example.com/cases/otherpackages/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestOtherPackages(t *testing.T) {
	run(t, func(e *engine) {
		keeper := must(barn.NewProvider(e.ctx, "keeper", nil))
		e.sent("pulumi:providers:barn", `{}`)
		stack := must(loft.NewStack(e.ctx, "stack", &loft.StackArgs{Crop: loft.CropStraw}))
		e.sent("barn:loft:Stack", `{"crop": "straw"}`)
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Bale: loft.BaleArgs{}, Crop: loft.CropHay, Stack: stack, Keeper: keeper}))
		e.sent("shed:index:Box", `{"bale": {"weight": 20}, "crop": "hay", "stack": {"resource": "stack"}, "keeper": {"resource": "keeper"}}`)
		e.resolves(box.Bale.Weight(), new(20))
		e.resolves(box.Stack.Crop(), new(loft.CropStraw))
		e.resolves(box.Keeper.ApplyT(func(p *barn.Provider) pulumi.IDOutput { return p.ID() }), pulumi.ID("keeper-id"))
	})
}
