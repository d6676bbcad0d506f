"""Arrays of structs, as the plain arrays that they are made of."""

from gpuprobe.model.plan import Array


def members(array: Array, path: str = "") -> dict[str, Array]:
    """Views of its scalars, without padding, by paths such as ".mass". A plain array's is ""."""
    if not array.dtype.names:
        return {path: array}
    inner = (members(array[name], f"{path}.{name}") for name in array.dtype.names)
    return {name: view for each in inner for name, view in each.items()}


def floats(array: Array) -> dict[str, Array]:
    return {path: view for path, view in members(array).items() if view.dtype.kind == "f"}
