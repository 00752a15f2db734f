import pytest

from tests.support import npm


def test_a_package_is_installed_at_its_exact_version():
    assert (
        npm.pinned("@codemirror/view@6") == f"@codemirror/view@{npm.VERSIONS['@codemirror/view@6']}"
    )
    assert all(npm.pinned(package).endswith(version) for package, version in npm.VERSIONS.items())


@pytest.mark.parametrize("package", ["react", "react@latest", "loose"])
def test_a_package_without_one_is_refused(package, monkeypatch):
    monkeypatch.setitem(npm.VERSIONS, "loose", "^1.2.3")
    with pytest.raises(LookupError, match="exact version"):
        npm.install(package)
