package programs

import (
	"testing"

	"example.com/cases/envdefaults/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestEnvDefaults(t *testing.T) {
	run(t, func(e *engine) {
		const defaults = `{"strict": true, "retries": 3, "ratio": 0.5, "zone": "north"}`
		must(shed.NewBox(e.ctx, "unset", nil))
		e.sent("shed:index:Box", defaults)

		e.setenv("SHED_STRICT", "false", "SHED_RETRIES", "0", "SHED_RATIO", "0", "SHED_TAG", "t")
		must(shed.NewBox(e.ctx, "falsy", nil))
		e.sent("shed:index:Box", `{"strict": false, "retries": 0, "ratio": 0, "zone": "north", "tag": "t"}`)
		must(shed.NewBox(e.ctx, "explicit", &shed.BoxArgs{Retries: pulumi.Int(7), Tag: text("")}))
		e.sent("shed:index:Box", `{"strict": false, "retries": 7, "ratio": 0, "zone": "north", "tag": ""}`)

		e.setenv("SHED_STRICT", "maybe", "SHED_RETRIES", "7.5x", "SHED_RATIO", "NaN", "SHED_ZONE", "", "SHED_TAG", "")
		must(shed.NewBox(e.ctx, "malformed", nil))
		e.sent("shed:index:Box", defaults)
	})
}
