//! A point is in shadow if its light sees something nearer. Set both biases to 0 for acne, and the size to 64 for
//! steps. Then change the method: the classic one needs no shader, but a pass for each map.

use glclassic::{
    app::prelude::*,
    cg::{Bvh, Ray, Vertex, trace::Camera},
    scene::ShadowMap,
};

use super::{
    comparison::Comparison,
    props::{self, MapViewer, Solids},
};

pub const SCENE: Scene = Scene::new::<Mapping>(
    "shadow_map",
    "Shadow maps",
    "Each light draws the scene's depths into a map, where white is near. A pixel at (s, t, r) in the light's view is \
     lit if r ≤ map(s, t) + bias: without the bias, a surface shadows itself. PCF averages several such tests. Click \
     a surface to see its test, and drag the lights.",
);

/// What each light is called, its colour, and the colour of its marks.
const LIGHTS: [(&str, Vec3, Vec3); 3] = [
    ("spot", vec3(1.0, 0.76, 0.42), palette::ORANGE),
    ("sun", vec3(0.15, 0.22, 0.36), palette::BLUE),
    ("bulb", vec3(0.8, 0.3, 0.2), palette::RED),
];
/// The probe's colour is outside the palette, since it lies on pictures that no theme changes.
const PROBE: Vec3 = vec3(1.0, 0.2, 0.7);

struct Mapping {
    orbit: Orbit,
    shadows: Shadows,
    is_classic: bool,
    is_on: [bool; 3],
    places: [Vec3; 3],
    cutoff: f32,
    solids: Solids,
    file: ModelFile,
    /// The solids once more, for rays.
    mesh: Mesh,
    bvh: Bvh,
    /// The probe lies on the first surface that the eye sees towards this point.
    probe: Vec3,
    /// Where the left button went down, and where it came up again if it has not moved.
    press: Option<Vec2>,
    click: Option<Vec2>,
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
            file: ModelFile::default(),
            mesh: Mesh::default(),
            bvh: Bvh::new(&Mesh::default()),
            probe: vec3(2.45, 0.0, 2.3),
            press: None,
            click: None,
            viewer: MapViewer::default(),
        }
    }
}

/// A terrace with a pergola, a ring, a ball, and the teapot or a user's model.
fn terrace(file: &ModelFile) -> Vec<(Mesh, Vec3)> {
    let model = file.mesh(1.5).unwrap_or_else(|| Mesh::teapot(10));
    let foot = model.vertices.iter().map(|vertex| vertex.position.y).fold(0.0, f32::min);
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
        (model.transformed(Mat4::from_translation(vec3(0.3, -foot, 0.0))), palette::TEAL),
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
        for (index, (place, (_, color, _))) in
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

    fn build(&mut self, gl: &mut Gl) {
        let solids = terrace(&self.file);
        self.mesh =
            solids.iter().map(|solid| solid.0.clone()).fold(Mesh::default(), Mesh::joined).triangulated();
        self.bvh = Bvh::new(&self.mesh);
        std::mem::replace(&mut self.solids, Solids::new(gl, solids)).delete(gl);
    }

    /// Moves the probe to a surface that was clicked in the present viewport, and returns the surface that it is on.
    fn probed(&mut self, gl: &mut Gl) -> Option<Vertex> {
        let cast = |ray| Some(self.bvh.cast(ray, 0.0..f32::MAX)?.vertex(&self.mesh));
        let (corner, size) = stage::viewport(gl);
        let camera = Camera::new(gl.matrix(MatrixMode::Projection), gl.matrix(MatrixMode::Modelview));
        if let Some(place) = self.click.take().map(|click| (click - corner) / size)
            && place == place.clamp(Vec2::ZERO, Vec2::ONE)
            && let Some(hit) = cast(camera.ray(place).0)
        {
            self.probe = hit.position;
        }
        cast(Ray::new(self.orbit.eye(), self.probe - self.orbit.eye()))
    }

    /// A light's test of a point, or the reason why its result does not matter.
    fn compare(&self, gl: &mut Gl, index: usize, at: Option<Vertex>) -> Result<Comparison, &'static str> {
        let Vertex { position, normal, .. } = at.ok_or("click a surface")?;
        let towards = self.places[index] - if index == 1 { Vec3::ZERO } else { position };
        if index == 0 && towards.angle_between(self.places[0]).to_degrees() > self.cutoff {
            return Err("outside the cone");
        }
        if normal.dot(towards) <= 0.0 {
            return Err("faces away");
        }
        // Without a shader, the texture's own filter is all the PCF that there is.
        let filter = if self.is_classic { self.shadows.pcf.min(1) } else { self.shadows.pcf };
        Comparison::new(gl, &self.shadows, Light::ALL[index], &self.bvh, position, filter)
            .ok_or("outside the map")
    }

    /// Fills the viewport with a light's map. Of six, the one with the probe is large, and the others go round it.
    fn draw_maps(&self, gl: &mut Gl, glut: &mut Glut, light: Light, test: Option<&Comparison>) {
        const CELLS: [[f32; 2]; 6] = [[0.0, 1.0], [2.0, 2.0], [2.0, 1.0], [2.0, 0.0], [1.0, 0.0], [0.0, 0.0]];
        let mut maps = Vec::from_iter(self.shadows.maps().iter().filter(|map| map.light == light));
        maps.sort_by_key(|map| test.is_some_and(|test| test.map.corners != map.corners));
        for (index, (map, cell)) in maps.iter().zip(CELLS).enumerate() {
            stage::view_2d(gl, [-0.06; 2], [3.02; 2]);
            if maps.len() == 1 {
                gl.scale(Vec3::splat(2.96));
            } else {
                gl.translate(Vec2::from(cell).extend(0.0));
                gl.scale(Vec3::splat(if index == 0 { 1.96 } else { 0.96 }));
            }
            self.viewer.show(gl, &self.shadows, map);
            if let Some(test) = test.filter(|_| index == 0) {
                // The lines cross at the texel, which is often smaller than a pixel.
                let at = (test.texel + 0.5) / self.shadows.size as f32;
                glut.polyline(gl, [at.with_x(0.0), at.with_x(1.0)], 1.0, PROBE);
                glut.polyline(gl, [at.with_y(0.0), at.with_y(1.0)], 1.0, PROBE);
                glut.dot(gl, at, 3.0, PROBE);
            }
        }
    }
}

