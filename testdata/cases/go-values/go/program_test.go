package programs

import (
	"fmt"
	"testing"

	"example.com/cases/govalues/shed"
	"example.com/cases/govalues/shed/config"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func TestExplicitZerosBeatDefaults(t *testing.T) {
	run(t, func(e *engine) {
		zeros := shed.LidArgs{Size: pulumi.Int(0), Hinge: shed.HingeArgs{Oiled: pulumi.Bool(false).ToBoolOutput()}}
		must(shed.NewBox(e.ctx, "zeros", &shed.BoxArgs{Lid: shed.LidPtr(&zeros)}))
		e.sent("shed:index:Box", `{"lid": {"size": 0, "hinge": {"oiled": false}, "grade": "high"}}`)
		must(shed.NewBox(e.ctx, "unset", &shed.BoxArgs{Lid: shed.LidArgs{}}))
		e.sent("shed:index:Box", `{"lid": {"size": 9, "hinge": {"oiled": true}, "grade": "high"}}`)

		found := shed.FindBoxOutput(e.ctx, shed.FindBoxOutputArgs{Exact: pulumi.Bool(false), Code: pulumi.ToSecret("c").(pulumi.StringOutput), Lid: zeros})
		e.sent("shed:index:findBox", `{"exact": false, "code": "c", "lid": {"size": 0, "hinge": {"oiled": false}, "grade": "high"}}`)
		e.equal(pulumi.IsSecret(found.Code()), true)

		spare := &shed.LidArgs{Hinge: shed.HingeArgs{}}
		shed.FindBoxOutput(e.ctx, shed.FindBoxOutputArgs{Spare: spare})
		e.sent("shed:index:findBox", `{"exact": true, "spare": {"size": 9, "hinge": {"oiled": true}, "grade": "high"}}`)
		e.equal(spare, &shed.LidArgs{Hinge: shed.HingeArgs{}})
	})
}

func TestSecretsAndDefaultsOfEveryType(t *testing.T) {
	run(t, func(e *engine) {
		e.setenv("SHED_LEVEL", "0", "SHED_ZONES", "a;b")
		safe := must(shed.NewSafe(e.ctx, "safe", &shed.SafeArgs{
			Pin: 0, Grade: shed.GradeLow, Top: &shed.HingeArgs{},
			Lids: []shed.LidArgs{{Size: pulumi.Int(1), Hinge: shed.HingeArgs{Oiled: pulumi.Bool(true)}}},
			Grid: shed.StringMapArrayArray{pulumi.StringMapArray{pulumi.StringMap{"k": text("v")}}},
		}))
		e.sent("shed:index:Safe", `{"pin": {"secret": 0}, "grade": {"secret": "low"}, "lids": {"secret": [{"size": 1, "hinge": {"oiled": true}}]},
	"grid": {"secret": [[{"k": "v"}]]}, "level": 0, "zones": ["a", "b"], "top": {"oiled": true}, "mode": "ajar"}`)
		e.resolves(safe.Id, "safe-id")
		e.resolves(safe.Urn, new("urn:pulumi:stack::project::shed:index:Safe::safe"))
	})
}

func TestAccessors(t *testing.T) {
	run(t, func(e *engine) {
		lid := shed.LidArgs{Size: pulumi.Int(2), Hinge: shed.HingeArgs{Oiled: pulumi.Bool(true)}}
		box := must(shed.NewBox(e.ctx, "box", &shed.BoxArgs{
			Lids: shed.LidArray{lid}, ByName: shed.LidMap{"a": lid}, Grade: shed.GradeHigh, AQuoteBacktickB: text("q"),
			Deep: shed.IntMapMapMapMap{"a": pulumi.IntMapMapMap{"b": pulumi.IntMapMap{"c": pulumi.IntMap{"d": pulumi.Int(4)}}}},
		}))
		e.resolves(box.AQuoteBacktickB, new("q"))
		e.resolves(box.Deep.MapIndex(text("a")).MapIndex(text("b")), map[string]map[string]int{"c": {"d": 4}})
		e.resolves(box.Lids.Index(pulumi.Int(0)).ToLidPtrOutput().Hinge().Oiled(), new(true))
		e.resolves(box.ByName.MapIndex(text("a")).Size(), 2)

		for _, i := range []int{1, -1} {
			_, err := internals.UnsafeAwaitOutput(t.Context(), box.Lids.Index(pulumi.Int(i)).Size())
			e.fails(err, fmt.Sprintf("index %d is out of range for a shed.LidArrayOutput of length 1", i))
			e.fails(err, "go-values-program_test.go:")
		}
		e.resolves(box.ByName.MapIndex(text("b")), shed.Lid{})
		e.resolves(box.Lid.Hinge().Oiled(), (*bool)(nil))
		e.resolves(box.Lid.Elem().Size(), 0)
		e.resolves(box.Lid.Grade().ToStringPtrOutput(), (*string)(nil))

		e.resolves(box.Grade.ToStringPtrOutput(), new("high"))
		e.resolves(box.Grade.Elem().ToStringOutput(), "high")
		e.resolves(shed.LevelOne.ToIntPtrOutput(), new(1))
		e.resolves(shed.LevelPtr(1).ToLevelPtrOutput(), new(shed.LevelOne))
		e.equal(pulumi.IsSecret(pulumi.ToSecret(lid).(shed.LidOutput).Hinge().Oiled()), true)
		e.resolves(pulumi.ToSecret(lid).(shed.LidOutput).Size().ApplyT(func(size int) int { return size + 1 }), 3)
	})
}

func TestConfigKeys(t *testing.T) {
	run(t, func(e *engine) { e.equal(config.GetMaxAge(e.ctx), 1) }, "shed:MaxAge", "1", "shed:maxAge", "2")
	run(t, func(e *engine) { e.equal(config.GetMaxAge(e.ctx), 2) }, "shed:maxAge", "2")
}
