package programs

import (
	"testing"

	"example.com/cases/nestedsecrets/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

func TestNestedSecrets(t *testing.T) {
	run(t, func(e *engine) {
		lock := shed.LockArgs{Owner: text("o"), Code: text(""), Spare: shed.LockArgs{Code: text("s")}}
		const marked = `{"owner": "o", "code": {"secret": ""}, "spare": {"code": {"secret": "s"}}}`
		must(shed.NewBox(e.ctx, "values", &shed.BoxArgs{
			Code: text("x"), Lock: shed.LockPtr(&lock), Locks: shed.LockArray{lock}, ByName: shed.LockMap{"a": lock},
			Guard: shed.KeypadArgs{Kind: text("keypad"), Text: text("k")},
		}))
		e.sent("shed:index:Box", `{"code": {"secret": "x"}, "lock": `+marked+`, "locks": [`+marked+`], "byName": {"a": `+marked+`},
	"guard": {"kind": "keypad", "text": {"secret": "k"}}}`)

		must(shed.NewBox(e.ctx, "outputs", &shed.BoxArgs{
			Lock: lock.ToLockOutput(), Locks: shed.LockArray{lock}.ToLockArrayOutput(), ByName: shed.LockMap{"a": lock.ToLockOutput()},
			Guard: pulumi.Map{"kind": text("sign"), "text": text("open")},
		}))
		e.sent("shed:index:Box", `{"lock": `+marked+`, "locks": [`+marked+`], "byName": {"a": `+marked+`}, "guard": {"kind": "sign", "text": "open"}}`)

		must(shed.GetBox(e.ctx, "state", pulumi.ID("1"), &shed.BoxState{Code: text("x"), Lock: lock}))
		e.sent("shed:index:Box", `{"code": {"secret": "x"}, "lock": `+marked+`}`)
		must(shed.GetBox(e.ctx, "stateless", pulumi.ID("2"), nil))
		e.sent("shed:index:Box", `{}`)
	})
}
