package programs

import (
	"testing"

	"example.com/cases/secretfalsy/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestSecretFalsy(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{Phrase: text(""), Pin: pulumi.Int(0), Armed: pulumi.Bool(false)}))
		request := e.sent("shed:index:Box", `{"phrase": {"secret": ""}, "pin": {"secret": 0}, "armed": {"secret": false}}`).RegisterRPC
		e.equal(request.AdditionalSecretOutputs, []string{"armed", "phrase", "pin"})
		must(shed.NewBox(e.ctx, "empty", nil))
		e.sent("shed:index:Box", `{}`)
	})
}
