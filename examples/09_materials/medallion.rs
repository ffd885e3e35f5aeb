//! The sample on the light stage, and the pictures that are made of it.

use std::f32::consts::PI;

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        brdf::Ward,
        light_stage::{LightStage, Patterns},
    },
};
use rayon::prelude::*;

/// The camera's pixels along each side.
const SIDE: usize = 96;

/// A pixel's diffuse colour, its specular colour and its roughness.
const GLAZE: (Vec3, Vec3, f32) = (vec3(0.01, 0.2, 0.25), Vec3::splat(0.08), 0.13);
const ENAMEL: (Vec3, Vec3, f32) = (vec3(0.02, 0.03, 0.16), Vec3::splat(0.06), 0.3);
const IVORY: (Vec3, Vec3, f32) = (vec3(0.75, 0.68, 0.55), Vec3::splat(0.2), 0.42);
const GOLD: (Vec3, Vec3, f32) = (vec3(0.3, 0.16, 0.02), vec3(0.7, 0.46, 0.15), 0.22);

/// A rosette in four materials, whose edges blend over one pixel.
fn known(pixel: usize) -> Ward {
    let at = (vec2((pixel % SIDE) as f32, (pixel / SIDE) as f32) + 0.5) * 2.0 / SIDE as f32 - 1.0;
    let (radius, petals) = (at.length(), (4.0 * at.to_angle()).cos().abs());
    let (outer, inner) = (radius - 0.52 - 0.2 * petals, radius - 0.36 + 0.12 * petals);
    // Each layer covers where its distance is negative.
    let layers = [
        (GLAZE, outer),
        (IVORY, inner),
        (GOLD, (outer.abs() - 0.03).min(radius - 0.1).min((radius - 0.86).abs() - 0.025)),
    ];
    let (diffuse, specular, alpha) = layers.into_iter().fold(ENAMEL, |below, (layer, distance)| {
        let cover = (0.5 - distance * SIDE as f32 / 3.0).clamp(0.0, 1.0);
        (below.0.lerp(layer.0, cover), below.1.lerp(layer.1, cover), below.2 + (layer.2 - below.2) * cover)
    });
    Ward { diffuse, specular, alpha: Vec2::splat(alpha) }
}

/// What is known of a pixel after a measurement.
pub struct Pixel {
    pub photographs: Vec<Vec3>,
    pub responses: Vec<Vec3>,
    pub material: Ward,
}

/// The truth, or with patterns, what the stage finds. It is given up if it is no longer wanted.
pub fn measure(
    stage: &LightStage,
    patterns: Option<Patterns>,
    noise: f32,
    progress: &Progress,
) -> Vec<Pixel> {
    let pixel = |index: usize| {
        let responses = stage.responses(&known(index));
        let Some(patterns) = patterns else {
            return Pixel { photographs: Vec::new(), responses, material: known(index) };
        };
        let photographs = stage.photograph(&responses, patterns, noise, index as u64);
        let responses = stage.separate(&photographs, patterns);
        Pixel { material: stage.recover(&responses), photographs, responses }
    };
    (0..SIDE * SIDE).into_par_iter().filter(|_| !progress.should_stop()).map(pixel).collect()
}

/// The root of the mean square of the responses' errors.
pub fn noise(found: &[Pixel], truth: &[Pixel]) -> f32 {
    let pairs =
        found.iter().zip(truth).flat_map(|(found, truth)| found.responses.iter().zip(&truth.responses));
    let squares: f64 = pairs.map(|(found, truth)| f64::from(found.distance_squared(*truth))).sum();
    (squares / (3 * truth.len() * truth[0].responses.len()) as f64).sqrt() as f32
}

/// A response as a colour, with white for a white matte surface under a lamp overhead.
pub fn exposed(response: Vec3) -> Vec4 {
    (PI * response).max(Vec3::ZERO).powf(1.0 / 2.2).extend(1.0)
}

/// Binds a 2D texture, and fills it with a colour for each pixel.
pub fn upload(gl: &mut Gl, texture: u32, pixels: &[Pixel], color: impl Fn(&Pixel) -> Vec4) {
    const TARGET: TextureTarget = TextureTarget::Texture2D;
    let bytes = pixels.iter().flat_map(|pixel| (255.0 * color(pixel)).round().as_u8vec4().to_array());
    let bytes = Vec::from_iter(bytes);
    gl.bind_texture(TARGET, texture);
    gl.tex_parameter(TARGET, TexParam::MinFilter, Filter::Linear);
    gl.tex_image_2d(
        TARGET,
        0,
        InternalFormat::Rgba,
        Pixels::new([SIDE as i32; 2], PixelFormat::Rgba, &bytes),
    );
}

/// Draws the bound texture on the unit disc in the plane z = 0.
pub fn draw(gl: &mut Gl) {
    gl.enable(Capability::Texture2D);
    gl.color(Vec3::ONE);
    gl.begin(Primitive::TriangleFan);
    for rim in (0..64).map(|step| Vec2::from_angle(PI * step as f32 / 32.0)) {
        gl.tex_coord(0.5 + 0.49 * rim);
        gl.vertex(rim);
    }
    gl.end();
    gl.disable(Capability::Texture2D);
}
