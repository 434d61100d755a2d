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
