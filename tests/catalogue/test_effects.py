"""What each function leaves behind is stated, and followed."""

from collections import Counter

from hipspec.expressions.values import Address
from hipspec.hip import catalogue
from hipspec.hip.calls import allocations, effects
from hipspec.hip.calls.resources import HISTORY_SENSITIVE, Resources, effects_of


def test_each_function_has_exactly_one_stated_effect():
    creators = " ".join(effects.CREATES.values()).split()
    stated = [*creators, *effects.DESTROYS, *effects.FOLLOWED, *effects.CHANGES_THE_PROCESS, *effects.NO_EFFECT]
    stated += " ".join(effects.UNDONE.values()).split()
    assert Counter(stated) == Counter({name.removesuffix("_spt") for name in catalogue.functions})


def test_teardown_can_call_each_destroyer():
    assert [name for name in effects.CREATES if len(catalogue.functions[name].parameters) != 1] == []


def test_the_other_lists_name_real_functions():
    assert set(catalogue.functions) >= HISTORY_SENSITIVE | allocations.NOTED


def after(*calls):
    resources = Resources()
    for function, packed, results in calls:
        effect = effects_of(function)
        resources.succeeded(effect, {}, packed, effect.made(results))
    return resources


def test_a_link_state_is_destroyed_and_the_worker_kept():
    resources = after(("hipLinkCreate", [1, 8, 16, 24], [[0], Address(4096)]))
    assert (resources.live, resources.process_changed) == ({4096: "hipLinkDestroy"}, False)


def test_a_handle_that_went_into_a_buffer_changes_the_process():
    assert after(("hipMalloc", [4096, 8], [])).process_changed


def test_only_a_stream_of_the_scenario_may_be_set_freely():
    create = "hipStreamCreate", [8], [Address(4096)]
    assert not after(create, ("hipStreamSetAttribute", [4096, 1, 8], [])).process_changed
    assert after(create, ("hipStreamSetAttribute", [0, 1, 8], [])).process_changed


def test_a_user_object_changes_the_process_until_its_last_reference_is_gone():
    create, release = ("hipUserObjectCreate", [8, 0, 16, 2, 1], [Address(64)]), ("hipUserObjectRelease", [64, 1], [])
    assert after(create, release).process_changed
    assert not after(create, release, ("hipGraphRetainUserObject", [32, 64, 1, 1], [])).process_changed
