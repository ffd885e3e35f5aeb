//! A point is in shadow if its light sees something nearer. Set both biases to 0 for acne, and the size to 64 for
//! steps. Then change the technique: the classic one needs no shader, but a pass for each map.

use glclassic::{app::prelude::*, scene::ShadowMap};

use super::props::{self, MapViewer, Solids};

pub const SCENE: Scene = Scene::new::<Mapping>(
    "shadow_map",
    "Shadow maps",
    "Each light draws the scene's depths. A pixel at (s, t, r) in the light's view is lit if r ≤ map(s, t) + bias: \
     without the bias, a surface shadows itself. PCF averages several such tests. Drag the lights.",
);

/// What each light is called, and its colour.
const LIGHTS: [(&str, Vec3); 3] =
    [("spot", vec3(1.0, 0.76, 0.42)), ("sun", vec3(0.15, 0.22, 0.36)), ("bulb", vec3(0.8, 0.3, 0.2))];

struct Mapping {
    orbit: Orbit,
    shadows: Shadows,
    is_classic: bool,
    is_on: [bool; 3],
    places: [Vec3; 3],
    cutoff: f32,
    solids: Solids,
    prop: Prop,
    viewer: MapViewer,
}

impl Default for Mapping {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 1.1, 0.0], 15.0, 20.0, 27.0),
            shadows: Shadows::default(),
            is_classic: false,
            is_on: [true, true, false],
            places: [vec3(-2.4, 4.4, 2.2), vec3(3.0, 4.2, 1.0), vec3(-1.2, 1.2, -1.1)],
            cutoff: 44.0,
            solids: Solids::default(),
            prop: Prop::default(),
            viewer: MapViewer::default(),
        }
    }
}

/// A terrace with a pergola, a ring and a ball.
fn terrace() -> Vec<(Mesh, Vec3)> {
    let posts = [-2.7, -0.9, 0.9, 2.7].map(|x| props::column(vec3(x, 0.0, -2.6), 0.16, 2.2, 24));
    let slats =
        (0..9).map(|slat| props::block(vec3(0.7 * slat as f32 - 2.8, 2.38, -2.4), vec3(0.16, 0.1, 1.7)));
    let pergola = posts
        .into_iter()
        .chain(slats)
        .fold(props::block(vec3(0.0, 2.2, -2.6), vec3(6.2, 0.18, 0.3)), Mesh::joined);
    let ring = Mat4::from_translation(vec3(-1.9, 0.86, 1.5)) * Mat4::from_rotation_y(1.0);
    vec![
        (props::column(-0.25 * Vec3::Y, 4.6, 0.25, 64), vec3(0.86, 0.84, 0.8)),
        (pergola, palette::INK),
        (Mesh::torus(0.16, 0.7, 20, 48).transformed(ring), palette::ORANGE),
        (Mesh::sphere(0.5, 40, 20).transformed(Mat4::from_translation(vec3(1.6, 0.5, 2.3))), palette::RED),
    ]
}

/// Has GL work out each vertex's place in a map, and cuts away what belongs to the light's other maps.
fn project(gl: &mut Gl, map: &ShadowMap, all: &[ShadowMap]) {
    use Capability::*;
    use TexCoordName::*;
    // The planes are in eye space already.
    gl.with_matrix(|gl| {
        gl.load_identity();
        for (row, (coord, switch)) in
            [(S, TextureGenS), (T, TextureGenT), (R, TextureGenR), (Q, TextureGenQ)].into_iter().enumerate()
        {
            gl.tex_gen(coord, TexGenParam::EyePlane, map.from_eye.row(row));
            gl.enable(switch);
        }
        let others = all.iter().filter(|other| other.light == map.light && other.corners != map.corners);
        for (other, &plane) in others.zip(ClipPlane::ALL) {
            gl.clip_plane(plane, map.from_eye.row(3) - other.from_eye.row(3));
            gl.enable(plane);
        }
    });
}

