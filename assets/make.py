"""Writes the generated models and textures beside this file. It needs only Python's standard library."""

import colorsys
import random
import struct
import zlib
from math import cos, dist, hypot, pi, sin, tau
from pathlib import Path

HERE = Path(__file__).parent


def write_png(name, side, color):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    def row(y):
        return b"\0" + bytes(min(255, round(255 * channel)) for x in range(side) for channel in color(x, y))

    header = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    pixels = zlib.compress(b"".join(map(row, range(side))), 9)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    (HERE / name).write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)


def noise(*key):
    return random.Random(str(key)).random()


def planks(x, y):
    """The side of a crate: upright boards behind a brace and a frame."""
    rim, slant = min(x, y, 255 - x, 255 - y), (x + y - 255) / 2**0.5
    if rim < 30:
        level = min(y, 255 - y) < 30
        along, across = (x, y) if level else (y, x)
        edge, board, light = min(29 - rim, rim + 1, 99 if level else min(y, 255 - y) - 30), level, 1.0
    elif abs(slant) < 15:
        along, across, edge, board, light = (x - y) / 2**0.5, slant, 15 - abs(slant), 2, 0.95
    else:
        board, across = divmod(x - 30, 39.2)
        along, edge = y, min(across, 39.2 - across)
        light = (0.7 + 0.14 * noise(board)) * min(1, 0.7 + 0.04 * min(rim - 30, abs(slant) - 15))
    grain = sin(0.9 * across + 2.5 * sin(0.021 * along + 9 * noise(board) + 0.11 * across))
    if any(dist((x, y), (a, b)) < 3.5 for a in (15, 240) for b in (15, 240)):
        return 0.3, 0.3, 0.33
    shade = light * (0.95 + 0.05 * grain) * min(1, 0.55 + 0.22 * edge)
    return 0.93 * shade, 0.69 * shade, 0.42 * shade


def bricks(x, y):
    course, up = divmod(y, 16)
    brick, along = divmod((x + 16 * (course % 2)) % 128, 32)
    return [0.7 if up < 2 or along < 2 else 0.88 + 0.12 * noise(course, brick)] * 3


class Obj:
    def __init__(self):
        self.lines, self.positions, self.uvs = ["mtllib materials.mtl"], {}, {}

    def index(self, table, keyword, numbers):
        text = " ".join(f"{round(number, 3) + 0:g}" for number in numbers)
        if text not in table:
            table[text] = len(table) + 1
            self.lines.append(f"{keyword} {text}")
        return table[text]

    def style(self, material, smooth=False):
        self.lines += [f"usemtl {material}", f"s {1 if smooth else 'off'}"]

    def add(self, points, uvs=None, keyword="f"):
        corners = [str(self.index(self.positions, "v", point)) for point in points]
        if keyword == "f":
            once = [at for at in range(len(corners)) if corners[at] != corners[at - 1]]
            corners = [corners[at] + (f"/{self.index(self.uvs, 'vt', uvs[at])}" if uvs else "") for at in once]
        self.lines.append(" ".join([keyword, *corners]))

    def lathe(self, profile, slices, center=(0, 0), textured=False):
        """Turns (radius, height) pairs, from the bottom up, about an upright axis."""
        for low, high in zip(profile, profile[1:]):
            for step in range(slices):
                corners = [(step, low), (step + 1, low), (step + 1, high), (step, high)]
                points = [around(at / slices, radius, y, center) for at, (radius, y) in corners]
                self.add(points, textured and [(4 * at / slices, 1.1 * y) for at, (_, y) in corners])

    def walls(self, outline, low, high, scale):
        """Upright faces over an outline of (x, z) pairs. With no scale, each shows a whole texture."""
        for a, b in zip(outline, outline[1:] + outline[:1]):
            u, v = (scale * dist(a, b), scale * (high - low)) if scale else (1, 1)
            points = [(a[0], low, a[1]), (b[0], low, b[1]), (b[0], high, b[1]), (a[0], high, a[1])]
            self.add(points, [(0, 0), (u, 0), (u, v), (0, v)])

    def box(self, x, y, z, width, height, depth):
        outline = rectangle(x, z, width, depth)
        self.walls(outline, y, y + height, None)
        self.add([(a, y + height, b) for a, b in outline], [(0, 0), (1, 0), (1, 1), (0, 1)])

    def write(self, name):
        (HERE / name).write_text("\n".join(self.lines) + "\n")


def around(turn, radius, y, center=(0, 0)):
    return center[0] + radius * sin(tau * turn), y, center[1] + radius * cos(tau * turn)


def rectangle(x, z, width, depth):
    return [(x + a * width / 2, z + b * depth / 2) for a, b in [(-1, 1), (1, 1), (1, -1), (-1, -1)]]


