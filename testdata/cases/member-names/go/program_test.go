package programs

import (
	"testing"

	"example.com/cases/membernames/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestMemberNames(t *testing.T) {
	run(t, func(e *engine) {
		args := &shed.BoxArgs{ElementType_: text("e"), GetProvider_: text("p")}
		lid := &shed.LidArgs{ElementType_: text("e"), GetProvider_: text("p")}
		want := fill("get constructor apply applyT items keys values", args, lid) + `, "elementType": "e", "getProvider": "p"`
		args.Lid = lid
		box := must(shed.NewBox(e.ctx, "box", args))
		e.sent("shed:index:Box", `{`+want+`, "lid": {`+want+`}}`)

		out := box.ToBoxOutput()
		e.resolves(out.ApplyT_(), new("applyT"))
		e.resolves(out.GetElementType_(), new("e"))
		e.resolves(out.Lid().ApplyT_(), new("applyT"))
		e.resolves(out.Lid().ElementTypeProp(), new("e"))
		e.resolves(out.Lid().Elem().GetProvider_(), new("p"))
		e.resolves(out.ApplyT(func(b *shed.Box) bool { return b == box }), true)
		e.resolves(out.Lid().Elem().ApplyT(func(l shed.Lid) string { return *l.Get }), "get")
		e.equal(out.Lid().Elem().ElementType().Name(), "Lid")

		must(shed.GetBox(e.ctx, "found", pulumi.ID("7"), &shed.BoxState{Get: text("g")}))
		e.equal(e.sent("shed:index:Box", `{"get": "g"}`).ID, "7")
		e.resolves(shed.BoxExists(e.ctx, box.ID(), nil), true)
		e.resolves(shed.BoxExists(e.ctx, text("none"), nil), false)
	})
}
