"""The one file writer and the one file lock."""

import ast
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cdp_repl
from cdp_repl.files import plain_name, write_file
from cdp_repl.wire.file_lock import Locked, locked

PACKAGE = Path(cdp_repl.__file__).parent
# None of these replaces a file that a user named.
OWN_WRITERS = {
    "files.py": "the writer",
    "api/many/checkpoint.py": "SQLite, which has its own journal",
    "bridge/logfile.py": "appends to the daemon's log",
    "page/files/downloads.py": "a marker in a temporary folder",
    "providers/vercel_guest.py": "runs on another machine",
    "setup/download.py": "into a temporary folder",
    "setup/install.py": "renames that folder into the cache",
    "setup/unpack.py": "into a temporary folder",
    "startup/profiles.py": "copies a profile into a temporary folder",
    "stream/recording.py": "encodes into a file that has no name",
    "wire/file_lock.py": "an empty lock file",
}
METHODS = {"write_text", "write_bytes", "rename", "hardlink_to", "symlink_to"}
FUNCTIONS = ("shutil.move", "shutil.copy", "os.replace", "os.link", "sqlite3.connect")


def writes(call):
    name, words = ast.unparse(call.func), [*call.args, *(each.value for each in call.keywords)]
    last = name.rpartition(".")[2]
    if last in METHODS or name.startswith(FUNCTIONS):
        return True
    if name == "os.open":
        return "O_CREAT" in ast.unparse(call)
    if last == "replace":  # Path's takes one argument, and str's two
        return (
            len(call.args) == 1
            and not call.keywords
            and name not in ("replace", "dataclasses.replace")
        )
    modes = [each.value for each in words if isinstance(each, ast.Constant)]
    return last in ("open", "ZipFile") and any(
        str(m).strip("bt+") in ("w", "a", "x") for m in modes
    )


def test_no_other_module_writes_a_file_by_itself():
    found = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if path.parent.name != "cdp"
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and writes(node)
    }
    assert "files.py" in found
    assert found - OWN_WRITERS.keys() == set(), "Use write_file."


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_replaced_file_keeps_its_mode_unless_it_is_private(tmp_path, mode):
    file = write_file(tmp_path / "file", b"old")
    file.chmod(mode)
    assert write_file(file, b"new").stat().st_mode & 0o777 == mode
    assert write_file(file, b"new", private=True).stat().st_mode & 0o777 == 0o600


def test_the_content_is_synced_before_the_rename_and_the_folder_after(tmp_path, monkeypatch):
    file, seen = write_file(tmp_path / "key", b"old"), []
    monkeypatch.setattr(os, "fsync", lambda fd: seen.append((os.fstat(fd), file.read_bytes())))
    write_file(file, b"newer")
    (content, before), (folder, after) = seen
    assert (content.st_size, before, after) == (5, b"old", b"newer")
    assert os.path.samestat(folder, tmp_path.stat())


def test_writers_that_may_not_replace_each_get_a_name(tmp_path):
    (tmp_path / "a.txt").symlink_to(tmp_path / "elsewhere")
    contents = [b"%d" % number for number in range(12)]
    with ThreadPoolExecutor(6) as pool:
        paths = list(
            pool.map(lambda it: write_file(tmp_path / "a.txt", it, replace=False), contents)
        )
    assert [path.read_bytes() for path in paths] == contents
    assert {path.name for path in paths} == {f"a ({number}).txt" for number in range(1, 13)}
    assert len(list(tmp_path.iterdir())) == 13


def test_a_sites_name_stays_in_the_folder_and_in_sight():
    names = ["../../a.txt", "..\\a.txt", ".envrc", "..", ""]
    assert [*map(plain_name, names)] == ["a.txt", "a.txt", "envrc", "download", "download"]


def test_downloads_of_one_name_are_all_kept(show, tmp_path):
    page = show("".join(f"<a id={m} download=bill.csv href='data:,{m}'>{m}</a> " for m in "ab"))
    saved = [page.download(f"#{month}", f"{tmp_path}/new/").data["path"] for month in "ab"]
    assert [(Path(it).name, Path(it).read_text()) for it in saved] == [
        ("bill.csv", "a"),
        ("bill (1).csv", "b"),
    ]


def test_a_download_that_does_not_fit_leaves_the_old_file(show, tmp_path):
    resource = pytest.importorskip("resource")
    page = show("<a download>x</a>")
    page.eval("document.querySelector('a').href = URL.createObjectURL(new Blob(['x'.repeat(3e6)]))")
    file = write_file(tmp_path / "report", b"old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2_000_000, limits[1]))
    try:
        with pytest.raises(cdp_repl.Error, match="Cannot write"):
            page.download("a", file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("report", b"old")]


def test_a_lock_ends_with_its_process(tmp_path):
    code = (
        "import sys; from cdp_repl.wire.file_lock import locked\n"
        "with locked(sys.argv[1]): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code, tmp_path / "lock"], **pipes) as holder:
        holder.stdout.readline()
        with pytest.raises(Locked), locked(tmp_path / "lock", 0.05):
            pass
        holder.kill()
    with locked(tmp_path / "lock", 0):
        pass
