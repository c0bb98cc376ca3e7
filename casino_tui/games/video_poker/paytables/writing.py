"""A pay table as text that reads back as the same table."""

from msgspec.json import encode

from casino_tui.games.video_poker.state.paytable import COINS, Pays, PayTable


def as_text(table: PayTable) -> str:
    """For a player to change: the hands as a machine names them, and no name."""
    width = max(len(row.line.label) for row in table.rows) + 2
    lines = []
    for row in table.rows:
        label, pays = f"{row.line.label}: ", _shortest(row.pays)
        lines.append(label.ljust(width if len(pays) == 1 else 0) + " ".join(map(str, pays)))
    return "\n".join([*lines, "", f"wild = {table.wild}"])


def as_toml(table: PayTable) -> str:
    lines = [f"name = {encode(table.name).decode()}", f'wild = "{table.wild}"', "", "[pays]"]
    for row in table.rows:
        pays = _shortest(row.pays)
        lines.append(f"{row.line.key} = {pays[0] if len(pays) == 1 else pays}")
    return "\n".join([*lines, ""])


def _shortest(pays: Pays) -> list[int]:
    """The pay per coin, if every bet pays at that rate."""
    return [pays[0]] if pays == tuple(pays[0] * bet for bet in COINS) else list(pays)
