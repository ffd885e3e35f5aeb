//! The chapter's own textures, each a function of its coordinates.

use std::f32::consts::{PI, TAU};

use glclassic::{
    app::prelude::*,
    cg::texture::{Texels, noise::fractal_sum},
};

/// From 0 at `from` to 1 at `to`, without a kink.
fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Squares whose colours tell where they are, with an arrow up on every other one.
pub fn chart() -> texture::RgbaImage {
    let chart = Texels::from_fn([384, 384], |uv| {
        let (cell, within) = ((8.0 * uv).floor(), (8.0 * uv).fract() - 0.5);
        let hues = [
            palette::BLUE,
            palette::TEAL,
            palette::GREEN,
            palette::YELLOW,
            palette::ORANGE,
            palette::RED,
            palette::PINK,
            palette::PURPLE,
        ];
        let color = hues[(cell.x + (cell.y / 2.0).floor()) as usize % hues.len()];
        if cell.element_sum() % 2.0 == 0.0 {
            return color.lerp(Vec3::ONE, 0.62).extend(1.0);
        }
        let head = ((within.x.abs() + within.y - 0.32) * 0.7).max(0.04 - within.y);
        let shaft = (within.x.abs() - 0.09).max((within.y + 0.1).abs() - 0.2);
        color.powf(1.5).lerp(Vec3::ONE, smoothstep(0.015, -0.015, head.min(shaft))).extend(1.0)
    });
    chart.to_image()
}

/// A tiled floor, with sharp edges and fine lines that are hard to filter.
pub fn tiles(side: u32) -> Texels {
    Texels::from_fn([side, side], |uv| {
        let from_middle = ((2.0 * uv).fract() - 0.5).abs();
        let (diamond, pale) = (from_middle.element_sum(), (2.0 * uv).floor().element_sum() == 1.0);
        let layers = [
            (palette::TEAL, if pale { 1.0 } else { (from_middle.length() - 0.27).abs() - 0.018 }),
            (palette::BLUE * 0.75, if pale { (diamond - 0.27).abs() - 0.03 } else { 1.0 }),
            (if pale { palette::RED } else { palette::YELLOW }, diamond - 0.1),
            (palette::ORANGE, 0.84 - diamond),
        ];
        let ground = if pale { vec3(0.96, 0.93, 0.86) } else { vec3(0.08, 0.13, 0.27) };
        let paint = |under: Vec3, (color, away)| under.lerp(color, smoothstep(0.007, -0.007, away));
        layers.into_iter().fold(ground, paint).extend(1.0)
    })
}

/// Cobbles that repeat: their colours, with their heights in alpha.
pub fn cobbles(side: u32) -> Texels {
    const ACROSS: f32 = 5.0;
    const COLORS: [Vec3; 5] = [
        vec3(0.84, 0.5, 0.34),
        vec3(0.9, 0.76, 0.56),
        vec3(0.42, 0.62, 0.64),
        vec3(0.76, 0.38, 0.32),
        vec3(0.86, 0.62, 0.36),
    ];
    let stone = |cell: Vec2| {
        let index = cell.rem_euclid(Vec2::splat(ACROSS)).dot(vec2(1.0, ACROSS));
        let jitter = (index * index * vec2(0.754_878, 0.569_84)).fract() - 0.5;
        (cell + 0.5 + 0.62 * jitter, COLORS[(index * 2.4 + 1.5 * jitter.x + 1.0) as usize % COLORS.len()])
    };
    Texels::from_fn([side, side], |uv| {
        let at = ACROSS * uv;
        let near: [_; 9] =
            std::array::from_fn(|it| stone(at.floor() + vec2((it % 3) as f32, (it / 3) as f32) - 1.0));
        let (own, color) =
            *near.iter().min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).unwrap_or(&near[4]);
        // A stone ends half way to each neighbour. The product over those sides rounds its corners.
        let inside = |other: Vec2| (own.midpoint(other) - at).dot((other - own).normalize());
        let others = near.iter().filter(|other| other.0 != own);
        let fullness: f32 =
            others.map(|other| (PI / 2.0 * (inside(other.0) / 0.42).clamp(0.0, 1.0)).sin()).product();
        let height = fullness.sqrt() * smoothstep(0.0, 0.5, fullness.sqrt());
        vec3(0.2, 0.18, 0.19).lerp(color, smoothstep(0.12, 0.45, height)).extend(height)
    })
}

/// What is seen in each direction from a tiled terrace between mountains, at dusk.
pub fn dusk(direction: Vec3) -> Vec4 {
    let sun = vec3(0.09, 0.16, -0.983);
    let (up, turn, sunward) = (direction.y, direction.x.atan2(direction.z), direction.dot(sun));
    let glow = vec3(0.93, 0.55, 0.58).lerp(vec3(1.0, 0.72, 0.36), smoothstep(-0.4, 1.0, sunward));
    if up < 0.0 {
        let (floor, far) = (vec2(direction.x, direction.z) / -up, -1.0 / up);
        let waves = (floor * TAU / 1.1).map(f32::sin) / (0.03 * far * far);
        let pale = 0.5 + 0.5 * waves.clamp(Vec2::NEG_ONE, Vec2::ONE).element_product();
        let tile = vec3(0.06, 0.08, 0.17).lerp(vec3(0.56, 0.55, 0.7), pale);
        return tile.lerp(glow.lerp(vec3(0.8, 0.5, 0.6), 0.5), 0.9 * (1.0 + up).powi(11)).extend(1.0);
    }
    let high = vec3(0.36, 0.45, 0.78).lerp(vec3(0.07, 0.14, 0.38), smoothstep(0.3, 0.95, up));
    let mut color = glow.lerp(high, smoothstep(0.02, 0.45, up));
    let clouds = fractal_sum(vec3(1.1 * direction.x, 0.3, 2.0 * direction.z) / (up + 0.22), 3);
    color = color
        .lerp(glow.lerp(Vec3::ONE, 0.45), 0.8 * smoothstep(0.02, 0.5, clouds) * smoothstep(0.08, 0.3, up));
    color += vec3(1.0, 0.8, 0.5) * (0.3 * sunward.max(0.0).powi(60) + smoothstep(0.9982, 0.9996, sunward));
    for (range, height, haze) in [(1.0, 0.13, 0.5), (2.0, 0.075, 0.22)] {
        let peaks = [3.0, 7.0, 16.0, 37.0]
            .map(|count: f32| ((count + range) * turn / 2.0 + range * count).sin().abs() / count);
        let ridge = height * (1.3 - 2.0 * peaks.iter().sum::<f32>());
        color = color.lerp(
            vec3(0.12, 0.1, 0.3).lerp(glow.lerp(vec3(0.9, 0.5, 0.7), 0.6), haze),
            smoothstep(0.004, -0.004, up - ridge),
        );
    }
    color.extend(1.0)
}
