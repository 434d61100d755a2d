package programs

import (
	"testing"

	"example.com/cases/goplaininputs/shed"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

func fullRail() shed.RailArgs {
	return shed.RailArgs{
		Tags:  []pulumi.StringInput{text("a"), text("b").ToStringOutput()},
		Hooks: map[string][]shed.HookInput{"left": {shed.HookArgs{Label: text("coat")}}},
		Spare: &shed.HookArgs{Label: text("hat")},
	}
}

func TestPlainInputsBecomeOutputs(t *testing.T) {
	run(t, func(e *engine) {
		want := shed.Rail{
			Tags:  []string{"a", "b"},
			Hooks: map[string][]shed.Hook{"left": {{Label: new("coat")}}},
			Spare: &shed.Hook{Label: new("hat")},
		}
		e.resolves(fullRail().ToRailOutput(), want)
		e.resolves(shed.RailPtr(new(fullRail())).ToRailPtrOutput(), &want)
		e.resolves(shed.RailArray{fullRail(), shed.RailArgs{}}.ToRailArrayOutput(), []shed.Rail{want, {}})
		e.resolves(shed.RailArgs{Next: fullRail(), Extra: fullRail()}.ToRailOutput(), shed.Rail{Next: &want, Extra: want})
	})
}

func TestPlainInputsKeepSecretsAndDependencies(t *testing.T) {
	run(t, func(e *engine) {
		wall := must(shed.NewWall(e.ctx, "wall", nil))
		tags := []pulumi.StringInput{pulumi.ToSecret("s").(pulumi.StringOutput), wall.URN()}
		result := must(internals.UnsafeAwaitOutput(t.Context(), shed.RailArgs{Tags: tags}.ToRailOutput()))
		e.equal(result.Value, shed.Rail{Tags: []string{"s", "urn:pulumi:stack::project::shed:index:Wall::wall"}})
		e.equal(result.Secret, true)
		e.equal(len(result.Dependencies), 1)

		unknown := shed.RailArgs{Extra: pulumi.UnsafeUnknownOutput(nil)}
		e.equal(must(internals.UnsafeAwaitOutput(t.Context(), unknown.ToRailOutput())).Known, false)
	})
}

func TestPlainInputsWithDefaultsAndSecrets(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.NewWall(e.ctx, "wall", &shed.WallArgs{
			Rail: fullRail(), Hidden: shed.RailArray{fullRail()}, Fixed: []shed.RailInput{fullRail()},
		}))
		const parts = `"tags": ["a", "b"], "hooks": {"left": [{"label": "coat"}]}, "spare": {"label": "hat"}`
		e.sent("shed:index:Wall", `{"rail": {"length": 2, `+parts+`}, "hidden": {"secret": [{`+parts+`}]}, "fixed": {"secret": [{`+parts+`}]}}`)
	})
}

func TestPlainOpenEnumsTakeStrings(t *testing.T) {
	run(t, func(e *engine) {
		signs := shed.SignArray{shed.SignArgs{Finish: shed.FinishMatt}, shed.SignArgs{Finish: "rough"}, shed.SignArgs{}}
		const want = `{"finish": "gloss", "signs": [{"finish": "matt"}, {"finish": "rough"}, {}]}`
		door := must(shed.NewDoor(e.ctx, "new", &shed.DoorArgs{Finish: "gloss", Signs: signs}))
		e.sent("shed:index:Door", want)
		must(shed.GetDoor(e.ctx, "old", pulumi.ID("id"), &shed.DoorState{Finish: "gloss", Signs: signs}))
		e.sent("shed:index:Door", want)
		must(shed.GetDoor(e.ctx, "bare", pulumi.ID("id"), nil))
		e.sent("shed:index:Door", `{}`)
		shed.InspectOutput(e.ctx, shed.InspectOutputArgs{Finish: "gloss", Signs: signs})
		e.sent("shed:index:inspect", want)
		e.equal(door.Paint(e.ctx, &shed.DoorPaintArgs{Finish: "gloss"}), nil)
		e.sent("shed:index:Door/paint", `{"__self__": {"resource": "new"}, "finish": "gloss"}`)
		e.resolves(signs.ToSignArrayOutput(), []shed.Sign{{Finish: new("matt")}, {Finish: new("rough")}, {}})
	})
}

func TestDirectFormsTakeAssets(t *testing.T) {
	run(t, func(e *engine) {
		must(shed.Inspect(e.ctx, &shed.InspectArgs{Photo: pulumi.NewStringAsset("a"), Signs: []shed.Sign{{Picture: pulumi.NewStringAsset("b")}}}))
		e.sent("shed:index:inspect", `{"photo": {"asset": "a"}, "signs": [{"picture": {"asset": "b"}}]}`)
	})
}
