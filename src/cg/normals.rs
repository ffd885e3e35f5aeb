//! Normals for a mesh that comes without them.

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::{Mesh, Vertex, corners};

/// How much a face counts in the normal of one of its corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weighting {
    /// All faces count alike.
    Equal,
    /// By its area, so that slivers hardly count.
    Area,
    /// By its angle at the corner, so that splitting a face changes nothing.
    Angle,
}

impl Mesh {
    /// The mesh with each normal made from the faces that meet there: Σ wᵢ·nᵢ, normalised.
    ///
    /// Vertices at the very same position count as one, so seams do not show. A vertex keeps its normal if
    /// the faces give it none.
    pub fn smoothed(mut self, weighting: Weighting) -> Self {
        let mut sums = FxHashMap::<_, Vec3>::default();
        for face in &self.faces {
            let area = self.area_vector(face);
            // A quad at a sphere's pole is a triangle with one corner given twice.
            let mut corners: Vec<_> = face.iter().map(|&index| self.vertices[index].position).collect();
            corners.dedup();
            if corners.first() == corners.last() {
                corners.pop();
            }
            for (index, &corner) in corners.iter().enumerate() {
                let edge =
                    |step: usize| (corners[(index + step) % corners.len()] - corner).normalize_or_zero();
                let weight = match weighting {
                    Weighting::Equal => 1.0,
                    Weighting::Area => area.length(),
                    Weighting::Angle => edge(1).dot(edge(corners.len() - 1)).clamp(-1.0, 1.0).acos(),
                };
                *sums.entry(corners::key(corner)).or_default() += weight * area.normalize_or_zero();
            }
        }
        for vertex in &mut self.vertices {
            let sum = sums.get(&corners::key(vertex.position)).copied().unwrap_or_default();
            vertex.normal = sum.normalize_or(vertex.normal);
        }
        self
    }

    /// The mesh with corners of its own for each face, all with the face's normal.
    pub fn faceted(&self) -> Self {
        let mut mesh = Self::default();
        for face in &self.faces {
            let (first, normal) = (mesh.vertices.len(), self.area_vector(face).normalize_or_zero());
            mesh.vertices.extend(face.iter().map(|&index| Vertex { normal, ..self.vertices[index] }));
            mesh.faces.push((first..mesh.vertices.len()).collect());
        }
        mesh
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_weighting_gives_its_closed_form_at_the_corner_of_a_box() {
        // A box of 1 × 2 × 3, with the face towards +x split through the corner.
        let mut mesh = Mesh::cube(1.0);
        mesh.vertices.iter_mut().for_each(|vertex| vertex.position *= Vec3::new(1.0, 2.0, 3.0));
        let is_corner = |vertex: &Vertex| vertex.position.min_element() > 0.0;
        let mut face = mesh.faces.remove(0);
        assert_eq!(mesh.vertices[face[0]].normal, Vec3::X);
        let start = face.iter().position(|&index| is_corner(&mesh.vertices[index])).unwrap();
        face.rotate_left(start);
        mesh.faces.extend([vec![face[0], face[1], face[2]], vec![face[0], face[2], face[3]]]);

        for (weighting, sum) in [
            (Weighting::Equal, Vec3::new(2.0, 1.0, 1.0)),
            (Weighting::Area, Vec3::new(6.0, 3.0, 2.0)),
            (Weighting::Angle, Vec3::ONE),
        ] {
            let normal = mesh.clone().smoothed(weighting).vertices[face[0]].normal;
            assert!(normal.abs_diff_eq(sum.normalize(), 1e-5), "{weighting:?}: {normal}");
        }
    }

    #[test]
    fn seams_and_poles_do_not_show() {
        let sphere = Mesh::sphere(1.0, 32, 16).faceted();
        let worst =
            |mesh: &Mesh| mesh.vertices.iter().map(|it| it.normal.distance(it.position)).fold(0.0, f32::max);
        assert!(worst(&sphere) > 0.1);
        for weighting in [Weighting::Equal, Weighting::Area, Weighting::Angle] {
            assert!(worst(&sphere.clone().smoothed(weighting)) < 0.06, "{weighting:?}");
        }
    }
}
