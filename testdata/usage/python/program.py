import pulumi_shed.store as things
from pulumi_barn import Loft as Attic
from pulumi_shed import yard as outside
from pulumi_shed.store import BigBox as Case

tag: things.TagArgsDict = {"text": "a"}
box = Case("box", lid={"color": "red"}, size=things.Size.SMALL)
odd = things.BigBoxArgs("odd")
values = [outside, things.get_big_box_output(name="a"), Attic("loft").stock.litres]
