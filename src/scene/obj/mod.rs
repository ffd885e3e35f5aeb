//! Wavefront OBJ files, with their materials and textures. Nothing here calls GL: a
//! [`Model`](super::Model) draws what is read.
//!
//! tobj parses the file in one pass, through a filter that repairs odd lines and records materials and
//! smoothing groups. Its mesh is then split into parts, concave faces are triangulated, and missing normals
//! are computed.

mod attributes;
mod files;
mod inspect;
mod maps;
mod material;
mod mtl;
mod names;
mod origin;
mod parse;
mod parts;
mod report;
mod save;
mod smoothing;
mod text;
mod traced;

use std::{collections::HashSet, fmt, ops::Range, path::Path, sync::Arc};

use files::Files;
use glam::{Mat4, Vec3};
pub use material::{Material, TextureMap};
pub use report::ObjError;
use report::Warnings;
pub use save::save;

use crate::cg::{Bounds, Mesh, Progress};

/// The largest file that is read, be it a model, a material library or an image.
pub const MOST_BYTES: u64 = 512 << 20;
/// The most triangles, line segments and points in a model, all together.
pub const MOST_ELEMENTS: usize = 10_000_000;
/// The most corners of one face.
pub const MOST_CORNERS: usize = 10_000;

/// What an OBJ file and the files that it names hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obj {
    /// The geometry, gathered by material.
    pub parts: Vec<Part>,
    /// How many positions the file lists.
    pub positions: usize,
    /// The box round all parts.
    pub bounds: Bounds,
    /// How far the furthest vertex lies from the middle of that box.
    pub radius: f32,
    /// The point of the file that is the origin of the parts. It is zero, except for a model in map coordinates.
    pub origin: Vec3,
    /// What was missing or left out, such as a texture, each with its file and line.
    pub warnings: Vec<String>,
}

/// The faces, the lines or the points that have one material.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Part {
    /// How it looks.
    pub material: Arc<Material>,
    /// Its vertices and faces. Those of lines and points may have a normal of zero.
    pub mesh: Mesh,
    /// A colour for each vertex, or none at all.
    pub colors: Vec<Vec3>,
    /// Line segments between the vertices.
    pub lines: Vec<[usize; 2]>,
    /// Vertices that are drawn as points.
    pub points: Vec<usize>,
    /// The corners of each concave face in the file, and the faces of the mesh that fill it, in rising order.
    pub(super) concave: Vec<(Vec<usize>, Range<usize>)>,
}

impl From<Mesh> for Part {
    /// The mesh in the default material.
    fn from(mesh: Mesh) -> Self {
        Self { mesh, ..Self::default() }
    }
}

impl Obj {
    /// Reads a file, with the materials and textures that it names.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, ObjError> {
        Self::read_reporting(path, &Progress::default())
    }

    /// Reads a file as [`read`](Self::read) does, and reports how far it has come.
    pub fn read_reporting(path: impl AsRef<Path>, progress: &Progress) -> Result<Self, ObjError> {
        Self::parse(Files::Disk, path.as_ref(), progress)
    }

    /// Reads the file called `name` among `files`, which are names with their contents.
    pub fn from_memory(name: &str, files: &[(&str, &[u8])]) -> Result<Self, ObjError> {
        Self::parse(Files::Memory(files), name.as_ref(), &Progress::default())
    }

    fn parse(files: Files, path: &Path, progress: &Progress) -> Result<Self, ObjError> {
        let mut warnings = Warnings::default();
        let (text, encoding) = files.read_text(path)?;
        let parsed = parse::parse(path, text, &mut warnings, progress)?;
        let materials = mtl::materials(files, path, (&parsed, encoding), &mut warnings)?;
        let (positions, last_line) = (parsed.positions, parsed.last_line);
        let origin = parsed.far.origin(parsed.drawn_positions());
        let parts = parts::build(parsed, &materials, origin, progress);
        if parts.is_empty() {
            let cause = "the file ends with no geometry: all of it uses positions that are not finite";
            return Err(ObjError::at(path, last_line, cause));
        }

        let points = || parts.iter().flat_map(|part| &part.mesh.vertices).map(|vertex| vertex.position);
        let bounds = Bounds::of(points());
        let from_center = |point: Vec3| point.as_dvec3().distance_squared(bounds.center().as_dvec3());
        let radius = points().map(from_center).fold(0.0, f64::max).sqrt() as f32;
        let precision = origin::warning(origin, bounds).map(|cause| ObjError::new(path, cause).to_string());
        let warnings = precision.into_iter().chain(warnings.finish()).collect();
        Ok(Self { parts, positions, bounds, radius, origin, warnings })
    }

    /// All faces as one mesh, without materials, lines or points.
    pub fn mesh(&self) -> Mesh {
        let meshes = self.parts.iter().map(|part| &part.mesh).filter(|mesh| !mesh.faces.is_empty());
        meshes.cloned().reduce(Mesh::joined).unwrap_or_default()
    }

    /// The same with concave faces whole, as the file has them. It suits Catmull–Clark, but not drawing.
    pub fn polygons(&self) -> Mesh {
        let whole = |Part { mesh, concave, .. }: &Part| {
            let (mut faces, mut next) = (Vec::new(), 0);
            for (outline, filling) in concave {
                faces.extend(mesh.faces[next..filling.start].iter().chain([outline]).cloned());
                next = filling.end;
            }
            faces.extend_from_slice(&mesh.faces[next..]);
            Mesh { vertices: mesh.vertices.clone(), faces }
        };
        let with_faces = self.parts.iter().filter(|part| !part.mesh.faces.is_empty());
        with_faces.map(whole).reduce(Mesh::joined).unwrap_or_default()
    }

    /// The move and the scaling that make the model just fit into the ball of radius 1 about the origin.
    pub fn fit(&self) -> Mat4 {
        let scale = Some(self.radius.recip()).filter(|scale| scale.is_normal()).unwrap_or(1.0);
        Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-self.bounds.center())
    }

    /// How many triangles the faces make.
    pub fn triangle_count(&self) -> usize {
        self.parts.iter().flat_map(|part| &part.mesh.faces).map(|face| face.len() - 2).sum()
    }
}

impl fmt::Display for Obj {
    /// What the model has, and how many of each: `8 positions, 12 triangles, 1 material`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let sum = |count: fn(&Part) -> usize| self.parts.iter().map(count).sum();
        let materials = || self.parts.iter().map(|part| &part.material).filter(|it| !it.name.is_empty());
        let images = materials().filter_map(|material| Some(Arc::as_ptr(&material.texture.as_ref()?.image)));
        let counts = [
            (self.positions, "position"),
            (self.triangle_count(), "triangle"),
            (sum(|part| part.lines.len()), "line"),
            (sum(|part| part.points.len()), "point"),
            (materials().map(Arc::as_ptr).collect::<HashSet<_>>().len(), "material"),
            (images.collect::<HashSet<_>>().len(), "texture"),
        ];
        let words = |(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        out.write_str(&Vec::from_iter(counts.into_iter().filter(|it| it.0 > 0).map(words)).join(", "))
    }
}
