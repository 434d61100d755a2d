package programs

import (
	"testing"

	"example.com/cases/gonames/shed"
	"example.com/cases/gonames/shed/args"
	"example.com/cases/gonames/shed/main"
	"example.com/cases/gonames/shed/type"
)

func TestGoNames(t *testing.T) {
	run(t, func(e *engine) {
		lid := shed.LidArgs{Elem: text("e"), OutputState: text("o"), ToLidOutput_: text("t"), IsSecret: text("s"), ID_: text("i")}
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{
			Lid: lid, Lids: shed.Lid_Array{shed.LidArgs{}}, Set: shed.LidArrayArgs{}, Other: shed.LidArgsTypeArgs{},
			Kinds: shed.Kind_Array{shed.KindArray, shed.KindOutput_2}, Tag: type_.TagArgs{}, ArgsTag: args.TagArgs{},
			PulumiResourceName_: text("n"), CustomResourceState_: text("c"),
		}))
		e.sent("shed:index:Box", `{"lid": {"defaults": "d", "elem": "e", "outputState": "o", "toLidOutput": "t", "isSecret": "s", "ID": "i"},
	"lids": [{}], "set": {}, "other": {}, "kinds": ["array", "output"], "tag": {}, "argsTag": {}, "pulumiResourceName": "n", "customResourceState": "c"}`)
		e.resolves(box.Lid.Elem_(), new("e"))
		e.resolves(box.Lid.IsSecretProp(), new("s"))
		e.resolves(box.Lid.ID(), new("i"))
		e.resolves(box.Lid.Elem().GetIsSecret(), new("s"))
		e.resolves(box.Lid.Elem().OutputState_(), new("o"))
		e.resolves(box.Lids, []shed.Lid{{}})
		e.resolves(shed.BoxExists_(e.ctx, box.ID(), nil), true)

		must(shed.BoxExists(e.ctx, "a", "b", "c", "d", "e"))
		e.sent("shed:index:boxExists", `{"ctx": "a", "type": "b", "string": "c", "pulumi1": "d", "internal": "e"}`)
		must(main_.NewBox(e.ctx, "box", nil))
		e.sent("shed:main:Box", `{}`)
	})
}
