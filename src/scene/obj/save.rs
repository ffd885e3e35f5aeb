//! Writes a mesh as an OBJ file.

use std::{
    io::{self, Write},
    path::Path,
};

use rustc_hash::FxHashMap;

use super::ObjError;
use crate::{
    cg::{Mesh, Vertex},
    files,
};

/// Writes a mesh with its normals and texture coordinates, so that every number reads back exactly. Vertices
/// at one place share a position, so other programs see the faces as joined.
///
/// The file takes the place of an old one only when it is complete: a failed save leaves that whole.
pub fn save(mesh: &Mesh, path: impl AsRef<Path>) -> Result<(), ObjError> {
    let path = path.as_ref();
    files::write_with(path, |out| write(mesh, out))
        .map_err(|error| ObjError::new(path, format!("cannot save: {error}")))
}

/// Writes each different value once, and gives each vertex the number of its own.
fn table<const N: usize>(
    out: &mut dyn Write,
    keyword: &str,
    mesh: &Mesh,
    value: impl Fn(&Vertex) -> [f32; N],
) -> io::Result<Vec<usize>> {
    let mut numbers = FxHashMap::default();
    let number = |value: [f32; N]| {
        if !value.iter().all(|number| number.is_finite()) {
            return Err(io::Error::other(format!("the mesh has a `{keyword}` that is not finite")));
        }
        // Adding zero turns −0 into 0.
        let (value, next) = (value.map(|number| number + 0.0), numbers.len() + 1);
        let number = *numbers.entry(value.map(f32::to_bits)).or_insert(next);
        if number == next {
            writeln!(out, "{keyword} {}", value.map(|number| number.to_string()).join(" "))?;
        }
        Ok(number)
    };
    mesh.vertices.iter().map(value).map(number).collect()
}

fn write(mesh: &Mesh, out: &mut dyn Write) -> io::Result<()> {
    if mesh.faces.is_empty() {
        return Err(io::Error::other("the mesh has no faces"));
    }
    let positions = table(out, "v", mesh, |vertex| vertex.position.to_array())?;
    let uvs = table(out, "vt", mesh, |vertex| vertex.uv.to_array())?;
    let normals = table(out, "vn", mesh, |vertex| vertex.normal.to_array())?;
    for face in &mesh.faces {
        if face.len() < 3 || face.iter().any(|&index| index >= positions.len()) {
            return Err(io::Error::other("the mesh has a face that is not three or more of its vertices"));
        }
        write!(out, "f")?;
        face.iter().try_for_each(|&at| write!(out, " {}/{}/{}", positions[at], uvs[at], normals[at]))?;
        writeln!(out)?;
    }
    Ok(())
}
