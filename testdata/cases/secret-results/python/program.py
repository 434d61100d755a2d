from typing import Any

import engine
import pulumi
import pulumi_shed as shed
from engine import Secret
from pulumi.runtime import rpc


def read(output: pulumi.Output[Any]) -> Any:
    return Secret(engine.value(output)) if engine.is_secret(output) else engine.value(output)


lock = {"owner": "o", "pinCode": "1234"}
engine.outputs["rack"] = {"key": "k", "label": "r"}
rack = shed.Rack("rack")
assert (read(rack.key), read(rack.label)) == (Secret("k"), "r")

reference = {rpc._special_sig_key: rpc._special_resource_sig, "urn": engine.value(rack.urn)}
engine.outputs["box"] = engine.outputs["found"] = {"issued": lock, "label": "b", "rack": reference}
for box in (shed.Box("box"), shed.Box.get("found", "id")):
    assert (read(box.issued.pin_code), read(box.label), read(box.spare)) == (Secret("1234"), "b", None)
    assert isinstance(engine.value(box.issued), shed.outputs.Lock)
    assert list(engine.request(box).additionalSecretOutputs) == ["issued", "spare"]
    referred = engine.value(box.rack)
    assert referred is not None and read(referred.key) == Secret("k")
spare: Any = shed.Box("first").spare
assert engine.sent(shed.Box("second", code=spare, lock={"pin_code": spare})) == {"lock": {"pinCode": None}}

engine.results["shed:index:Rack/open"] = {"lock": lock}
assert read(rack.open(word="w").lock.pin_code) == Secret("1234")
assert engine.last_call()[1]["word"] == Secret("w")
engine.results["shed:index:Rack/peek"] = {"key": "k"}
assert rack.peek().key == "k"

engine.results |= {"shed:index:getKey": {"key": "k"}, "shed:index:getOwner": {"owner": "o"}, "shed:index:getSite": {"site": "s"}}
assert (read(shed.get_key_output().key), shed.get_key().key) == (Secret("k"), "k")
assert (read(shed.get_owner_output(word="w").owner), read(shed.get_owner_output().owner)) == (Secret("o"), "o")
assert read(shed.get_site_output().site) == "s"

getters = vars(type(shed.config))
assert "use `get_key_output`" in str(shed.get_key.__doc__)
assert "use `pulumi.Output.secret`" in str(shed.Rack.peek.__doc__)
assert 'use `pulumi.Config("shed").get_secret("masterCode")`' in getters["master_code"].__doc__
assert 'get_secret("spareLock")' in getters["spare_lock"].__doc__
assert getters["site"].__doc__ is shed.get_site.__doc__ is None
