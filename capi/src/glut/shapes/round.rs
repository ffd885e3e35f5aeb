//! Solids of revolution. Their meshes are grids, whose rows are rings.

use std::ops::Range;

use glclassic::cg::Mesh;

use super::{Shape, Style};

/// The corners of a quad's two triangles. The last of each gives a flat one its colour.
pub type Split = [usize; 6];

const ROUND: Split = [1, 2, 0, 0, 2, 3];
const TORUS: Split = [3, 0, 2, 2, 0, 1];

pub fn triangles(mesh: &Mesh, split: Split) -> Vec<usize> {
    mesh.faces.iter().flat_map(|quad| split.map(|corner| quad[corner])).collect()
}

/// The lines of a grid with `width` vertices in each of these rows: first across the rows, and then along
/// them. Either may run backwards, which decides a line's last pixel.
pub fn grid_lines(
    width: usize,
    columns: Range<usize>,
    rows: Range<usize>,
    backwards: [bool; 2],
) -> Vec<usize> {
    let line = |from: usize, step: usize, is_backwards| {
        if is_backwards { [from + step, from] } else { [from, from + step] }
    };
    let across = columns.flat_map(|column| {
        rows.clone().skip(1).flat_map(move |row| line((row - 1) * width + column, width, backwards[0]))
    });
    let along = rows
        .clone()
        .flat_map(|row| (1..width).flat_map(move |column| line(row * width + column - 1, 1, backwards[1])));
    across.chain(along).collect()
}

/// `lids` counts the rows before and after those that a wire shape shows.
fn shape(
    style: Style,
    mesh: Mesh,
    slices: usize,
    split: Split,
    lids: [usize; 2],
    backwards: [bool; 2],
) -> Shape {
    let width = slices.max(3) + 1;
    let indices = match style {
        Style::Solid => triangles(&mesh, split),
        // The last column is the first again.
        Style::Wire => {
            grid_lines(width, 0..width - 1, lids[0]..mesh.vertices.len() / width - lids[1], backwards)
        }
    };
    Shape::new(style, mesh, indices)
}

pub fn sphere(style: Style, radius: f32, [slices, stacks]: [usize; 2]) -> Shape {
    shape(style, Mesh::sphere(radius, slices, stacks), slices, ROUND, [0, 0], [true, true])
}

pub fn cone(style: Style, radius: f32, height: f32, [slices, stacks]: [usize; 2]) -> Shape {
    shape(style, Mesh::cone(radius, height, slices, stacks), slices, ROUND, [2, 0], [false, true])
}

pub fn cylinder(style: Style, radius: f32, height: f32, [slices, stacks]: [usize; 2]) -> Shape {
    shape(style, Mesh::cylinder(radius, height, slices, stacks), slices, ROUND, [2, 2], [false, true])
}

pub fn torus(style: Style, tube: f32, ring: f32, [rings, sides]: [usize; 2]) -> Shape {
    shape(style, Mesh::torus(tube, ring, sides, rings), rings, TORUS, [0, 0], [true, false])
}
