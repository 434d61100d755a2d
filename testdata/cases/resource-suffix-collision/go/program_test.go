package programs

import (
	"testing"

	"example.com/cases/resourcesuffixcollision/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestResourceSuffixCollision(t *testing.T) {
	run(t, func(e *engine) {
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Label: text("a")}))
		e.sent("shed:index:Box", `{"label": "a"}`)
		must(shed.GetBox(e.ctx, "found", pulumi.ID("1"), &shed.BoxState{Label: text("b")}))
		e.sent("shed:index:Box", `{"label": "b"}`)
		e.resolves(shed.BoxArray{box}.ToBoxArrayOutput().Index(pulumi.Int(0)).Label(), new("a"))
		e.resolves(shed.BoxMap{"k": box}.ToBoxMapOutput().MapIndex(text("k")).Label(), new("a"))
		must(shed.NewBoxArgsResource(e.ctx, "a", nil))
		e.sent("shed:index:BoxArgs", `{}`)
		must(shed.NewBoxStateResource(e.ctx, "a", nil))
		e.sent("shed:index:BoxState", `{}`)
		must(shed.NewBoxArrayResource(e.ctx, "a", nil))
		e.sent("shed:index:BoxArray", `{}`)
		must(shed.NewBoxMapResource(e.ctx, "a", nil))
		e.sent("shed:index:BoxMap", `{}`)
	})
}
