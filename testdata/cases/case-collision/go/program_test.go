package programs

import (
	"testing"

	"example.com/cases/casecollision/shed"
)

func TestCaseCollision(t *testing.T) {
	run(t, func(e *engine) {
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{
			IpRange_2: text("a"), Ip_range: text("b"), IpRange: text("c"),
			Lid: shed.LidArgs{IpRange_2: text("a"), Ip_range: text("b"), IpRange: text("c")},
		}))
		e.sent("shed:index:Box", `{"ipRange": "a", "ip_range": "b", "IpRange": "c", "lid": {"ipRange": "a", "ip_range": "b", "IpRange": "c"}}`)
		e.resolves(box.IpRange_2, new("a"))
		e.resolves(box.Lid.IpRange_2(), new("a"))
		e.resolves(box.Lid.Elem().IpRange(), new("c"))
	})
}
