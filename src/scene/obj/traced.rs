//! A model's materials as the path tracer takes them.

use std::{collections::HashMap, sync::Arc};

use glam::{Mat4, Vec3};
use image::RgbaImage;

use super::{Material, Obj};
use crate::{
    cg::{
        brdf::BlinnPhong,
        texture::Texels,
        trace::{Edge, Map, Shapes, Substance},
    },
    scene::texture,
};

/// Larger images are shrunk, for each texel takes 16 bytes here.
const LARGEST_TEXTURE: u32 = 4096;

/// The light that a screen gives for a colour. With it, a traced model has the colours that GL shows.
fn linear(color: Vec3) -> Vec3 {
    color.max(Vec3::ZERO).powf(2.2)
}

fn texels(image: &RgbaImage) -> Texels {
    let shown = Texels::from(&texture::shrunk(image.clone(), LARGEST_TEXTURE));
    Texels::from_fn(shown.size(), |uv| linear(shown.nearest(uv).truncate()).extend(shown.nearest(uv).w))
}

/// The material's BRDF, limited so that no more light leaves than arrives, whatever the file says.
fn brdf(material: &Material, diffuse: Vec3) -> BlinnPhong {
    let specular = linear(material.specular).min(Vec3::splat(0.2));
    BlinnPhong { diffuse: diffuse.min(Vec3::ONE) * (1.0 - specular), specular, exponent: material.shininess }
}

impl Obj {
    /// Adds the faces, under a matrix, to the shapes of a path tracer's world.
    pub fn add_to(&self, shapes: &mut Shapes<Substance>, matrix: Mat4) {
        let mut images = HashMap::new();
        for part in self.parts.iter().filter(|part| !part.mesh.faces.is_empty()) {
            let (material, mut mesh) = (&*part.material, part.mesh.clone().transformed(matrix));
            let diffuse = if part.colors.is_empty() { linear(material.diffuse) } else { Vec3::ONE };
            let mut substance =
                Substance::rough(brdf(material, diffuse)).glowing(material.emission.max(Vec3::ZERO));
            substance.has_holes = material.opacity < 1.0;
            if let Some(map) = &material.texture {
                let (texels, has_holes) = images.entry(Arc::as_ptr(&map.image)).or_insert_with(|| {
                    (Arc::new(texels(&map.image)), map.image.pixels().any(|pixel| pixel[3] < 255))
                });
                let edge = if map.clamped { Edge::Clamp } else { Edge::Repeat };
                substance.map = Some(Map { texels: texels.clone(), bilinear: true, edges: [edge; 2] });
                substance.has_holes |= *has_holes;
                mesh.vertices.iter_mut().for_each(|vertex| vertex.uv = vertex.uv * map.scale + map.offset);
            }
            let color =
                |index| part.colors.get(index).map_or(Vec3::ONE, |&color| linear(color).min(Vec3::ONE));
            let colors = (0..mesh.vertices.len()).map(|index| color(index).extend(material.opacity));
            shapes.colored_mesh(mesh, colors, substance);
        }
    }
}
