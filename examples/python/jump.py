"""Plots a jump over a wall, through ctypes and the C interface. Usage: jump.py [PATH/TO/libledge_c.so]"""

import ctypes
import ctypes.util
import sys
from ctypes import POINTER, byref, c_bool, c_char_p, c_double, c_int32, c_size_t, c_uint16, c_uint32, c_void_p
from typing import Any

RIGHT, JUMP = 1 << 1, 1 << 4
TILE = 16
LEVEL = [""] * 9 + [" " * 22 + "##"] * 4 + ["#" * 48]


# These follow the structs of <ledge/ledge.h>, member for member.
class Vec2(ctypes.Structure):
    _fields_ = (("x", c_double), ("y", c_double))


class Collider(ctypes.Structure):
    _fields_ = (
        ("box", c_double * 4),
        ("top", c_double * 2),
        ("bottom", c_double * 2),
        ("friction", c_double),
        ("belt", c_double),
        ("surface", c_uint32),
        ("id", c_uint32),
        ("no_wall_jump", c_uint32),
    )


class Tiles(ctypes.Structure):
    _fields_ = (
        ("tile_size", Vec2),
        ("origin", Vec2),
        ("columns", c_uint32),
        ("rows", c_uint32),
        ("cells", POINTER(c_uint16)),
        ("kinds", POINTER(Collider)),
        ("kind_count", c_size_t),
    )


class WorldParts(ctypes.Structure):
    _fields_ = (
        ("colliders", POINTER(Collider)),
        ("collider_count", c_size_t),
        ("lifts", c_void_p),
        ("lift_count", c_size_t),
        ("tiles", POINTER(Tiles)),
    )


class CharacterState(ctypes.Structure):
    _fields_ = (
        ("position", Vec2),
        ("velocity", Vec2),
        ("wind", c_double),
        ("tick", c_uint32),
        ("mode", c_uint32),
        ("facing", c_int32),
        ("air_jumps_used", c_uint32),
        ("dash_ready", c_bool),
        ("crouching", c_bool),
    )


library = ctypes.CDLL(sys.argv[1] if len(sys.argv) > 1 else ctypes.util.find_library("ledge_c") or "libledge_c.so")
library.ledge_last_error.restype = c_char_p
library.ledge_free.restype = None


def call(name: str, *arguments: Any) -> None:
    """Every call returns a status, so one function can turn them all into exceptions."""
    if getattr(library, "ledge_" + name)(*arguments) != 0:
        raise ValueError(library.ledge_last_error().decode())


def create(name: str, *arguments: Any) -> c_void_p:
    handle = c_void_p()
    call(name + "_new", *arguments, byref(handle))
    return handle


def make_world(rows: list[list[str]]) -> c_void_p:
    flat = [cell == "#" for row in rows for cell in row]
    cells = (c_uint16 * len(flat))(*flat)
    solid = Collider(box=(0, 0, TILE, TILE))
    tiles = Tiles(Vec2(TILE, TILE), Vec2(0, 0), len(rows[0]), len(rows), cells, ctypes.pointer(solid), 1)
    return create("world", byref(WorldParts(tiles=ctypes.pointer(tiles))))


def main() -> None:
    picture = [list(row.ljust(len(LEVEL[-1]))) for row in LEVEL]
    world = make_world(picture)
    tuning = create("tuning")
    call("tuning_set", tuning, b"jump_height", c_double(140))
    hero = create("character", Vec2(2 * TILE, (len(LEVEL) - 1) * TILE))

    state = CharacterState()
    for tick in range(270):
        call("character_step", hero, RIGHT | (JUMP if tick > 80 else 0), tuning, world, None, None)
        call("character_get", hero, byref(state))
        picture[int((state.position.y - 1) // TILE)][int(state.position.x // TILE)] = "."
    print("\n".join("".join(row).rstrip() for row in picture))
    print(f"stopped at ({state.position.x:.1f}, {state.position.y:.1f})")

    try:
        call("tuning_set", tuning, b"jump_hieght", c_double(1))
    except ValueError as error:
        print(f"as expected: {error}")
    for handle in (hero, tuning, world):
        library.ledge_free(handle)


main()
