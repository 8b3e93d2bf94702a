"""A type's layouts side by side."""

from devcheck.model.findings import Cell, Row, Table
from devcheck.report.terminal import visible, width


def render_table(table: Table) -> list[str]:
    """A heading line, then a line for each member. The title is the caller's to show."""
    columns = [["member", *(visible(row.member) for row in table.rows)]]
    for index, target in enumerate(table.targets):
        columns.append([visible(target), *_cells([row.cells[index] for row in table.rows])])
    padded = [_padded(column) for column in columns]
    marks = ["", *map(_mark, table.rows)]
    return ["   ".join(parts).rstrip() for parts in zip(*padded, marks, strict=True)]


def _cells(cells: list[Cell | None]) -> list[str]:
    digits = max((len(cell.offset) for cell in cells if cell), default=1)
    return [
        f"{cell.offset:>{digits}}  {visible(cell.content)}" if cell else f"{'-':>{digits}}  absent"
        for cell in cells
    ]


def _padded(column: list[str]) -> list[str]:
    widest = max(map(width, column))
    return [text + " " * (widest - width(text)) for text in column]


def _mark(row: Row) -> str:
    if not row.mark:
        return ""
    at = row.mark_location
    return visible(f"<- {row.mark} ({at.path}:{at.line})" if at else f"<- {row.mark}")
