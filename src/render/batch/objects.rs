//! The table of matrices and materials that a batch's vertices point into.

use glam::{Mat4, Vec4};

use crate::{
    backend::TABLE_WIDTH,
    render::shader::{ObjectLayout, Variation},
    state::{Attributes, normal_matrix, normal_scale},
};

#[derive(Debug, Default)]
pub(crate) struct ObjectTable {
    pub entries: Vec<Vec4>,
    pub variation: Variation,
    /// Where the newest row starts, and that number as the float that vertices carry.
    newest: (usize, f32),
    /// How many vertices the batch had when the newest row came. If no more follow, it can be replaced.
    vertices_before: usize,
}

impl ObjectTable {
    #[inline(always)]
    pub fn current(&self) -> f32 {
        self.newest.1
    }

    #[inline]
    pub fn clear(&mut self) {
        self.entries.clear();
        self.variation = Variation::default();
        self.newest = (0, 0.0);
    }

    /// Follows a batch that has dropped vertices, so that those in their place count as using the newest row.
    #[inline]
    pub fn shorten_to(&mut self, vertices: usize) {
        self.vertices_before = self.vertices_before.min(vertices);
    }

    /// Adds a row that leaves positions as they are, for no vertex of the batch, and gives its number.
    pub fn push_identity(&mut self) -> f32 {
        if self.entries.len() % TABLE_WIDTH + 4 > TABLE_WIDTH {
            self.entries.resize(self.entries.len().next_multiple_of(TABLE_WIDTH), Vec4::ZERO);
        }
        self.entries.extend(Vec4::AXES);
        (self.entries.len() - 4) as f32
    }

    /// Makes these matrices, the current materials and the `tail` the row of the vertices that follow.
    #[inline]
    pub fn push(
        &mut self,
        layout: &ObjectLayout,
        [projection, modelview]: [&Mat4; 2],
        (attributes, tail): (&Attributes, &[Vec4]),
        vertices: usize,
    ) {
        if vertices == 0 {
            self.entries.clear();
            (self.variation.many_matrices, self.variation.many_materials) = (false, false);
        }
        let (before, entries) = (self.entries.len(), &mut self.entries);
        if before % TABLE_WIDTH + layout.size() > TABLE_WIDTH {
            entries.resize(before.next_multiple_of(TABLE_WIDTH), Vec4::ZERO);
        }
        let start = entries.len();
        let columns = |matrix: &Mat4| [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis];
        entries.extend_from_slice(&columns(&if layout.on_screen {
            Mat4::IDENTITY
        } else {
            projection * modelview
        }));
        if layout.modelview_at.is_some() {
            entries.extend_from_slice(&columns(modelview));
        }
        if layout.projection_at.is_some() {
            entries.extend_from_slice(&columns(projection));
        }
        if layout.normal_matrix_at.is_some() {
            let matrix = normal_matrix(modelview);
            let scale = normal_scale(&matrix, attributes.transform.rescale_normal);
            entries.extend_from_slice(
                &[matrix.x_axis, matrix.y_axis, matrix.z_axis].map(|axis| axis.extend(scale)),
            );
        }
        let materials = &attributes.lighting.materials;
        for material in &materials[..layout.sides] {
            let specular = material.specular.0.with_w(material.shininess);
            self.variation.highlights |= specular.truncate() != glam::Vec3::ZERO;
            entries.extend_from_slice(&[
                material.emission.0,
                material.ambient.0,
                material.diffuse.0,
                specular,
            ]);
        }
        if layout.specular_alphas {
            entries.push(Vec4::new(materials[0].specular.0.w, materials[1].specular.0.w, 0.0, 0.0));
        }
        if layout.tail > 0 {
            entries.extend_from_slice(tail);
        }

        if vertices > 0 {
            let (old, new) = (
                entries[self.newest.0..before].split_at(layout.material_at),
                entries[start..].split_at(layout.material_at),
            );
            let (new_matrices, new_materials) = (old.0 != new.0, old.1 != new.1);
            self.variation.many_matrices |= new_matrices;
            self.variation.many_materials |= new_materials;
            if !(new_matrices || new_materials) || vertices == self.vertices_before {
                entries.copy_within(start.., self.newest.0);
                return entries.truncate(before);
            }
        }
        self.newest = (start, start as i32 as f32);
        self.vertices_before = vertices;
    }
}