impl Program for Mapping {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("method", &mut self.is_classic, &[("GLSL", false), ("texgen", true)]);
        let sizes = [("64", 64), ("128", 128), ("256", 256), ("512", 512), ("1024", 1024), ("2048", 2048)];
        knobs.choice("map size", &mut self.shadows.size, &sizes);
        knobs.log_slider("constant bias", &mut self.shadows.constant_bias, 0.0..=200_000.0);
        knobs.slider("slope bias", &mut self.shadows.slope_bias, 0.0..=4.0);
        knobs.slider("PCF", &mut self.shadows.pcf, 0..=5);
        for ((name, ..), (is_on, place)) in
            LIGHTS.into_iter().zip(self.is_on.iter_mut().zip(&mut self.places))
        {
            knobs.toggle(name, is_on);
            knobs.vector(&format!("{name} at"), place, -6.0..=6.0);
        }
        knobs.slider("spot cutoff", &mut self.cutoff, 5.0..=60.0);
        knobs.vector("probe", &mut self.probe, -6.0..=6.0);
        self.file.knob(knobs);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.build(gl);
        self.viewer = MapViewer::new(gl);
        props::dusk(gl);
    }

    fn mouse(&mut self, _: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {
        let press = std::mem::replace(&mut self.press, (down && button == Button::Left).then_some(at));
        if press.is_some_and(|press| press.distance(at) < 3.0 * glut.scale()) {
            self.click = Some(glut.flip(at));
            glut.post_redisplay();
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            self.build(gl);
        }
        stage::clear(gl);
        // The maps take the right half of the window, or the foot of an upright one.
        let (left, top) = if glut.size().y > glut.size().x { (0.0, 0.58) } else { (0.5, 1.0) };
        let (across, up) = if left == 0.0 { (0.0..1.0, top..1.0) } else { (0.0..left, 0.0..1.0) };
        stage::pane(gl, across, up);
        self.orbit.apply(gl, glut);
        gl.push_attrib(AttribMask::ENABLE);
        self.set_lights(gl, glut);
        let scene = |gl: &mut Gl| self.solids.draw(gl);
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

        glut.text(gl, Place::Top, "Click a surface to test it", palette::MUTED);
        let (probed, on) = (self.probed(gl), Vec::from_iter((0..3).filter(|&index| self.is_on[index])));
        let tests = Vec::from_iter(on.iter().map(|&index| self.compare(gl, index, probed)));
        for (&index, test) in on.iter().zip(&tests) {
            let (place, (name, _, color)) = (self.places[index], LIGHTS[index]);
            // The light's ray to the probe, and the surface that the map has seen on it.
            if let (Some(at), Ok(test)) = (probed, test) {
                glut.dashed(gl, if index == 1 { at.position + place } else { place }, at.position, color);
                test.seen.into_iter().for_each(|seen| glut.dot(gl, seen, 3.0, color));
            }
            glut.handle(gl, place, color);
            glut.label(gl, place, Place::Top, name, Style::from(color).offset([0.0, 6.0]));
        }
        probed.into_iter().for_each(|at| glut.dot(gl, at.position, 4.5, PROBE));

        gl.disable(Capability::DepthTest);
        let height = top / on.len() as f32;
        let split = left + (0.58 * (1.0 - left)).min(height * glut.size().y / glut.size().x);
        for (row, (&index, test)) in on.iter().zip(&tests).enumerate() {
            let (up, (name, _, color)) =
                (top - height * (row + 1) as f32..top - height * row as f32, LIGHTS[index]);
            stage::pane(gl, left..split, up.clone());
            self.draw_maps(gl, glut, Light::ALL[index], test.as_ref().ok());
            stage::pane(gl, split..1.0, up);
            let kind = if index == 1 { "parallel" } else { "perspective" };
            let text = test.as_ref().map_or_else(|&reason| reason.into(), Comparison::text);
            let style = Style::from(color).monospace().offset([-8.0, 0.0]);
            glut.text(gl, Place::Left, &format!("{name:4} {kind:11}\n{text}"), style);
        }
        gl.enable(Capability::DepthTest);
        gl.swap_buffers();
    }
}
