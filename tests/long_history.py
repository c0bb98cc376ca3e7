"""A long history, made in moments from a short one of any format."""

_ADDED_UP = {"rounds", "wagered", "staked", "returned", "hands", "wins", "score"}
_ADDED_UP |= {"decisions", "mistakes", "followed", "cost"}


def repeat_history(db, times):
    """Copy the finished rounds with their decisions and entries, and scale the totals to match.

    The balances in the ledger's copies no longer follow from each other.
    """
    assert times > 0  # or the copying would never end
    last = db.value("SELECT max(id) FROM rounds")
    finished = f"SELECT id FROM rounds WHERE id <= {last} AND ended_at IS NOT NULL"
    with db.transaction():
        for table, key in (("rounds", "id"), ("decisions", "round"), ("ledger", "round")):
            changes = {"id": "NULL", key: f"{key} + n * {last}"}
            values = ", ".join(changes.get(name, name) for name in _columns(db, table))
            db.run(f"CREATE TEMP TABLE model AS SELECT * FROM {table} WHERE {key} IN ({finished})")
            db.run(f"""
                WITH RECURSIVE copies(n) AS (
                    SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT {times - 1}
                )
                INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN model
            """)
            db.run("DROP TABLE model")
        for (table,) in list(db.rows("SELECT name FROM sqlite_master WHERE name LIKE '%_totals'")):
            for name in _ADDED_UP & set(_columns(db, table)):
                db.run(f"UPDATE {table} SET {name} = {name} * {times}")


def _columns(db, table):
    return [name for (name,) in db.rows("SELECT name FROM pragma_table_info(?)", table)]
