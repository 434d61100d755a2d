package programs

import (
	"testing"

	"example.com/cases/oldruntime/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func TestOldRuntime(t *testing.T) {
	const token = "shed:index:getWall"
	run(t, func(e *engine) {
		get := func(args shed.LookupWallOutputArgs) internals.UnsafeAwaitOutputResult {
			return must(internals.UnsafeAwaitOutput(t.Context(), shed.LookupWallOutput(e.ctx, args).Name()))
		}
		wall := must(shed.NewWall(e.ctx, "wall", &shed.WallArgs{Exists: text("north")}))
		got := get(shed.LookupWallOutputArgs{Name: wall.Exists, Hooks: shed.HookArray{shed.HookArgs{Kind: text("hook"), MaxLoad: pulumi.Float64(0)}}})
		e.equal([]any{got.Value, got.Secret, len(got.Dependencies)}, []any{"north", false, 1})
		e.sent(token, `{"name": "north", "hooks": [{"kind": "hook", "maxLoad": 0}]}`)

		e.equal(get(shed.LookupWallOutputArgs{Name: pulumi.ToSecret(text("a")).(pulumi.StringOutput)}).Secret, true)
		e.sent(token, `{"name": "a"}`)
		e.equal(get(shed.LookupWallOutputArgs{Hooks: shed.HookArray{shed.HookArgs{Kind: text("hook"), PinCode: text("1234")}}}).Secret, true)
		e.sent(token, `{"hooks": [{"kind": "hook", "pinCode": "1234"}]}`)

		unknown := pulumi.UnsafeUnknownOutput(nil).ApplyT(func(any) string { return "" }).(pulumi.StringOutput)
		e.equal(get(shed.LookupWallOutputArgs{Name: unknown}).Known, false)
		e.equal(len(e.queue(token)), 0)

		e.reply(token, map[string]any{"name": resource.MakeSecret(resource.NewPropertyValue("hidden"))})
		got = get(shed.LookupWallOutputArgs{})
		e.equal([]any{got.Value, got.Secret}, []any{"hidden", true})

		e.reply("shed:index:weigh", map[string]any{"result": 2.5})
		e.resolves(shed.WeighOutput(e.ctx), 2.5)
	})
}
