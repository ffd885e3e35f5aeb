//! The state of transformation and rasterisation.

use glam::{Vec3, Vec4};

use super::{Fraction, Rows};
use crate::types::{
    Face, HintMode, MatrixMode, PolygonMode, SpriteOrigin, Value, Variable, Winding,
    limits::{CLIP_PLANES, TEXTURE_UNITS},
};

rows! {
    Transform {
        matrix_mode: MatrixMode = MatrixMode::Modelview => MATRIX_MODE,
        normalize: bool = false => NORMALIZE,
        rescale_normal: bool = false => RESCALE_NORMAL,
        clip_enabled: [bool; CLIP_PLANES] = [false; CLIP_PLANES],
        /// In eye space.
        clip_planes: [Vec4; CLIP_PLANES] = [Vec4::ZERO; CLIP_PLANES],
    }

    VertexProgram {
        sizes_points: bool = false => VERTEX_PROGRAM_POINT_SIZE,
        two_sided: bool = false => VERTEX_PROGRAM_TWO_SIDE,
    }

    Viewport {
        rect: [i32; 4] = [0; 4] => VIEWPORT,
        depth_range: [Fraction; 2] = [Fraction(0.0), Fraction(1.0)] => DEPTH_RANGE,
    }

    Point {
        size: f32 = 1.0 => POINT_SIZE,
        smooth: bool = false => POINT_SMOOTH,
        sprite: bool = false => POINT_SPRITE,
        sprite_origin: SpriteOrigin = SpriteOrigin::UpperLeft => POINT_SPRITE_COORD_ORIGIN,
        /// The units whose coordinates run across a sprite.
        coord_replace: [bool; TEXTURE_UNITS] = [false; TEXTURE_UNITS],
        min_size: f32 = 0.0 => POINT_SIZE_MIN,
        /// A new context sets this to the host's limit.
        max_size: f32 = 1.0 => POINT_SIZE_MAX,
        fade_threshold: f32 = 1.0 => POINT_FADE_THRESHOLD_SIZE,
        attenuation: Vec3 = Vec3::X => POINT_DISTANCE_ATTENUATION,
    }

    Line {
        width: f32 = 1.0 => LINE_WIDTH,
        smooth: bool = false => LINE_SMOOTH,
        stipple: bool = false => LINE_STIPPLE,
        stipple_pattern: u32 = 0xFFFF => LINE_STIPPLE_PATTERN,
        stipple_factor: i32 = 1 => LINE_STIPPLE_REPEAT,
    }

    Polygon {
        cull: bool = false => CULL_FACE,
        cull_face: Face = Face::Back => CULL_FACE_MODE,
        front_face: Winding = Winding::Ccw => FRONT_FACE,
        /// Front, then back.
        modes: [PolygonMode; 2] = [PolygonMode::Fill; 2] => POLYGON_MODE,
        smooth: bool = false => POLYGON_SMOOTH,
        stipple: bool = false => POLYGON_STIPPLE,
        offset_factor: f32 = 0.0 => POLYGON_OFFSET_FACTOR,
        offset_units: f32 = 0.0 => POLYGON_OFFSET_UNITS,
        offset_point: bool = false => POLYGON_OFFSET_POINT,
        offset_line: bool = false => POLYGON_OFFSET_LINE,
        offset_fill: bool = false => POLYGON_OFFSET_FILL,
    }

    Hints {
        perspective_correction: HintMode = HintMode::DontCare => PERSPECTIVE_CORRECTION_HINT,
        point_smooth: HintMode = HintMode::DontCare => POINT_SMOOTH_HINT,
        line_smooth: HintMode = HintMode::DontCare => LINE_SMOOTH_HINT,
        polygon_smooth: HintMode = HintMode::DontCare => POLYGON_SMOOTH_HINT,
        fog: HintMode = HintMode::DontCare => FOG_HINT,
        generate_mipmap: HintMode = HintMode::DontCare => GENERATE_MIPMAP_HINT,
        texture_compression: HintMode = HintMode::DontCare => TEXTURE_COMPRESSION_HINT,
        derivatives: HintMode = HintMode::DontCare => FRAGMENT_SHADER_DERIVATIVE_HINT,
    }

    List {
        base: u32 = 0 => LIST_BASE,
    }
}

impl Viewport {
    /// Maps clip coordinates to window coordinates.
    pub fn to_window(self, clip: Vec4) -> Vec3 {
        let [x, y, width, height] = self.rect.map(|number| number as f32);
        let [Fraction(near), Fraction(far)] = self.depth_range;
        let half = Vec3::new(width, height, far - near) / 2.0;
        clip.truncate() / clip.w * half + (Vec3::new(x, y, near) + half)
    }
}

impl Polygon {
    /// The mode of the front and of the back, or `None` for a side that is culled.
    pub fn visible_modes(&self) -> [Option<PolygonMode>; 2] {
        [0, 1].map(|side| (!self.cull || !self.cull_face.sides().contains(&side)).then_some(self.modes[side]))
    }
}

/// One word per row, from the bottom; bit x is column x.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PolygonStipple(pub [u32; 32]);

impl Default for PolygonStipple {
    fn default() -> Self {
        Self([u32::MAX; 32])
    }
}

/// The pattern is an image, which `glGet*` cannot return.
impl Rows for PolygonStipple {
    fn get(&self, _: u32) -> Option<Value> {
        None
    }

    fn variable(&mut self, _: u32) -> Option<&mut dyn Variable> {
        None
    }
}
