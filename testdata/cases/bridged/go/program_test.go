package programs

import (
	"testing"

	store "example.com/cases/bridged/shed/store/v1"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestBridged(t *testing.T) {
	run(t, func(e *engine) {
		box := must(store.NewBox(e.ctx, "box", &store.BoxArgs{Lid: store.BoxLidArgs{Label: text("a")}, Size: pulumi.Int(3)}))
		e.sent("shed:store.v1/box:Box", `{"lid": {"label": "a"}, "size": 3}`)
		e.resolves(box.Lid.Label(), new("a"))
		found := must(store.LookupBox(e.ctx, &store.LookupBoxArgs{Filter: &store.GetBoxFilter{Text: "b"}}))
		e.equal(found.Filter.Text, "b")
		e.resolves(store.LookupBoxOutput(e.ctx, store.LookupBoxOutputArgs{Filter: store.GetBoxFilterArgs{Text: text("c")}}).Filter().Text(), new("c"))
	})
}
