//! A lamp with a size, as a handful of point lights. Shadows are sharp where their casters touch the floor, and
//! soften with the distance. With few samples, each one's own shadow shows.

use glclassic::{app::prelude::*, scene::Caster};

use super::props::{self, Solids};

pub const SCENE: Scene = Scene::new::<AreaLight>(
    "area_light",
    "Soft shadows from an area light",
    "A pixel's visibility is the share of the lamp that it sees, here the mean over a few points with a shadow map \
     each. By similar triangles, a lamp of width W makes a penumbra of w = W · h / (H − h), where H is its height \
     and h the caster's. Drag the lamp.",
);

/// The middle of the floating card, and its half width.
const CARD: (Vec3, f32) = (vec3(2.2, 0.0, 1.7), 0.6);

struct AreaLight {
    orbit: Orbit,
    shadows: Shadows,
    lamp: Vec3,
    width: f32,
    samples: usize,
    card_height: f32,
    solids: Solids,
    prop: Prop,
}

impl Default for AreaLight {
    fn default() -> Self {
        let mut shadows = Shadows::default();
        // The samples blur the edges more than a filter would.
        (shadows.size, shadows.pcf) = (400, 1);
        Self {
            orbit: Orbit::new([0.3, 1.4, 0.4], 13.8, 8.0, 27.0),
            shadows,
            lamp: vec3(-2.2, 4.8, 1.8),
            width: 1.4,
            samples: 13,
            card_height: 1.5,
            solids: Solids::default(),
            prop: Prop::default(),
        }
    }
}

impl AreaLight {
    /// Draws the lamp, and the two rays past the card's edge that bound its penumbra.
    fn explain(&self, gl: &mut Gl, glut: &mut Glut, caster: Caster) {
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
        glut.polyline(
            gl,
            corners.map(|(x, z)| self.lamp + vec3(x, 0.0, z) * self.width / 2.0),
            1.5,
            palette::YELLOW,
        );
        caster.offsets().for_each(|offset| glut.dot(gl, self.lamp + offset, 2.0, palette::YELLOW));
        glut.handle(gl, self.lamp, palette::YELLOW);
        let back = self.lamp - self.width / 2.0 * Vec3::Z;
        glut.label(gl, back, Place::Top, "lamp", palette::YELLOW);

        let (edge, above) = (CARD.0 + vec3(CARD.1, self.card_height, 0.0), self.lamp.y - self.card_height);
        let ends = [-0.5, 0.5].map(|side| self.lamp + side * self.width * Vec3::X);
        let feet = ends.map(|end| end.lerp(edge, self.lamp.y / above) + 0.02 * Vec3::Y);
        ends.into_iter()
            .zip(feet)
            .for_each(|(end, foot)| glut.dashed(gl, end, foot, palette::YELLOW.extend(0.6)));
        glut.polyline(gl, feet, 3.0, palette::ORANGE);
        glut.label(gl, feet[0].midpoint(feet[1]), Place::Bottom, "w", palette::ORANGE);
        let (width, height) = (self.width, self.card_height);
        let text = format!("w = {width:.2} · {height:.2} / {above:.2} = {:.2}", width * height / above);
        glut.text(gl, Place::TopRight, &text, palette::ORANGE);
    }
}

impl Program for AreaLight {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.slider("lamp width", &mut self.width, 0.0..=3.0);
        knobs.slider("samples", &mut self.samples, 1..=Shadows::MOST_MAPS);
        knobs.slider("card height", &mut self.card_height, 0.1..=2.5);
        knobs.vector("lamp", &mut self.lamp, -8.0..=8.0);
        self.prop.knob(knobs);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        let floor = props::block(vec3(0.4, -0.2, 0.6), vec3(9.6, 0.2, 6.4));
        let pole = props::column(vec3(-2.9, 0.0, 0.6), 0.14, 1.9, 20);
        self.solids = Solids::new(gl, [(floor, vec3(0.86, 0.84, 0.8)), (pole, palette::RED)]);
        props::dusk(gl);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        stage::clear(gl);
        // The scene is wide, so a narrow window needs a greater field of view.
        self.orbit.field_of_view = 35.0 * (1.45 / stage::aspect(gl)).clamp(1.0, 1.45);
        self.orbit.apply(gl, glut);
        glut.drag(gl, &mut self.lamp);
        // Lower down, its points would need six maps each.
        self.lamp.y = self.lamp.y.max(4.0);
        props::set_light(gl, Light::L0, self.lamp.extend(1.0), vec3(1.05, 0.96, 0.78));
        gl.light(Light::L0, LightParam::SpotDirection, -self.lamp);
        gl.light(Light::L0, LightParam::SpotCutoff, 60.0);
        gl.light(Light::L0, LightParam::SpotExponent, 1.5);

        let caster = Caster::area(Light::L0, [self.width * Vec3::X, self.width * Vec3::Z], self.samples);
        self.shadows.draw(gl, [caster], |gl| {
            self.solids.draw(gl);
            gl.color(palette::BLUE);
            let size = vec3(2.0 * CARD.1, 0.04, 2.0 * CARD.1);
            shapes::solid(gl, &props::block(CARD.0.with_y(self.card_height - size.y / 2.0), size));
            gl.translate([-0.7, 0.675, -0.4]);
            gl.color(palette::TEAL);
            self.prop.draw(gl, 0.9);
        });
        self.explain(gl, glut, caster);
        gl.swap_buffers();
    }
}
