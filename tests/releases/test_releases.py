"""Records that the releases saved, each beside the positions that the release itself gave."""

import shutil
from pathlib import Path

import pytest

from tests.releases import check, facts

RECORDS = sorted(Path(__file__).parents[1].glob("fixtures/releases/*/*.toml"))


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_released_record_ends_where_it_ended(record):
    assert check.difference(record) is None


def test_the_check_names_the_first_entry_that_differs(tmp_path):
    record = Path(shutil.copy(RECORDS[-1], tmp_path))
    steps = facts.read_trail(RECORDS[-1])
    facts.write_trail(record, [*steps[:3], *(step | {"score": [9, 9]} for step in steps[3:])])
    found = check.difference(record)
    assert found.startswith("entry 3, ")
    assert "score was [9, 9]" in found
