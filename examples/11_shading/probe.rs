//! The lighting equation at one point of a surface, worked out as GL does it.

use glclassic::{
    app::prelude::*,
    cg::{Lamp, Material},
};

const VECTORS: [(&str, &str, Vec3); 4] = [
    ("n", "normal", palette::BLUE),
    ("l", "to light", palette::YELLOW),
    ("v", "to eye", palette::GREEN),
    ("h", "halfway", palette::PURPLE),
];

pub struct Probe {
    pub point: Vec3,
    /// n, l, v and h.
    vectors: [Vec3; 4],
    /// The light that arrives, I.
    light: Vec3,
    shininess: f32,
    terms: [Vec3; 3],
    /// Their sum, clamped to 1.
    sum: Vec3,
    is_blended: bool,
    /// The texture's colour, which multiplies the sum.
    pub texel: Option<Vec3>,
}

impl Probe {
    pub fn new(material: Material, ambient: f32, lamp: Lamp, point: Vec3, n: Vec3, v: Vec3) -> Self {
        let (l, light) = lamp.light_at(point);
        let terms = material.terms(Vec3::splat(ambient), &lamp, point, n, v);
        let (vectors, sum) =
            ([n, l, v, (l + v).normalize_or_zero()], terms.iter().sum::<Vec3>().min(Vec3::ONE));
        Self {
            point,
            vectors,
            light,
            shininess: material.shininess,
            terms,
            sum,
            is_blended: false,
            texel: None,
        }
    }

    /// Without per-pixel lighting, GL lights only the triangle's corners, and blends their colours.
    pub fn blend(&mut self, corners: [Self; 3], weights: Vec3) {
        let mix = |[a, b, c]: [Vec3; 3]| weights.x * a + weights.y * b + weights.z * c;
        self.terms = [0, 1, 2].map(|term| mix(corners.each_ref().map(|corner| corner.terms[term])));
        (self.sum, self.is_blended) = (mix(corners.map(|corner| corner.sum)), true);
    }

    /// The arrows in the picture. v points straight at the eye, so it is only a dot there.
    pub fn draw(&self, gl: &mut Gl, glut: &mut Glut) {
        let sides = [Place::Left, Place::Top, Place::Bottom, Place::TopRight];
        for ((vector, (name, _, color)), side) in self.vectors.into_iter().zip(VECTORS).zip(sides) {
            // The lit things are dark in both themes, and a colour outside the palette stays bright.
            let (tip, bright) = (self.point + 1.3 * vector, color.lerp(Vec3::ONE, 0.1));
            glut.arrow(gl, self.point, tip, bright);
            glut.label(gl, tip, side, name, color);
        }
        glut.dot(gl, self.point, 4.0, VECTORS[2].2);
    }

    /// The same arrows from the side, where l, h and v lie flat and show their true angles.
    pub fn draw_from_side(&self, gl: &mut Gl, glut: &mut Glut) {
        let [n, l, v, _] = self.vectors;
        let side = v.cross(l).try_normalize().unwrap_or_else(|| v.any_orthonormal_vector());
        let up = n.reject_from(side).normalize_or(v);
        let seen = |vector: Vec3| vec2(vector.dot(up.cross(side)), vector.dot(up));
        stage::view_2d(gl, [-1.25, -0.6], [1.25, 1.35]);
        let (a, b) = n.any_orthonormal_pair();
        let rim = (0..=36).map(|step| Vec2::from_angle((10.0 * step as f32).to_radians()));
        glut.polyline(gl, rim.map(|at| 0.4 * seen(at.x * a + at.y * b)), 1.5, palette::MUTED);
        for (tip, (name, _, color)) in self.vectors.map(seen).into_iter().zip(VECTORS) {
            glut.arrow(gl, Vec2::ZERO, tip, color);
            glut.label(
                gl,
                tip,
                Place::Center,
                name,
                Style::from(color).offset(10.0 * tip.normalize_or_zero()),
            );
        }
        glut.label(
            gl,
            [0.0, -0.6],
            Place::Top,
            "seen from the side",
            Style::from(palette::MUTED).size(11.0).offset([0.0, -5.0]),
        );
    }

    pub fn describe(&self, sidebar: &mut Sidebar) {
        let row = |name: &str, Vec3 { x, y, z }: Vec3| format!("{name:14}{x:5.2} {y:5.2} {z:5.2}");
        let [n, l, _, h] = self.vectors;
        sidebar.heading("Click a surface to probe it");
        sidebar.details(|sidebar| {
            for (vector, (name, meaning, color)) in self.vectors.into_iter().zip(VECTORS) {
                sidebar.line(color, row(&format!("{name} {meaning}"), vector));
            }
        });
        sidebar.line(palette::INK, format!("n·l = {:.3}   n·h = {:.3}", n.dot(l), n.dot(h)));
        sidebar.line(
            palette::MUTED,
            if self.is_blended { "RGB, blended from 3 vertices" } else { "Red, green and blue" },
        );
        sidebar.line(palette::YELLOW, row("light I", self.light));
        let specular = format!("ks·I·(n·h)^{:.0}", self.shininess);
        for (name, term) in ["ka·Ia", "kd·I·(n·l)", &specular].into_iter().zip(self.terms) {
            sidebar.line(palette::INK, row(name, term));
        }
        sidebar.line(palette::ORANGE, row("sum, up to 1", self.sum));
        if let Some(texel) = self.texel {
            sidebar.line(palette::ORANGE, row("times texel", self.sum * texel));
        }
    }
}
