package programs

import (
	"testing"

	"example.com/cases/unionsecrets/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestUnionSecrets(t *testing.T) {
	run(t, func(e *engine) {
		const (
			token    = `"keyText": {"secret": "k"}, "hint": "h"`
			open     = `"keyText": "k", "hint": {"secret": "h"}`
			doubtful = `"keyText": {"secret": "k"}, "hint": {"secret": "h"}`
		)
		for tag, want := range map[string]string{"token": token, "open": open, "other": doubtful} {
			must(shed.NewBox(e.ctx, tag, &shed.BoxArgs{Auth: pulumi.Map{"authKind": text(tag), "keyText": text("k"), "hint": text("h")}}))
			e.sent("shed:index/box:Box", `{"auth": {"authKind": "`+tag+`", `+want+`}}`)
		}
		untagged := pulumi.Map{"keyText": text("k"), "hint": text("h")}
		must(shed.NewBox(e.ctx, "list", &shed.BoxArgs{Auth: untagged, Many: pulumi.Array{untagged}}))
		e.sent("shed:index/box:Box", `{"auth": {`+doubtful+`}, "many": [{`+token+`}]}`)
		must(shed.NewBox(e.ctx, "map", &shed.BoxArgs{Many: pulumi.Map{"a": untagged}}))
		e.sent("shed:index/box:Box", `{"many": {"a": {`+open+`}}}`)
	})
}
