//! Models that stay in GL's memory: a display list for each part, and a texture for each image.

mod bsp;
mod transparent;

use std::{collections::HashMap, path::Path, sync::Arc};

use image::{RgbaImage, imageops};
use transparent::Transparent;

use super::{
    obj::{Material, Obj, ObjError, Part},
    texture,
};
use crate::{consts, limits, prelude::*};

/// The most indices in one call. They make whole lines, triangles and quads.
const MOST_INDICES: usize = limits::DRAW_VERTICES / 12 * 12;

/// A model whose vertices and textures have been handed to GL, so that drawing it costs a few calls.
///
/// ```no_run
/// # use glclassic::{prelude::*, scene::{Model, obj::ObjError}};
/// # fn show(gl: &mut Gl) -> Result<(), ObjError> {
/// let model = Model::load(gl, "house.obj")?;
/// model.draw(gl);
/// # Ok(()) }
/// ```
///
/// Its lists, textures and buffer last until it is [deleted](Self::delete) or [replaced](Self::replace), or the context
/// ends. The default one is empty.
#[derive(Debug, Default)]
pub struct Model {
    batches: Vec<Batch>,
    transparent: Transparent,
    textures: Vec<u32>,
}

/// A part's display list, and the state that it is drawn with.
#[derive(Debug)]
struct Batch {
    list: u32,
    material: Arc<Material>,
    texture: Option<Texture>,
    has_normals: bool,
}

#[derive(Clone, Copy, Debug)]
struct Texture {
    name: u32,
    has_alpha: bool,
}

impl Model {
    /// Reads an OBJ file with its materials and textures, and logs its warnings. [`Obj::read`] and
    /// [`Model::new`] are the two halves of this.
    pub fn load(gl: &mut Gl, path: impl AsRef<Path>) -> Result<Self, ObjError> {
        let obj = Obj::read(path)?;
        obj.warnings.iter().for_each(|warning| log::warn!("{warning}"));
        Ok(Self::new(gl, &obj.parts))
    }

    /// Hands the parts to GL, and leaves its state as it was. No display list may be open.
    pub fn new(gl: &mut Gl, parts: &[Part]) -> Self {
        let mut textures = HashMap::new();
        gl.push_attrib(AttribMask::TEXTURE);
        let batch = |part: &Part| {
            let image = part.material.texture.as_ref().map(|map| &map.image);
            Batch {
                texture: image
                    .map(|image| *textures.entry(Arc::as_ptr(image)).or_insert_with(|| upload(gl, image))),
                list: compile(gl, part),
                material: part.material.clone(),
                has_normals: part.mesh.vertices.iter().any(|vertex| vertex.normal != Vec3::ZERO),
            }
        };
        let batches: Vec<_> = parts.iter().map(batch).collect();
        gl.pop_attrib();
        let transparent = Transparent::new(
            gl,
            parts.iter().enumerate().filter(|&(number, _)| batches[number].is_transparent()),
        );
        let mut textures: Vec<_> = textures.into_values().map(|texture| texture.name).collect();
        textures.sort_unstable();
        Self { batches, transparent, textures }
    }

    /// Frees all that it holds in GL.
    pub fn delete(self, gl: &mut Gl) {
        self.batches.iter().for_each(|batch| gl.delete_lists(batch.list, 1));
        gl.delete_textures(&self.textures[..]);
        self.transparent.delete(gl);
    }

    /// Deletes the model, and makes it anew of these parts.
    pub fn replace(&mut self, gl: &mut Gl, parts: &[Part]) {
        std::mem::take(self).delete(gl);
        *self = Self::new(gl, parts);
    }

