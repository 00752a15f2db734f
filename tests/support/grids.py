"""Real grid libraries, each showing rows that the test makes."""

import json
from functools import cache

from tests.support import npm

_REACT = ("react@19", "react-dom@19")
_MOUNT = """
import React from "react";
import { createRoot } from "react-dom/client";
const mount = (App) => createRoot(document.getElementById("app")).render(<App />);
"""
# Each sees `rows`, `names` and `options`.
_APPS = {
    "ag-grid": (
        ["ag-grid-community@36"],
        """
        import { AllCommunityModule, ModuleRegistry, createGrid } from "ag-grid-community";
        ModuleRegistry.registerModules([AllCommunityModule]);
        const { late, pinned, ...rest } = options;
        const side = (at) => (at === 0 ? "left" : at === names.length - 1 ? "right" : null);
        const getRows = ({ startRow, endRow, successCallback }) => setTimeout(() => {
          successCallback(rows.slice(startRow, endRow), endRow >= rows.length ? rows.length : -1);
        }, late);
        createGrid(document.getElementById("app"), {
          columnDefs: names.map((field, at) => ({ field, pinned: pinned && side(at) })),
          ...(late ? { rowModelType: "infinite", datasource: { getRows } } : { rowData: rows }),
          ...rest,
        });""",
    ),
    "antd": (
        ["antd@6", *_REACT],
        _MOUNT
        + """
        import Table from "antd/es/table";
        const columns = names.map((title, at) => (
          { title, dataIndex: title, width: 200, fixed: at ? undefined : "left" }));
        const keyed = rows.map((row, key) => ({ ...row, key }));
        mount(() => <Table columns={columns} dataSource={keyed} {...options} />);""",
    ),
    "tanstack": (
        ["@tanstack/react-virtual@3", *_REACT],
        _MOUNT
        + """
        import { useVirtualizer } from "@tanstack/react-virtual";
        mount(() => {
          const pane = React.useRef();
          const common = { getScrollElement: () => pane.current, overscan: 2 };
          const down = useVirtualizer({ ...common, count: rows.length, estimateSize: () => 50 });
          const across = useVirtualizer(
            { ...common, horizontal: true, count: names.length, estimateSize: () => 200 });
          const placed = ({ index, start }) => ({ key: index, "data-index": index,
            ref: down.measureElement, style: { position: "absolute", display: "flex", top: 0,
              padding: (index % 3) * 6, paddingInline: 0, transform: `translateY(${start}px)` } });
          const columns = across.getVirtualItems();
          const cells = (Tag, text) => <>
            <Tag style={{ width: columns[0]?.start, padding: 0 }} />
            {columns.map(({ index }) =>
              <Tag key={index} style={{ width: 200, padding: 0 }}>{text(names[index])}</Tag>)}
            <Tag style={{ width: across.getTotalSize() - columns.at(-1)?.end || 0, padding: 0 }} />
          </>;
          const tall = { position: "relative", display: "grid", height: down.getTotalSize() };
          return <div ref={pane} style={{ height: "100%", overflow: "auto" }}>{options.cards
            ? <div style={tall}>{down.getVirtualItems().map((item) =>
                <article {...placed(item)}>
                  <h3>{rows[item.index][names[0]]}</h3><p>{rows[item.index][names[1]]}</p>
                </article>)}</div>
            : <table style={{ display: "grid", width: across.getTotalSize() }}>
                <thead style={{ display: "grid", position: "sticky", top: 0, zIndex: 1 }}>
                  <tr style={{ display: "flex" }}>{cells("th", (name) => name)}</tr>
                </thead>
                <tbody style={tall}>{down.getVirtualItems().map((item) =>
                  <tr {...placed(item)}>{cells("td", (name) => rows[item.index][name])}</tr>)}
                </tbody>
              </table>}
          </div>;
        });""",
    ),
}


def records(count, columns=15):
    """Rows of text, among which are equal neighbours and a run of 40 that fills a view."""

    def source(number):
        return 100 if 100 <= number < 140 else number - (number % 10 == 5)

    return [
        {f"C{column}": f"r{source(number)}c{column}" for column in range(columns)}
        for number in range(count)
    ]


@cache
def _script(library):
    packages, source = _APPS[library]
    return npm.bundle(source, *packages)


def app_url(site, library, rows, **options):
    """The address of a page on which a library shows the rows."""
    script = site.page(_script(library), headers={"Content-Type": "text/javascript"})
    given = json.dumps([rows, list(rows[0]), options])
    return site.page(
        f"""<!doctype html><div id=app style="width:1000px;height:600px"></div>
        <script>var [rows, names, options] = {given}</script><script src={script}></script>"""
    )
