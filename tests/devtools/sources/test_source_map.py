import json
import random

import pytest

from cdp_repl.devtools.sources import vlq
from cdp_repl.devtools.sources.source_map import SourceMap
from tests.support.bundlers import encoded_mappings


def text(mappings, **more):
    plain = {"version": 3, "sources": ["a.ts", "b.ts"], "names": ["x", "y"], "mappings": mappings}
    return json.dumps(plain | more)


@pytest.mark.parametrize("seed", range(20))
def test_random_mappings_come_back_whatever_the_blocks(seed, monkeypatch):
    rng = random.Random(seed)
    monkeypatch.setattr(vlq, "_BLOCK", rng.choice([1, 7, 100, 2**17]))
    lines = [
        [
            [column, rng.randrange(2), rng.randrange(2**31), rng.randrange(99), rng.randrange(2)][
                : rng.choice([1, 4, 5])
            ]
            for column in sorted(rng.sample(range(10**6), rng.choice([0, 0, 1, 30])))
        ]
        for _ in range(12)
    ]
    read = SourceMap(text(encoded_mappings(lines))).segments
    assert list(zip(*(each.tolist() for each in read), strict=True)) == [
        (row << 32 | segment[0], *(segment + [-1] * 4)[1:5])
        for row, line in enumerate(lines)
        for segment in line
    ]


def test_an_index_map_is_read_in_both_directions():
    sections = [
        {"offset": {"line": 0, "column": 0}, "map": json.loads(text("AAAA"))},
        {"offset": {"line": 0, "column": 9}, "map": json.loads(text("CCEAC", ignoreList=[1]))},
    ]
    index = json.dumps({"version": 3, "sections": sections})
    source_map = SourceMap(b"\xef\xbb\xbf)]}'\n" + index.encode(), "http://shop.test/js/a.map")
    found = source_map.original(0, 50)
    assert (found.source.file, found.line, found.name) == ("js/b.ts", 2, "y")
    assert found.source.ignored
    assert [each.generated for each in source_map.generated(found.source, 2)] == [(0, 10)]
    assert source_map.between((0, 1), (1, 0)) == [found]
    assert source_map.original(1, 0) is None


@pytest.mark.parametrize("mappings", ["AA", "A,,A", "g", "AEAA", "F", "A=", "ggggggE", 3])
def test_invalid_mappings_are_refused(mappings):
    with pytest.raises(ValueError, match="mappings"):
        SourceMap(text(mappings))
