//! GL's lighting equation, which is Blinn and Phong's: OpenGL 2.1, section 2.14.1.

use glam::{Vec3, Vec4};

/// How a surface answers to light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    /// kₐ, the share of the ambient light that it returns.
    pub ambient: Vec3,
    /// k_d, the share that it scatters evenly.
    pub diffuse: Vec3,
    /// kₛ, the colour of its highlights.
    pub specular: Vec3,
    /// The exponent of n·h. A greater one makes a smaller highlight.
    pub shininess: f32,
}

/// The cone that a spot light is confined to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Its axis, of any length.
    pub direction: Vec3,
    /// The degrees between the axis and the rim.
    pub cutoff: f32,
    /// The light fades by this power of the cosine of the angle from the axis.
    pub exponent: f32,
}

/// A source of light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lamp {
    /// A point if w = 1, and the direction towards a light at infinity if w = 0.
    pub position: Vec4,
    /// Its colour and strength.
    pub color: Vec3,
    /// The light of a point is divided by x + y·r + z·r² at the distance r.
    pub attenuation: Vec3,
    /// Its cone, unless it shines all round.
    pub spot: Option<Spot>,
}

impl Lamp {
    /// The unit vector from a point towards the lamp, and the light that arrives along it.
    pub fn light_at(&self, point: Vec3) -> (Vec3, Vec3) {
        let (l, attenuation, spot) = self.incidence(point);
        (l, self.color * spot * attenuation)
    }

    /// The unit vector from a point towards the lamp, the attenuation and the spot factor.
    #[inline]
    pub(crate) fn incidence(&self, point: Vec3) -> (Vec3, f32, f32) {
        let towards = self.position.truncate() - point * self.position.w;
        let (l, r) = (towards.normalize_or_zero(), towards.length());
        let divisor =
            if self.position.w == 0.0 { 1.0 } else { self.attenuation.dot(Vec3::new(1.0, r, r * r)) };
        let cone = self.spot.map_or(1.0, |spot| {
            let cosine = -l.dot(spot.direction.normalize_or_zero());
            if cosine >= spot.cutoff.to_radians().cos() { cosine.max(0.0).powf(spot.exponent) } else { 0.0 }
        });
        (l, divisor.recip(), cone)
    }
}

/// The cosines of the equation, and the factors of the diffuse and the specular term that they give.
pub(crate) struct Reflection {
    pub n_dot_l: f32,
    pub n_dot_h: f32,
    pub lambert: f32,
    pub highlight: f32,
}

impl Reflection {
    #[inline]
    pub fn new([n, l, v]: [Vec3; 3], shininess: f32) -> Self {
        let (n_dot_l, n_dot_h) = (n.dot(l), n.dot((l + v).normalize_or_zero()));
        let highlight = match n_dot_l > 0.0 {
            true if shininess == 0.0 => 1.0,
            true => n_dot_h.max(0.0).powf(shininess),
            false => 0.0,
        };
        Self { n_dot_l, n_dot_h, lambert: n_dot_l.max(0.0), highlight }
    }
}

impl Material {
    /// The ambient, diffuse and specular terms at a point with the unit normal `n`, seen from the unit
    /// direction `v`: kₐ·Iₐ, k_d·I·(n·l) and kₛ·I·(n·h)ᵖ, where h lies halfway between l and v.
    ///
    /// GL shows their sum, clamped to 1. A surface that faces away from the lamp has no highlight.
    pub fn terms(&self, ambient: Vec3, lamp: &Lamp, point: Vec3, n: Vec3, v: Vec3) -> [Vec3; 3] {
        let (l, light) = lamp.light_at(point);
        let Reflection { lambert, highlight, .. } = Reflection::new([n, l, v], self.shininess);
        [self.ambient * ambient, self.diffuse * light * lambert, self.specular * light * highlight]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BULB: Lamp =
        Lamp { position: Vec4::new(0.0, 2.0, 0.0, 1.0), color: Vec3::ONE, attenuation: Vec3::Z, spot: None };

    #[test]
    fn only_a_point_light_falls_off() {
        assert_eq!(BULB.light_at(Vec3::ZERO), (Vec3::Y, Vec3::splat(0.25)));
        assert_eq!(Lamp { position: 2.0 * Vec4::Y, ..BULB }.light_at(Vec3::X), (Vec3::Y, Vec3::ONE));
    }

    #[test]
    fn a_spot_fades_and_ends_at_its_rim() {
        let at_45_degrees = |cutoff| {
            let spot = Some(Spot { direction: -3.0 * Vec3::Y, cutoff, exponent: 2.0 });
            Lamp { spot, attenuation: Vec3::X, ..BULB }.light_at(2.0 * Vec3::X).1.x
        };
        assert!((at_45_degrees(46.0) - 0.5).abs() < 1e-6);
        assert_eq!(at_45_degrees(44.0), 0.0);
    }

    #[test]
    fn the_terms_follow_their_cosines() {
        let white = Material { ambient: Vec3::ONE, diffuse: Vec3::ONE, specular: Vec3::ONE, shininess: 4.0 };
        let terms = |degrees: f32| {
            let (sine, cosine) = degrees.to_radians().sin_cos();
            let sun = Lamp { position: Vec4::new(sine, cosine, 0.0, 0.0), ..BULB };
            Vec3::from(white.terms(Vec3::splat(0.1), &sun, Vec3::ZERO, Vec3::Y, Vec3::Y).map(|term| term.x))
        };
        assert!(terms(60.0).abs_diff_eq(Vec3::new(0.1, 0.5, 9.0 / 16.0), 1e-6));
        assert_eq!(terms(100.0), Vec3::new(0.1, 0.0, 0.0));
    }
}
