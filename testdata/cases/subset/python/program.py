import engine
import pulumi
import pulumi_shed as shed

box = shed.store.BoxArgs("box", lid={"grade": shed.store.Grade.LOW})
assert engine.sent(box) == {"lid": {"grade": "low"}}
assert shed.config.zone is None
assert engine.request(shed.Provider("provider")).type == "pulumi:providers:shed"

assert not {"Box", "get_box", "HingeArgs"} & set(dir(shed.store))
assert "yard" not in dir(shed)

advice = ". This SDK has only a part of the package shed. To get another member, run `sdkforge generate` again"
assert engine.failure(getattr, shed.store, "Box").startswith(f"AttributeError: module 'pulumi_shed.store' has no attribute 'Box'{advice}")
assert advice in engine.failure(getattr, shed.store.outputs, "Hinge")
for statement in ["from pulumi_shed.store import Box", "from pulumi_shed.store.box import Box", "import pulumi_shed.yard"]:
    try:
        exec(statement)  # noqa: S102
    except ImportError as error:
        assert advice in str(error), error
    else:
        raise AssertionError(statement)

stored = pulumi.CustomResource("shed:store:Box", "stored")
engine.value(stored.id)
engine.outputs["holder"] = {"contents": stored}
contents = engine.value(shed.store.BoxArgs("holder").contents)
assert isinstance(contents, pulumi.CustomResource)
assert (engine.value(contents.urn), engine.value(contents.id)) == (engine.value(stored.urn), "stored-id")
assert "'hinge' cannot be read, because shed:store:Box was left out" in engine.failure(getattr, contents, "hinge")
