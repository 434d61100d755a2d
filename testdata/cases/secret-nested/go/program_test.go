package programs

import (
	"testing"

	"example.com/cases/secretnested/shed"
	"example.com/cases/secretnested/shed/config"
)

func TestSecretNested(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Code: text("x"), Lock: shed.LockArgs{Owner: text("o"), Code: text("y")}}))
		e.sent("shed:index:Box", `{"code": {"secret": "x"}, "lock": {"owner": "o", "code": "y"}}`)
		e.equal(config.GetMasterCode(e.ctx), "m")
	}, "shed:masterCode", "m")
}