def tower(obj, at):
    def radius(y):
        return 0.72 - 0.09 * (y - 0.7)

    for band in range(5):
        obj.style("red bricks" if band % 2 else "white bricks", smooth=True)
        obj.lathe([(radius(y), y) for y in (0.7 + 0.6 * band, 1.3 + 0.6 * band)], 24, at, textured=True)
    obj.style("iron")
    obj.lathe([(0.45, 3.55), (0.7, 3.72), (0.7, 3.8), (0.36, 3.8), (0.36, 3.95), (0, 3.95)], 12, at)
    for post in range(6):
        obj.lathe([(0.02, 3.95), (0.02, 4.45)], 4, around(post / 6, 0.34, 0, at)[::2])
    for y in (2.05, 3.2):
        obj.box(at[0], y, at[1] + radius(y) - 0.08, 0.16, 0.26, 0.2)
    obj.style("planks")
    obj.box(at[0], 0.7, at[1] + 0.64, 0.32, 0.5, 0.2)
    obj.style("rail")
    for y in (3.94, 4.08):
        obj.add([around(step / 12, 0.67, y, at) for step in range(13)], keyword="l")
    for step in range(12):
        obj.add([around(step / 12, 0.67, y, at) for y in (3.8, 4.08)], keyword="l")
    obj.style("lamp", smooth=True)
    obj.lathe([(0.19 * sin(pi * k / 6), 4.17 - 0.21 * cos(pi * k / 6)) for k in range(7)], 12, at)
    obj.style("glass")
    obj.lathe([(0.34, 3.95), (0.34, 4.45)], 6, at)
    obj.style("roof")
    obj.lathe([(0, 4.45), (0.48, 4.45), (0.22, 4.72), (0.04, 4.85), (0, 5.15)], 12, at)


def cottage(obj, x, z):
    obj.style("white bricks")
    obj.walls(rectangle(x, z, 1.3, 0.95), 0.7, 1.4, 1.1)
    for side in (1, -1):
        gable = [(0.475 * side, 1.4), (-0.475 * side, 1.4), (0, 1.83)]
        obj.add([(x + 0.65 * side, y, z + b) for b, y in gable], [(0, 0.77), (1.045, 0.77), (0.523, 1.243)])
    obj.style("roof")
    for side in (1, -1):
        slope = [(-0.75, 1.32, 0.6), (0.75, 1.32, 0.6), (0.75, 1.86, 0), (-0.75, 1.86, 0)]
        obj.add([(x + a * side, y, z + b * side) for a, y, b in slope])
    obj.style("iron")
    obj.box(x + 0.35, 1.6, z - 0.15, 0.18, 0.45, 0.18)
    obj.style("lamp")
    for a, b in [(-0.15, 0.39), (0.3, 0.39), (0.565, 0)]:
        obj.box(x + a, 0.95, z + b, 0.2, 0.24, 0.2)
    obj.style("planks")
    obj.box(x - 0.1, 0.7, z + 0.95, 0.3, 0.3, 0.3)
    obj.box(x + 0.24, 0.7, z + 0.85, 0.2, 0.2, 0.2)


def island(obj):
    def point(ring, step):
        (radius, y), step = [(2.75, -0.05), (2.4, 0.3), (2.1, 0.62), (1.75, 0.7)][ring], step % 16
        rough = 0 if ring == 3 else noise(ring, step) - 0.5
        return around((step + ring / 2) / 16, radius + 0.45 * rough, y + (0.2 * rough if ring else 0))

    for ring in range(3):
        obj.style("grass" if ring == 2 else "rock")
        for step in range(16):
            obj.add([point(ring, step), point(ring, step + 1), point(ring + 1, step)])
            obj.add([point(ring, step + 1), point(ring + 1, step + 1), point(ring + 1, step)])
    for step in range(16):
        obj.add([point(3, step), point(3, step + 1), (0, 0.7, 0)])
    obj.style("sea")
    obj.lathe([(0, -0.2), (3.3, -0.2), (3.3, 0), (0, 0)], 48)


def lighthouse():
    obj = Obj()
    tower(obj, (-0.6, 0))
    cottage(obj, 0.7, 0)
    island(obj)
    obj.write("lighthouse.obj")


def knot():
    rings, sides = 120, 10

    def path(t):
        return sin(t) + 2 * sin(2 * t), cos(t) - 2 * cos(2 * t), -sin(3 * t)

    def unit(vector):
        return [number / hypot(*vector) for number in vector]

    def cross(a, b):
        return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]

    def corner(ring, side):
        t, angle = tau * (ring % rings) / rings, tau * (side % sides) / sides
        ahead = unit([b - a for a, b in zip(path(t - 1e-3), path(t + 1e-3))])
        right = unit(cross(ahead, (0, 0, 1)))
        offsets = [0.5 * (cos(angle) * a + sin(angle) * b) for a, b in zip(right, cross(ahead, right))]
        return *(a + b for a, b in zip(path(t), offsets)), *colorsys.hsv_to_rgb(t / tau, 0.58, 0.96)

    obj = Obj()
    obj.style("enamel", smooth=True)
    for ring in range(rings):
        for side in range(sides):
            obj.add([corner(ring + a, side + b) for a, b in [(0, 0), (0, 1), (1, 1), (1, 0)]])
    obj.write("knot.obj")


write_png("planks.png", 256, planks)
write_png("bricks.png", 128, bricks)
lighthouse()
knot()
