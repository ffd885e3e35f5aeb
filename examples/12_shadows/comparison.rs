//! One point's test against a shadow map, with the depths that GL has stored.

use glclassic::{
    app::prelude::*,
    cg::{Bvh, Ray},
    consts,
    scene::ShadowMap,
};

/// So many texels each way from the point's own cover the widest filter.
const REACH: i32 = 3;
const SIDE: i32 = 2 * REACH + 1;

pub struct Comparison {
    pub map: ShadowMap,
    /// The column and the row in that map.
    pub texel: Vec2,
    /// The surface that the light sees through the texel's centre.
    pub seen: Option<Vec3>,
    /// The depths of the point and of that surface.
    r: f32,
    nearest: f32,
    /// What the texel holds: the polygon offset has added the bias to the surface's depth.
    stored: f32,
    /// With PCF, the share of the filter in which the test passes.
    share: Option<f32>,
}

/// The depths round a texel, row by row. A framebuffer can read a few, where `glGetTexImage` would read them all.
fn read_round(gl: &mut Gl, texture: u32, texel: Vec2) -> Vec<f32> {
    const READ: FramebufferTarget = FramebufferTarget::Read;
    let (before, framebuffer) = (gl.get(consts::READ_FRAMEBUFFER_BINDING).int() as u32, gl.gen_framebuffer());
    let mut depths = vec![1.0; (SIDE * SIDE) as usize];
    gl.bind_framebuffer(READ, framebuffer);
    gl.framebuffer_texture_2d(READ, Attachment::Depth, TextureTarget::Texture2D, texture, 0);
    gl.read_buffer(ColorBuffer::None);
    gl.read_pixels((texel.as_ivec2() - REACH).into(), [SIDE; 2], PixelFormat::DepthComponent, &mut depths);
    gl.bind_framebuffer(READ, before);
    gl.delete_framebuffers(&[framebuffer]);
    depths
}

impl Comparison {
    /// The modelview matrix must be the camera's. `filter` is the width of PCF in texels, or 0.
    pub fn new(
        gl: &mut Gl,
        shadows: &Shadows,
        light: Light,
        scene: &Bvh,
        point: Vec3,
        filter: u32,
    ) -> Option<Self> {
        let view = gl.matrix(MatrixMode::Modelview);
        // Of a cube's six maps, the point is in the one that gives it the greatest q.
        let q = |map: &ShadowMap| (map.from_eye * view * point.extend(1.0)).w;
        let map =
            *shadows.maps().iter().filter(|map| map.light == light).max_by(|a, b| q(a).total_cmp(&q(b)))?;
        let (to_map, [min, max]) = (map.from_eye.as_dmat4() * view.as_dmat4(), map.corners);
        let project = |point: Vec3| to_map.project_point3(point.as_dvec3()).as_vec3();
        let (st, r) = (project(point).truncate(), project(point).z);
        if st != st.clamp(min, max) {
            return None;
        }
        let texels = shadows.size as f32 / (max - min);
        let (place, texel) = (st * texels, (st * texels).floor());
        let depths = read_round(gl, shadows.texture(), texel);

        // A ray through the texel's centre finds the depth without the bias.
        let [near, far] = [0.0, r].map(|depth| {
            to_map.inverse().project_point3(((texel + 0.5) / texels).extend(depth).as_dvec3()).as_vec3()
        });
        let seen = scene.cast(Ray::new(near, far - near), 0.0..f32::MAX).map(|hit| near.lerp(far, hit.t));

        // Bilinear tests one texel apart add up to a square, in which each texel counts by its area.
        let half = filter as f32 / 2.0;
        let area = |index: i32| {
            let corner = texel + vec2((index % SIDE - REACH) as f32, (index / SIDE - REACH) as f32);
            ((corner + 1.0).min(place + half) - corner.max(place - half)).max(Vec2::ZERO).element_product()
        };
        let passed: f32 = (0..).zip(&depths).map(|(index, &depth)| f32::from(r <= depth) * area(index)).sum();
        Some(Self {
            map,
            texel: texel - (min * texels).round(),
            seen,
            r,
            nearest: seen.map_or(1.0, |seen| project(seen).z),
            stored: depths[depths.len() / 2],
            share: (filter > 0).then(|| passed / filter.pow(2) as f32),
        })
    }

    pub fn text(&self) -> String {
        let Self { texel: Vec2 { x, y }, r, nearest, stored, .. } = *self;
        let bias = (stored - nearest).max(0.0);
        let verdict =
            if r <= stored { "r ≤ map + bias\nso it is lit" } else { "r > map + bias\nso in shadow" };
        let filtered = self.share.map_or(String::new(), |share| format!("\nPCF: {:.0}% lit", 100.0 * share));
        format!("texel {x}, {y}\nr    {r:.6}\nmap  {nearest:.6}\nbias {bias:.6}\n{verdict}{filtered}")
    }
}
