package programs

import (
	"testing"

	"example.com/cases/gotransformations/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestGoTransformations(t *testing.T) {
	signing := func(mark string, more ...pulumi.ResourceOption) pulumi.ResourceTransformation {
		return func(given *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
			switch props := given.Props.(type) {
			case *shed.BoxArgs:
				args := *props
				args.Label, args.Lock = new(*args.Label+mark), shed.LockArgs{PinCode: text(mark)}
				return &pulumi.ResourceTransformationResult{Props: &args, Opts: append(given.Opts, more...)}
			case *shed.BoxState:
				return &pulumi.ResourceTransformationResult{Props: &shed.BoxState{Lock: shed.LockArgs{PinCode: text(mark)}}, Opts: given.Opts}
			}
			return nil
		}
	}
	with := func(list ...pulumi.ResourceTransformation) pulumi.ResourceOption { return pulumi.Transformations(list) }
	idle := func(*pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult { return nil }
	args := func() *shed.BoxArgs { return &shed.BoxArgs{Label: new(""), Word: new("w"), Wood: "pine"} }
	const rest = `"word": {"secret": "w"}, "wood": "pine"}`

	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "own", args(), with(signing("o", pulumi.Protect(true)), idle)))
		e.equal(e.sent("shed:index:Box", `{"label": "o", "lock": {"pinCode": {"secret": "o"}}, `+rest).RegisterRPC.GetProtect(), true)

		// The runtime warns of a parent that was never registered, and goes on.
		must(shed.NewBox(e.ctx, "orphan", args(), pulumi.Parent(&pulumi.ResourceState{})))
		e.sent("shed:index:Box", `{"label": "", `+rest)

		e.equal(e.ctx.RegisterStackTransformation(signing("s")), nil)
		var parent pulumi.ResourceState
		e.equal(e.ctx.RegisterComponentResource("test:index:Parent", "parent", &parent, with(signing("p"))), nil)
		box := must(shed.NewBox(e.ctx, "all", args(), pulumi.Parent(&parent), with(signing("o"))))
		e.sent("shed:index:Box", `{"label": "ops", "lock": {"pinCode": {"secret": "s"}}, `+rest)
		must(shed.NewBox(e.ctx, "child", args(), pulumi.Parent(box), with(signing("c"))))
		e.sent("shed:index:Box", `{"label": "cops", "lock": {"pinCode": {"secret": "s"}}, `+rest)

		must(shed.GetBox(e.ctx, "found", pulumi.ID("id"), nil))
		e.sent("shed:index:Box", `{"lock": {"pinCode": {"secret": "s"}}}`)
	})
}
