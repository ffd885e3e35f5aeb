"""What the scripts here share."""
import argparse
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean, median

# Behind the launcher, Mesa offers no legacy GL.
MODERN_ONLY = {"MESA_GL_VERSION_OVERRIDE": "3.3FC", "MESA_GLSL_VERSION_OVERRIDE": "330",
               "MESA_GLES_VERSION_OVERRIDE": "3.0"}


def parse_with_launcher(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, list[str]]:
    """The launcher is all that follows the first `--`. Without a display, the script starts again under Xvfb."""
    words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    args = parser.parse_args(words[:end])
    if not words[end + 1:]:
        parser.error("name a launcher, such as: -- glclassic run --")
    if "DISPLAY" not in os.environ:
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1024x768x24 -noreset", *sys.argv])
    return args, words[end + 1:]


def build(source: Path, folder: str) -> str:
    program = f"{folder}/{source.stem}"
    subprocess.run(["gcc", "-O2", source, "-o", program, "-lglut", "-lGLU", "-lGL", "-lX11", "-lm"], check=True)
    return program


def summary(ratios: list[float], worst: Callable[[list[float]], float] = min) -> str:
    return f"geometric mean {geometric_mean(ratios):.2f}, median {median(ratios):.2f}, worst {worst(ratios):.2f}"
