//! The small models of `assets/`, which are part of the program.

use super::obj::Obj;

macro_rules! embedded {
    ($($name:literal),+) => {
        &[$(($name, include_bytes!(concat!("../../assets/", $name)))),+]
    };
}

const FILES: &[(&str, &[u8])] =
    embedded!["cube.obj", "knot.obj", "lighthouse.obj", "materials.mtl", "planks.png", "bricks.png"];

fn read(name: &str) -> Obj {
    Obj::from_memory(name, FILES).expect("the assets are sound")
}

/// A wooden crate with edges of 1.
pub fn cube() -> Obj {
    read("cube.obj")
}

/// A trefoil knot: one closed surface of quads, with vertex colours.
pub fn knot() -> Obj {
    read("knot.obj")
}

/// A lighthouse on a rock, with textures, glass, and lines for its railing.
pub fn lighthouse() -> Obj {
    read("lighthouse.obj")
}
