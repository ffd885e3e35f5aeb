//! The table of matrices and materials that a batch's vertices point into.

use glam::{Mat4, Vec4};

use crate::{
    shader::{ObjectLayout, TABLE_WIDTH, Variation},
    state::{Attributes, normal_matrix},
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

    /// Makes these matrices and the current materials the row of the vertices that follow.
    #[inline]
    pub fn push(
        &mut self,
        layout: &ObjectLayout,
        [projection, modelview]: [&Mat4; 2],
        attributes: &Attributes,
        vertices: usize,
    ) {
        let mut row = [Vec4::ZERO; ObjectLayout::LARGEST];
        let columns = |matrix: &Mat4| [matrix.x_axis, matrix.y_axis, matrix.z_axis, matrix.w_axis];
        let to_clip = if layout.on_screen { Mat4::IDENTITY } else { projection * modelview };
        row[..4].copy_from_slice(&columns(&to_clip));
        if let Some(at) = layout.projection_at {
            row[at..at + 4].copy_from_slice(&columns(projection));
        }
        if let Some(at) = layout.modelview_at {
            row[at..at + 4].copy_from_slice(&columns(modelview));
        }
        if let Some(at) = layout.normal_matrix_at {
            let matrix = normal_matrix(modelview, layout.rescales && attributes.transform.rescale_normal);
            row[at..at + 3]
                .copy_from_slice(&[matrix.x_axis, matrix.y_axis, matrix.z_axis].map(|axis| axis.extend(0.0)));
        }
        for (side, material) in attributes.lighting.materials[..layout.sides].iter().enumerate() {
            let specular = material.specular.0.with_w(material.shininess);
            self.variation.highlights |= specular.truncate() != glam::Vec3::ZERO;
            row[layout.material_at + 4 * side..][..4].copy_from_slice(&[
                material.emission.0,
                material.ambient.0,
                material.diffuse.0,
                specular,
            ]);
        }
        if layout.specular_alphas {
            let [front, back] =
                attributes.lighting.materials.each_ref().map(|material| material.specular.0.w);
            row[layout.size() - 1] = Vec4::new(front, back, 0.0, 0.0);
        }
        self.store(&row[..layout.size()], layout.material_at, vertices);
    }

    #[inline]
    fn store(&mut self, row: &[Vec4], material_at: usize, vertices: usize) {
        if vertices == 0 {
            self.entries.clear();
            (self.variation.many_matrices, self.variation.many_materials) = (false, false);
        } else {
            let newest = &mut self.entries[self.newest.0..];
            let new_matrices = newest[..material_at] != row[..material_at];
            let new_materials = newest[material_at..] != row[material_at..];
            self.variation.many_matrices |= new_matrices;
            self.variation.many_materials |= new_materials;
            if !(new_matrices || new_materials) || vertices == self.vertices_before {
                return newest.copy_from_slice(row);
            }
        }
        if self.entries.len() % TABLE_WIDTH + row.len() > TABLE_WIDTH {
            self.entries.resize(self.entries.len().next_multiple_of(TABLE_WIDTH), Vec4::ZERO);
        }
        self.newest = (self.entries.len(), self.entries.len() as i32 as f32);
        self.vertices_before = vertices;
        self.entries.extend_from_slice(row);
    }
}
