//! Splits tobj's one mesh into a part for each material, shape and set of attributes.

use std::sync::Arc;

use glam::{Vec2, Vec3};
use rustc_hash::FxHashMap;

use super::{
    Material, Part,
    attributes::{NORMAL, UV},
    parse::{Parsed, Run, Shape},
    smoothing::{add_normals, face_normal},
};
use crate::cg::{Progress, Vertex};

/// `materials` has an entry for each of [`Parsed::materials`]. `origin` is subtracted from each position.
pub(super) fn build(
    Parsed { mesh, far, runs, .. }: Parsed,
    materials: &[Arc<Material>],
    origin: Vec3,
    progress: &Progress,
) -> Vec<Part> {
    progress.report(0.8);
    let (mut groups, mut numbers) = (Vec::<Vec<&Run>>::new(), FxHashMap::default());
    for run @ (element, _) in &runs {
        let key = (Arc::as_ptr(&materials[element.material]), element.shape, element.has);
        let number = *numbers.entry(key).or_insert(groups.len());
        groups.resize(numbers.len(), Vec::new());
        groups[number].push(run);
    }
    let (vertices, colors, indices) =
        unpack(mesh, &runs, |stored| (far.decode(stored) - origin.as_dvec3()).as_vec3());
    // Each vertex remembers the last part that copied it, and its index there.
    let (mut copies, mut parts) = (vec![(u32::MAX, 0); vertices.len()], Vec::new());
    for (runs, number) in groups.iter().zip(0..) {
        let material = &materials[runs[0].0.material];
        let (mut part, mut smoothings) = (Part { material: material.clone(), ..Part::default() }, Vec::new());
        let mut copy = |part: &mut Part, index: usize| {
            if copies[index].0 != number {
                copies[index] = (number, part.mesh.vertices.len() as u32);
                part.mesh.vertices.push(vertices[index]);
                part.colors.extend(colors.get(index).map(|color| color.unwrap_or(material.diffuse)));
            }
            copies[index].1 as usize
        };
        for (element, range) in runs {
            let is_gap = |&index: &u32| !vertices[index as usize].position.is_finite();
            for piece in element.finite_pieces(&indices[range.clone()], is_gap) {
                let corners = Vec::from_iter(piece.iter().map(|&index| copy(&mut part, index as usize)));
                match element.shape {
                    Shape::Point => part.points.extend(corners),
                    Shape::Line => part.lines.extend(corners.array_windows()),
                    Shape::Face => add_face(&mut part, corners),
                }
            }
            smoothings.resize(part.mesh.faces.len(), element.smoothing);
        }
        part.mesh.vertices.shrink_to_fit();
        parts.extend((!part.mesh.vertices.is_empty()).then_some((part, smoothings)));
    }
    drop((vertices, colors, indices, copies));
    progress.report(0.9);
    add_normals(&mut parts);
    parts.into_iter().map(|(part, _)| part).collect()
}

/// The vertices, colours and indices of the whole model. tobj numbers the vertices in order of use, and stores
/// normals and texture coordinates only for those that have them. The runs tell which those are.
fn unpack(
    mesh: tobj::Mesh,
    runs: &[Run],
    decode: impl Fn([f32; 3]) -> Vec3,
) -> (Vec<Vertex>, Vec<Option<Vec3>>, Vec<u32>) {
    let positions = mesh.positions.as_chunks().0;
    let mut uvs = mesh.texcoords.as_chunks().0.iter().map(|&uv| Vec2::from(uv));
    let mut normals = mesh.normals.as_chunks().0.iter().map(|&normal| Vec3::from(normal));
    let mut vertices = Vec::with_capacity(positions.len());
    for (element, range) in runs {
        let end = mesh.indices[range.clone()].iter().max().map_or(0, |&last| last as usize + 1);
        for &position in positions.get(vertices.len()..end).unwrap_or_default() {
            let position = decode(position);
            let normal = element.has[NORMAL].then(|| normals.next()).flatten().unwrap_or(Vec3::ZERO);
            let uv = element.has[UV].then(|| uvs.next()).flatten().unwrap_or(Vec2::ZERO);
            vertices.push(Vertex { position, normal: normal.normalize_or_zero(), uv });
        }
    }
    // Scanners write colours from 0 to 1, or from 0 to 255. A negative one stands for none.
    let white = if mesh.vertex_color.iter().any(|&channel| channel >= 2.0) { 255.0 } else { 1.0 };
    let color = |&color: &[f32; 3]| (color[0] >= 0.0).then(|| Vec3::from(color) / white);
    (vertices, mesh.vertex_color.as_chunks().0.iter().map(color).collect(), mesh.indices)
}

/// Adds a convex face as it is, and a concave one as the triangles that fill its outline.
fn add_face(Part { mesh, concave, .. }: &mut Part, face: Vec<usize>) {
    let normal = (face.len() > 3).then(|| face_normal(mesh, &face)).filter(|&normal| normal != Vec3::ZERO);
    let Some(normal) = normal else { return mesh.faces.push(face) };
    let at = |corner: usize| mesh.vertices[face[corner % face.len()]].position;
    let turns_left = |corner| {
        let (before, after) = (at(corner + 1) - at(corner), at(corner + 2) - at(corner + 1));
        // A corner that is given twice hides which way the outline turns, unless a triangle is left.
        let is_hidden = before == Vec3::ZERO && face.len() > 4;
        !is_hidden && before.cross(after).dot(normal) >= -1e-6 * before.length() * after.length()
    };
    if (0..face.len()).all(turns_left) {
        return mesh.faces.push(face);
    }

    let across = normal.any_orthonormal_vector();
    let flat = |corner| [across, normal.cross(across)].map(|axis| axis.as_dvec3().dot(at(corner).as_dvec3()));
    let mut corners = Vec::<usize>::new();
    earcut::Earcut::new().earcut((0..face.len()).map(flat), &[], &mut corners);
    for &[a, b, c] in corners.as_chunks().0 {
        let triangle = vec![face[a], face[b], face[c]];
        let is_turned = face_normal(mesh, &triangle).dot(normal) < 0.0;
        mesh.faces.push(if is_turned { vec![face[a], face[c], face[b]] } else { triangle });
    }
    concave.push((face, mesh.faces.len() - corners.len() / 3..mesh.faces.len()));
}
