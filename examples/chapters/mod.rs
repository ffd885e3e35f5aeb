//! Every chapter, for the `glclassic` command and the tests.

#![allow(
    unreachable_patterns,
    clippy::field_reassign_with_default,
    reason = "a user's copy of a scene sees non-exhaustive types"
)]

#[path = "../16_animation/mod.rs"]
pub mod animation;
#[path = "../06_color_glsl/mod.rs"]
pub mod color_glsl;
#[path = "../07_curves/mod.rs"]
pub mod curves;
#[path = "../13_geometry/mod.rs"]
pub mod geometry;
#[path = "../09_materials/mod.rs"]
pub mod materials;
#[path = "../02_opengl/mod.rs"]
pub mod opengl;
#[path = "../15_path_tracing/mod.rs"]
pub mod path_tracing;
#[path = "../01_raster/mod.rs"]
pub mod raster;
#[path = "../14_ray_tracing/mod.rs"]
pub mod ray_tracing;
#[path = "../11_shading/mod.rs"]
pub mod shading;
#[path = "../12_shadows/mod.rs"]
pub mod shadows;
#[path = "../08_surfaces/mod.rs"]
pub mod surfaces;
#[path = "../10_textures/mod.rs"]
pub mod textures;
#[path = "../03_transforms/mod.rs"]
pub mod transforms;
#[path = "../04_viewing/mod.rs"]
pub mod viewing;
#[path = "../05_visibility/mod.rs"]
pub mod visibility;

/// The course, in order.
pub const CHAPTERS: &[glclassic::app::Chapter] = &[
    raster::CHAPTER,
    opengl::CHAPTER,
    transforms::CHAPTER,
    viewing::CHAPTER,
    visibility::CHAPTER,
    color_glsl::CHAPTER,
    curves::CHAPTER,
    surfaces::CHAPTER,
    materials::CHAPTER,
    textures::CHAPTER,
    shading::CHAPTER,
    shadows::CHAPTER,
    geometry::CHAPTER,
    ray_tracing::CHAPTER,
    path_tracing::CHAPTER,
    animation::CHAPTER,
];
