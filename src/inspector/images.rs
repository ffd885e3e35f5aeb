//! Buffers and textures as pictures for egui.

use egui::{Color32, ColorImage, TextureHandle, TextureOptions};

use crate::{
    debug::replay::Plane,
    pixel::Rgba8,
    ui::{palette, widgets::color32, words::tr},
};

/// A picture, and the line that explains its colours.
pub(super) struct Preview {
    pub texture: TextureHandle,
    pub size: [usize; 2],
    pub legend: String,
}

impl Preview {
    pub fn new<T: Copy>(
        context: &egui::Context,
        plane: &Plane<T>,
        legend: String,
        color: impl Fn(T) -> Color32,
    ) -> Self {
        // egui takes no texture that is larger than the host's limit.
        let step =
            plane.size[0].max(plane.size[1]).div_ceil(context.input(|input| input.max_texture_side)).max(1);
        let rows = plane.pixels.chunks_exact(plane.size[0]).rev().step_by(step);
        let pixels = rows.flat_map(|row| row.iter().step_by(step)).map(|&pixel| color(pixel)).collect();
        let image = ColorImage::new(plane.size.map(|side| side.div_ceil(step)), pixels);
        let options =
            TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
        Self { texture: context.load_texture("picture", image, options), size: plane.size, legend }
    }

    pub fn colors(context: &egui::Context, plane: &Plane<Rgba8>, legend: String) -> Self {
        Self::new(context, plane, legend, |[red, green, blue, _]| Color32::from_rgb(red, green, blue))
    }

    /// Perspective crowds depths near 1, so the greys are spread over those that occur.
    pub fn depths(context: &egui::Context, plane: &Plane<f32>) -> Self {
        let drawn = plane.pixels.iter().filter(|&&depth| depth < 1.0);
        let (least, most) =
            drawn.fold((1.0_f32, 0.0_f32), |(least, most), &it| (least.min(it), most.max(it)));
        let legend = match least < 1.0 {
            true => tr!("picture-depth-legend", least = format!("{least:.5}"), most = format!("{most:.5}")),
            false => tr!("picture-depth-empty"),
        };
        let grey = |depth: f32| {
            if depth < 1.0 { 255.0 - 205.0 * (depth - least) / (most - least).max(1e-7) } else { 0.0 }
        };
        Self::new(context, plane, legend, |depth| Color32::from_gray(grey(depth) as u8))
    }

    pub fn stencil(context: &egui::Context, plane: &Plane<u8>) -> Self {
        let legend = tr!("picture-stencil-legend");
        Self::new(context, plane, legend, |value| match value {
            0 => Color32::BLACK,
            _ => color32(palette::series(usize::from(value) - 1)),
        })
    }

    pub fn overdraw(context: &egui::Context, plane: &Plane<u8>) -> Self {
        use palette::*;
        let covered = plane.pixels.iter().filter(|&&count| count > 0).count().max(1);
        let mean = plane.pixels.iter().map(|&count| f64::from(count)).sum::<f64>() / covered as f64;
        let legend = tr!("picture-overdraw-legend", mean = format!("{mean:.2}"));
        let heat = [glam::Vec3::ZERO, 0.6 * BLUE, TEAL, GREEN, YELLOW, ORANGE, RED];
        Self::new(context, plane, legend, |count| color32(heat[usize::from(count).min(heat.len() - 1)]))
    }
}
