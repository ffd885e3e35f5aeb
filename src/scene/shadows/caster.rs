//! A light that casts shadows, and the views that it needs for them.

use glam::{Mat4, Vec3};

use super::Shadows;
use crate::{
    Gl, Light, LightParam,
    cg::{Bounds, Spot, shadow},
};

/// One of GL's lights, as a point or with an area. A [`Light`] converts to the former.
#[derive(Clone, Copy, Debug)]
pub struct Caster {
    pub(super) light: Light,
    edges: [Vec3; 2],
    samples: usize,
}

impl From<Light> for Caster {
    fn from(light: Light) -> Self {
        Self::area(light, [Vec3::ZERO; 2], 1)
    }
}

impl Caster {
    /// A parallelogram with these edges round the light's position, which so many points stand for. The edges are
    /// in the space of the modelview matrix at [`Shadows::draw`]. Surfaces are still lit from the middle.
    pub fn area(light: Light, edges: [Vec3; 2], samples: usize) -> Self {
        Self { light, edges, samples: samples.max(1) }
    }

    /// Where its points lie from its middle. No two share a row or a column, so a straight shadow has as many
    /// shades as there are points.
    pub fn offsets(&self) -> impl Iterator<Item = Vec3> + use<> {
        let Self { edges: [u, v], samples, .. } = *self;
        // A lattice is even if its step is near the golden section, and shares no factor with the count.
        let is_coprime = |step: &usize| {
            (2..=*step).all(|factor| !step.is_multiple_of(factor) || !samples.is_multiple_of(factor))
        };
        let step = (((0.382 * samples as f32) as usize).max(1)..).find(is_coprime).unwrap_or(1);
        let place = move |index: usize| (index as f32 + 0.5) / samples as f32 - 0.5;
        (0..samples).map(move |index| place(index) * u + place((index * step + step / 2) % samples) * v)
    }

    /// The views of each of its points, from the space that `view` takes to eye space. With the camera's
    /// `projection`, a light at infinity gets a perspective one.
    pub(super) fn views(
        &self,
        gl: &mut Gl,
        view: Mat4,
        projection: Option<Mat4>,
        scene: Bounds,
        margin: f32,
    ) -> Vec<Vec<Mat4>> {
        let (from_eye, modelview) = (view.inverse(), gl.matrix(crate::MatrixMode::Modelview));
        let mut get = |name| gl.get_light(self.light, name).vec4();
        let (position, cutoff) = (from_eye * get(LightParam::Position), get(LightParam::SpotCutoff).x);
        let direction = from_eye.transform_vector3(get(LightParam::SpotDirection).truncate());
        let views = |offset: Vec3| {
            let offset = (from_eye * modelview).transform_vector3(offset);
            if position.w == 0.0 {
                let towards = position.truncate() + offset;
                return vec![match projection {
                    Some(projection) => shadow::perspective_view(towards, scene, [view, projection], margin),
                    None => shadow::directional_view(towards, scene, margin),
                }];
            }
            let middle = position.truncate() / position.w;
            // The cone is that of the middle, and a point beside the middle needs a wider view to see all of it.
            let wider = 2.0 * (offset.length() / middle.distance(scene.center())).atan().to_degrees();
            let spot = (cutoff <= 90.0).then_some(Spot {
                direction,
                cutoff: (cutoff + wider).min(cutoff.max(shadow::WIDEST_SPOT)),
                exponent: 0.0,
            });
            shadow::point_views(middle + offset, spot, scene, margin)
        };
        // One point past the limit is enough to be refused.
        Self { samples: self.samples.min(Shadows::MOST_MAPS + 1), ..*self }.offsets().map(views).collect()
    }
}
