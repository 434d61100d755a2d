import engine
import pulumi_shed as shed

rack = shed.Rack("rack", lid=shed.cold_store.LidArgs(label="a"))
assert engine.value(rack.lid) == shed.cold_store.outputs.Lid(label="a")

box = shed.cold_store.Box("box", grade=shed.cold_store.Grade.LOW)
assert engine.request(box).type == "shed:cold-store:Box"
assert engine.value(box.grade) is shed.cold_store.Grade.LOW