/// The way of OpenGL 1.4: the ambient light first, and then each light times the result of the depth comparison.
fn draw_classic(gl: &mut Gl, shadows: &Shadows, scene: impl Fn(&mut Gl)) {
    gl.with_attribs(AttribMask::ALL, |gl| {
        Light::ALL.iter().for_each(|&light| gl.disable(light));
        // Clipping rounds depths differently, so this pass steps back for the others.
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(0.5, 4.0);
        scene(gl);
        gl.disable(Capability::PolygonOffsetFill);

        gl.light_model(LightModelParam::Ambient, Vec4::W);
        gl.depth_mask(false);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::One, BlendFactor::One);
        gl.enable(Capability::Texture2D);
        gl.bind_texture(TextureTarget::Texture2D, shadows.texture());
        for map in shadows.maps() {
            gl.enable(map.light);
            gl.with_attribs(AttribMask::ENABLE, |gl| {
                project(gl, map, shadows.maps());
                scene(gl);
            });
            gl.disable(map.light);
        }
    });
}

impl Mapping {
    fn set_lights(&mut self, gl: &mut Gl, glut: &mut Glut) {
        for (index, (place, (_, color))) in
            self.places.iter_mut().zip(LIGHTS).enumerate().filter(|it| self.is_on[it.0])
        {
            glut.drag(gl, place);
            props::set_light(gl, Light::ALL[index], place.extend(if index == 1 { 0.0 } else { 1.0 }), color);
        }
        gl.light(Light::L0, LightParam::SpotDirection, -self.places[0]);
        gl.light(Light::L0, LightParam::SpotCutoff, self.cutoff);
        gl.light(Light::L0, LightParam::SpotExponent, 2.5);
        gl.light(Light::L2, LightParam::QuadraticAttenuation, 0.12);
    }
}

impl Program for Mapping {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("method", &mut self.is_classic, &[("GLSL", false), ("texgen", true)]);
        let sizes = [("64", 64), ("128", 128), ("256", 256), ("512", 512), ("1024", 1024), ("2048", 2048)];
        knobs.choice("map size", &mut self.shadows.size, &sizes);
        knobs.slider("constant bias", &mut self.shadows.constant_bias, 0.0..=200_000.0);
        knobs.slider("slope bias", &mut self.shadows.slope_bias, 0.0..=4.0);
        knobs.slider("PCF", &mut self.shadows.pcf, 0..=5);
        for ((name, _), (is_on, place)) in LIGHTS.into_iter().zip(self.is_on.iter_mut().zip(&mut self.places))
        {
            knobs.toggle(name, is_on);
            knobs.vector(&format!("{name} at"), place, -6.0..=6.0);
        }
        knobs.slider("spot cutoff", &mut self.cutoff, 5.0..=60.0);
        self.prop.knob(knobs);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.solids = Solids::new(gl, terrace());
        self.viewer = MapViewer::new(gl);
        props::dusk(gl);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.27);
        self.orbit.apply(gl, glut);
        gl.push_attrib(AttribMask::ENABLE);
        self.set_lights(gl, glut);
        let scene = |gl: &mut Gl| {
            self.solids.draw(gl);
            gl.with_matrix(|gl| {
                gl.translate([0.3, 0.75, 0.0]);
                gl.color(palette::TEAL);
                self.prop.draw(gl, 1.0);
            });
        };
        let lights = [Light::L0, Light::L1, Light::L2];
        if self.is_classic {
            self.shadows.draw_maps(gl, lights, scene);
            // The floor has few vertices, and the spot's edge would be lost between them.
            gl.enable(Capability::PerPixelLighting);
            draw_classic(gl, &self.shadows, scene);
        } else {
            self.shadows.draw(gl, lights, scene);
        }
        gl.pop_attrib();

        sidebar.heading("The depths that the lights see");
        for (index, (name, color)) in LIGHTS.into_iter().enumerate().filter(|it| self.is_on[it.0]) {
            let (place, color) = (self.places[index], color / color.max_element());
            glut.handle(gl, place, color);
            glut.label(gl, place, Place::Top, name, Style::from(color).offset([0.0, 6.0]));
            let maps = self.shadows.maps().iter().filter(|map| map.light == Light::ALL[index]).count();
            let kind = if index == 1 { "parallel" } else { "perspective" };
            sidebar.line(color, format!("{name:5}{maps} × {}², {kind}", self.shadows.size));
        }
        sidebar.inset(gl);
        self.viewer.show(gl, &self.shadows);
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
