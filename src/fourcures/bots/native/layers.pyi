from typing_extensions import Buffer

def log_odds(
    colors: Buffer, seats: Buffer, table: Buffer, packed: Buffer, sizes: tuple[int, ...]
) -> list[float]: ...
