from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from tidegrid.storage.merge_patch import diff, patched

keys = st.sampled_from("abc")
values = st.recursive(
    st.integers(0, 2) | st.lists(st.integers(0, 1), max_size=2),
    lambda inner: st.dictionaries(keys, inner),
    max_leaves=8,
)
objects = st.dictionaries(keys, values)


@given(objects, objects)
def test_a_patch_turns_one_object_into_the_other_and_leaves_the_first(old, new):
    before = deepcopy(old)
    assert patched(old, diff(old, new)) == new and old == before


def test_a_patch_holds_only_what_changed():
    old, new = {"a": {"b": 1, "c": 2}, "d": 3, "e": 4}, {"a": {"b": 1, "c": 5}, "d": 3}
    assert diff(old, new) == {"a": {"c": 5}, "e": None}
