import asyncio
import warnings

import engine
import pulumi_shed as shed


async def awaited() -> shed.GetBoxResult:
    result: shed.GetBoxResult = await shed.get_box()
    return result


engine.results["shed:index:getBox"] = {"label": "new", "oldLabel": "old"}
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    results = [shed.get_box(), engine.value(shed.get_box_output()), asyncio.get_event_loop().run_until_complete(awaited())]
    assert [result.label for result in results] == ["new"] * 3
    assert not caught and not engine.logs

    assert results[0].old_label == "old"
    assert [str(warning.message) for warning in caught] == ["Read label instead."]