    /// Draws it with its materials and textures under the present lights, and leaves all state as it was.
    /// Transparent faces come last, from back to front under the present matrices, so draw what lies behind the
    /// model first.
    #[track_caller]
    pub fn draw(&self, gl: &mut Gl) {
        gl.note_caller();
        gl.with_attribs(AttribMask::ALL, |gl| {
            gl.active_texture(TextureUnit::T0);
            gl.color_material(Face::FrontAndBack, MaterialParam::AmbientAndDiffuse);
            gl.enable(Capability::ColorMaterial);
            gl.light_model(LightModelParam::ColorControl, ColorControl::SeparateSpecularColor);
            gl.tex_env(TexEnvParam::Mode, TexEnvMode::Modulate);
            gl.disable(Capability::Texture2D);
            gl.matrix_mode(MatrixMode::Texture);
            for batch in self.batches.iter().filter(|batch| batch.material.opacity >= 1.0) {
                batch.draw_alpha_tested(gl, 1.0);
            }
            if self.batches.iter().any(Batch::is_transparent) {
                self.draw_transparent(gl);
            }
        });
    }

    fn draw_transparent(&self, gl: &mut Gl) {
        gl.with_attribs(AttribMask::COLOR_BUFFER | AttribMask::DEPTH_BUFFER, |gl| {
            gl.enable(Capability::Blend);
            gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
            gl.depth_mask(false);
            self.transparent.draw(gl, |gl, number, draw| self.batches[number].with_material(gl, draw));
        });
        // Depths are written last, so that no layer can hide another. They let transparent faces cast shadows,
        // and hide what is drawn behind them later. The holes in a leaf get no depth.
        gl.color_mask(false, false, false, false);
        for batch in self.batches.iter().filter(|batch| batch.is_transparent()) {
            batch.draw_alpha_tested(gl, 0.1 * batch.material.opacity);
        }
    }

    /// Sends only its vertices, with their normals, texture coordinates and any colours of their own. The
    /// material, texture and shader are the caller's.
    #[track_caller]
    pub fn draw_geometry(&self, gl: &mut Gl) {
        gl.note_caller();
        gl.with_attribs(AttribMask::CURRENT, |gl| {
            self.batches.iter().for_each(|batch| gl.call_list(batch.list))
        });
    }
}

impl Batch {
    fn has_transparent_texels(&self) -> bool {
        self.texture.is_some_and(|texture| texture.has_alpha)
    }

    fn is_transparent(&self) -> bool {
        self.material.opacity < 1.0 || self.has_transparent_texels()
    }

    /// Draws it without the texels that make its alpha less than `least`.
    fn draw_alpha_tested(&self, gl: &mut Gl, least: f32) {
        self.with_material(gl, &|gl| {
            if self.has_transparent_texels() {
                gl.with_attribs(AttribMask::COLOR_BUFFER, |gl| {
                    gl.enable(Capability::AlphaTest);
                    gl.alpha_func(CompareFunc::GreaterEqual, least);
                    gl.call_list(self.list);
                });
            } else {
                gl.call_list(self.list);
            }
        });
    }

    /// The caller must have made the texture matrix the current one.
    fn with_material(&self, gl: &mut Gl, draw: &dyn Fn(&mut Gl)) {
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            gl.with_matrix(|gl| {
                self.set_material(gl);
                draw(gl);
            })
        });
    }

    fn set_material(&self, gl: &mut Gl) {
        let Material { diffuse, specular, emission, shininess, opacity, ref texture, .. } = *self.material;
        gl.color(diffuse.extend(opacity));
        gl.material(Face::FrontAndBack, MaterialParam::Specular, specular.extend(1.0));
        gl.material(Face::FrontAndBack, MaterialParam::Emission, emission.extend(1.0));
        gl.material(Face::FrontAndBack, MaterialParam::Shininess, shininess);
        if let Some((map, texture)) = texture.as_ref().zip(self.texture) {
            gl.enable(Capability::Texture2D);
            gl.bind_texture(TextureTarget::Texture2D, texture.name);
            let wrap = if map.clamped { Wrap::ClampToEdge } else { Wrap::Repeat };
            gl.tex_parameter(TextureTarget::Texture2D, TexParam::WrapS, wrap);
            gl.tex_parameter(TextureTarget::Texture2D, TexParam::WrapT, wrap);
            gl.translate(map.offset.extend(0.0));
            gl.scale(map.scale.extend(1.0));
        }
        if !self.has_normals {
            gl.disable(Capability::Lighting);
        }
    }
}

