//! Has tobj read a survey's groups, and turns its flat arrays into parts.

use std::{
    io::{self, BufReader, Read},
    sync::Arc,
    vec,
};

use glam::{Vec2, Vec3};

use super::{
    Material, Part,
    smoothing::{Smoothing, add_normals, face_normal},
    survey::{Group, SURVEY_SHARE, Shape, Survey},
};
use crate::cg::{Mesh, Progress, Vertex};

/// The part of the whole time that lies before tobj has seen the last line.
const READ_SHARE: f32 = 0.7;

/// Hands texts to tobj, reports how far it has come, and frees each text once it is read.
struct Feed<'a> {
    current: io::Cursor<String>,
    rest: vec::IntoIter<String>,
    done: usize,
    total: usize,
    progress: &'a Progress,
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut count = self.current.read(buffer)?;
        while count == 0
            && let Some(next) = self.rest.next()
        {
            self.current = io::Cursor::new(next);
            count = self.current.read(buffer)?;
        }
        self.done += count;
        self.progress
            .report(SURVEY_SHARE + (READ_SHARE - SURVEY_SHARE) * self.done as f32 / self.total as f32);
        if self.progress.should_stop() { Err(io::Error::other("stopped")) } else { Ok(count) }
    }
}

pub(super) fn build(
    Survey { tables, mut groups, .. }: Survey,
    materials: &[Arc<Material>],
    progress: &Progress,
) -> Result<Vec<Part>, tobj::LoadError> {
    let elements = groups.iter_mut().map(|group| std::mem::take(&mut group.text));
    let texts: Vec<_> = tables.into_iter().map(|table| table.text).chain(elements).collect();
    let total = texts.iter().map(String::len).sum();
    let feed = Feed { current: io::Cursor::default(), rest: texts.into_iter(), done: 0, total, progress };
    let options = tobj::LoadOptions { single_index: true, ..Default::default() };
    let (models, _) = tobj::load_obj_buf(&mut BufReader::new(feed), &options, |_| Ok(Default::default()))?;
    progress.report(0.8);

    // Scanners write colours from 0 to 1, or from 0 to 255.
    let is_bytes = models.iter().flat_map(|model| &model.mesh.vertex_color).any(|&channel| channel >= 2.0);
    let white = if is_bytes { 255.0 } else { 1.0 };
    let part = |(model, group): (tobj::Model, Group)| {
        let material = materials[group.kind.material].clone();
        part(&model.mesh, group, material, white)
    };
    let mut parts: Vec<_> = models.into_iter().zip(groups).map(part).collect();
    progress.report(0.9);
    add_normals(&mut parts);
    Ok(parts.into_iter().map(|(part, _)| part).collect())
}

/// The part, and the smoothing of each of its faces.
fn part(arrays: &tobj::Mesh, group: Group, material: Arc<Material>, white: f32) -> (Part, Vec<Smoothing>) {
    let (positions, normals) = (arrays.positions.as_chunks().0, arrays.normals.as_chunks().0);
    let uvs = arrays.texcoords.as_chunks().0;
    let vertex = |(index, &position): (usize, &[f32; 3])| Vertex {
        position: position.into(),
        normal: normals.get(index).map_or(Vec3::ZERO, |&normal| Vec3::from(normal).normalize_or_zero()),
        uv: uvs.get(index).map_or(Vec2::ZERO, |&uv| Vec2::from(uv)),
    };
    let color = |&color: &[f32; 3]| if color[0] < 0.0 { material.diffuse } else { Vec3::from(color) / white };
    let colors = arrays.vertex_color.as_chunks().0.iter().map(color).collect();
    let mesh = Mesh { vertices: positions.iter().enumerate().map(vertex).collect(), faces: Vec::new() };
    let mut part = Part { material, mesh, colors, ..Part::default() };

    let (mut indices, mut smoothings) = (arrays.indices.iter().map(|&index| index as usize), Vec::new());
    for (element, &smoothing) in group.smoothing.iter().enumerate() {
        // tobj gives no counts where all are 3.
        let count = arrays.face_arities.get(element).map_or(3, |&count| count as usize);
        let corners: Vec<_> = indices.by_ref().take(count).collect();
        match group.kind.shape {
            Shape::Point => part.points.extend(corners),
            Shape::Line => part.lines.extend(corners.array_windows()),
            Shape::Face => {
                add_face(&mut part, corners);
                smoothings.resize(part.mesh.faces.len(), smoothing);
            }
        }
    }
    (part, smoothings)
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
