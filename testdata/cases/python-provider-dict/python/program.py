import engine
import pulumi
import pulumi_shed as shed

lock: shed.LockArgsDict = {"owner_name": "o"}
assert engine.sent(shed.Provider("dict", lock=lock)) == {"lock": '{"ownerName": "o"}'}
assert engine.sent(shed.Provider("class", lock=shed.LockArgs(owner_name="o"))) == {"lock": '{"ownerName": "o"}'}
assert engine.sent(shed.Provider("output", lock=pulumi.Output.from_input(lock))) == {"lock": '{"ownerName": "o"}'}
assert engine.sent(shed.Provider("deep", by_room={"owner_name": [{"spare_lock": lock}]})) == {
    "byRoom": '{"owner_name": [{"spareLock": {"ownerName": "o"}}]}'
}
