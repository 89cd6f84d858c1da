"""Reading and writing any file."""

import os
from codecs import BOM_UTF8
from time import time

import pytest

from calcio_zona.model.errors import FileError
from calcio_zona.storage import files


@pytest.mark.parametrize("start", [b"", BOM_UTF8])
def test_a_bad_byte_is_given_its_own_line(start):
    with pytest.raises(FileError) as error:
        files.decoded(start + b"one\n\n\xe8", "m.toml")
    assert error.value.facts["n"] == 3


def test_a_save_removes_only_the_old_drafts_of_killed_saves(tmp_path):
    old, young = ".calcio-zona-0123456789ab.part", ".calcio-zona-ba9876543210.part"
    others = {".calcio-zona-my-own-notes.part", "film.part"}
    for name in (old, young, *others):
        (tmp_path / name).touch()
        if name != young:
            os.utime(tmp_path / name, (time() - 4000,) * 2)
    files.write_text(tmp_path / "m.toml", "text")
    assert {path.name for path in tmp_path.iterdir()} == {"m.toml", young, *others}
