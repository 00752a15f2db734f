"""Where a declaration is written."""

from cdp_repl.devtools.css.declarations import Declaration, Origin
from cdp_repl.devtools.sources import Place, SourceMaps
from cdp_repl.devtools.sources.place import file_name
from cdp_repl.wire.connection import Json

_ORIGINS = {Origin.BROWSER: "(browser)", Origin.USER: "(user style)"}


def place_of(declaration: Declaration, sheets: dict[str, Json], maps: SourceMaps) -> str | None:
    """Its original `file:line`; in brackets, what made it, if it is in no file."""
    block = declaration.block
    if not (sheet := sheets.get(block.style.get("styleSheetId", ""))):
        is_rule = block.specificity or block.is_inactive
        return _ORIGINS.get(block.tier.origin, "(script)" if is_rule else None)
    if not declaration.start:
        return "(script)"
    url, (line, column) = sheet["sourceURL"], declaration.start
    if sheet["isInline"] and sheet["isMutable"]:  # Chrome has written its text anew
        return f"{file_name(url)} (changed by a script)"
    if map_url := sheet.get("sourceMapURL"):
        place = maps.place(url or maps.owner.url, line, column, map_url)
        if place.source:
            return str(place)
    if not url or (sheet["isConstructed"] and not sheet.get("hasSourceURL")):
        return "(script)"
    offset = 0 if sheet.get("hasSourceURL") else int(sheet["startLine"])
    return str(Place(url, offset + line + 1, column + 1))
