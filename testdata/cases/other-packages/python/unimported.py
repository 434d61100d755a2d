import engine
import pulumi
import pulumi_shed as shed

# This program never imports the other package, and still gets its class back.
stack = pulumi.CustomResource("barn:loft:Stack", "stack")
engine.value(stack.id)
engine.outputs["box"] = {"stack": stack}
assert type(engine.value(shed.Box("box").stack)).__module__ == "pulumi_barn.loft.stack"