fn upload(gl: &mut Gl, image: &RgbaImage) -> Texture {
    let largest = (gl.get(consts::MAX_TEXTURE_SIZE).vec4().x as u32).min(texture::LARGEST_SIDE);
    let (width, height) = (image.width().min(largest), image.height().min(largest));
    let shrunk = ((width, height) != image.dimensions()).then(|| imageops::thumbnail(image, width, height));
    let name = texture::from_image(gl, shrunk.as_ref().unwrap_or(image));
    Texture { name, has_alpha: image.pixels().any(|pixel| pixel[3] < 255) }
}

/// Runs `draw` with all of GL's arrays off and no buffer bound, and then puts the program's back.
fn without_arrays(gl: &mut Gl, draw: impl FnOnce(&mut Gl)) {
    gl.push_client_attrib(ClientAttribMask::VERTEX_ARRAY);
    gl.bind_buffer(BufferTarget::Array, 0);
    gl.bind_buffer(BufferTarget::ElementArray, 0);
    for &unit in TextureUnit::ALL.iter().rev() {
        gl.client_active_texture(unit);
        ClientArray::ALL.iter().for_each(|&array| gl.disable_client_state(array));
    }
    (0..limits::VERTEX_ATTRIBS as u32).for_each(|index| gl.disable_vertex_attrib_array(index));
    draw(gl);
    gl.pop_client_attrib();
}

fn draw_indices(gl: &mut Gl, mode: Primitive, indices: &[u32]) {
    indices.chunks(MOST_INDICES).for_each(|indices| gl.draw_elements(mode, indices));
}

/// Points GL's arrays at the part's vertices.
fn set_arrays(gl: &mut Gl, Part { mesh, colors, material, .. }: &Part) {
    let interleaved = |vertex: &crate::cg::Vertex| {
        let (uv, normal, position) = (vertex.uv, vertex.normal, vertex.position);
        [uv.x, uv.y, normal.x, normal.y, normal.z, position.x, position.y, position.z]
    };
    gl.interleaved_arrays(
        InterleavedFormat::T2fN3fV3f,
        0,
        &Vec::from_iter(mesh.vertices.iter().map(interleaved))[..],
    );
    if !colors.is_empty() {
        let colors: Vec<_> = colors.iter().map(|color| color.extend(material.opacity)).collect();
        gl.color_pointer(4, DataType::Float, 0, &colors[..]);
        gl.enable_client_state(ClientArray::Color);
    }
}

fn compile(gl: &mut Gl, part: &Part) -> u32 {
    fn draw<'a>(gl: &mut Gl, mode: Primitive, indices: impl IntoIterator<Item = &'a usize>) {
        draw_indices(gl, mode, &Vec::from_iter(indices.into_iter().map(|&index| index as u32)));
    }
    let (list, faces) = (gl.gen_lists(1), &part.mesh.faces);
    without_arrays(gl, |gl| {
        set_arrays(gl, part);
        gl.new_list(list, ListMode::Compile);
        // Faces stay whole, so that their outlines have no diagonals.
        draw(gl, Primitive::Triangles, faces.iter().filter(|face| face.len() == 3).flatten());
        draw(gl, Primitive::Quads, faces.iter().filter(|face| face.len() == 4).flatten());
        faces.iter().filter(|face| face.len() > 4).for_each(|face| draw(gl, Primitive::Polygon, face));
        draw(gl, Primitive::Lines, part.lines.as_flattened());
        draw(gl, Primitive::Points, &part.points);
        gl.end_list();
    });
    list
}
