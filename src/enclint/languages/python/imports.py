"""All that a Python file imports, in whichever block."""

from enclint.syntax import Assign, Imported, Unit, by_start


def imports_of(unit: Unit) -> list[tuple[Assign, Imported]]:
    def search() -> list[tuple[Assign, Imported]]:
        unit.open_word("import", unit)
        statements = (item for block in sorted(unit.blocks, key=by_start) for item in block.statements)
        parts = (part for item in statements if item.kind == "declaration" for part in item.parts)
        return [(part, part.value) for part in parts if isinstance(part, Assign) and isinstance(part.value, Imported)]

    return unit.once("imports", search)
