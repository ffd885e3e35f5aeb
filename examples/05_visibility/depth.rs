//! A picture beside its depth buffer. Pull the near plane towards 0 until the poster fights with its wall,
//! then cure that with an offset. Reverse the order of drawing: under `GL_LESS` nothing changes.

use glclassic::{app::prelude::*, cg::depth_resolution};

use super::enlarged;

pub const SCENE: Scene = Scene::new::<Depth>(
    "depth",
    "The depth buffer",
    "A fragment is kept if its depth passes the test against the stored one, so solids may cross and come in \
     any order. The buffer holds (1/near − 1/z) / (1/near − 1/far): most of its steps lie by the near plane, and \
     surfaces less than a step apart fight. Polygon offset settles such ties, and lets fills hide lines.",
);

const FAR: f32 = 100.0;
/// The middle of the wall's front.
const WALL: Vec3 = vec3(0.0, 1.7, -1.5);
/// Keeps the numbers clear of the floor in a low pane.
const LOWER: Vec2 = vec2(0.0, -8.0);

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Solid,
    Wireframe,
    HiddenLine,
}

struct Depth {
    orbit: Orbit,
    look: Look,
    func: CompareFunc,
    clear_depth: f32,
    reversed: bool,
    stretch: bool,
    near: f32,
    gap: f32,
    poster_offset: f32,
    fill_offset: f32,
}

impl Default for Depth {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 1.1, 0.0], 10.5, 24.0, 20.0),
            look: Look::Solid,
            func: CompareFunc::Less,
            clear_depth: 1.0,
            reversed: false,
            stretch: true,
            near: 1.0,
            gap: 0.005,
            poster_offset: 0.0,
            fill_offset: 1.5,
        }
    }
}

impl Depth {
    /// Draws each thing with `draw`, which is given its colour and its mesh.
    fn things(&self, gl: &mut Gl, draw: impl Fn(&mut Gl, Vec3, &Mesh)) {
        let (slices, sides) = if self.look == Look::Solid { (64, 32) } else { (20, 10) };
        let square = Mesh::surface(1, 1, |at| ((at - 0.5).extend(0.0), Vec3::Z));
        let (cube, ball) = (Mesh::cube(1.0), Mesh::sphere(0.65, slices, sides));
        let (ring, cone) = (Mesh::torus(0.24, 0.85, sides, slices), Mesh::cone(0.75, 2.2, slices, 1));
        // Colour, mesh, place, degrees about x, size and polygon offset.
        let mut things = [
            (palette::MUTED * 0.75, &cube, vec3(0.0, -0.1, 0.0), 0.0, vec3(4.4, 0.2, 3.8), 0.0),
            (palette::MUTED, &cube, WALL - 0.1 * Vec3::Z, 0.0, vec3(4.0, 3.5, 0.2), 0.0),
            (
                palette::YELLOW,
                &square,
                WALL + vec3(0.5, 0.5, self.gap),
                0.0,
                vec3(2.2, 1.6, 1.0),
                self.poster_offset,
            ),
            (palette::BLUE, &cone, vec3(-1.0, -0.05, 0.5), -90.0, Vec3::ONE, 0.0),
            (palette::RED, &ring, vec3(-0.45, 0.85, 0.7), -65.0, Vec3::ONE, 0.0),
            (palette::GREEN, &ball, vec3(1.35, 0.6, 0.6), -90.0, Vec3::ONE, 0.0),
        ];
        if self.reversed {
            things.reverse();
        }
        for (color, mesh, place, tilt, size, offset) in things {
            let factor = if self.look == Look::HiddenLine { self.fill_offset } else { 0.0 };
            gl.polygon_offset(factor, factor + offset);
            gl.with_matrix(|gl| {
                gl.translate(place);
                gl.rotate(tilt, Vec3::X);
                gl.scale(size);
                draw(gl, color, mesh);
            });
        }
    }

    fn draw_scene(&self, gl: &mut Gl, glut: &Glut) {
        let aspect = stage::aspect(gl);
        // The camera is an orbit's, but with a near plane of our choosing.
        let top = self.near * 0.315 / aspect.min(0.85);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        gl.frustum(-top * aspect, top * aspect, -top, top, self.near, FAR);
        self.orbit.load_view(gl);
        stage::studio_lights(gl);
        gl.light_model(LightModelParam::TwoSide, true);
        gl.depth_func(self.func);
        gl.enable(Capability::PolygonOffsetFill);

        if self.look != Look::Wireframe {
            // For hidden lines, the fills leave only their depths, pushed back a little.
            let shown = self.look == Look::Solid;
            gl.color_mask(shown, shown, shown, shown);
            self.things(gl, |gl, color, mesh| {
                gl.color(color);
                shapes::solid(gl, mesh);
            });
            gl.color_mask(true, true, true, true);
        }
        if self.look != Look::Solid {
            gl.disable(Capability::Lighting);
            gl.line_width(1.5 * glut.scale());
            self.things(gl, |gl, color, mesh| {
                gl.color(palette::themed(color));
                shapes::wire(gl, mesh);
            });
        }
    }

    /// Copies depths from the pixel `from` on into the viewport, as greys, the nearer the lighter.
    /// Returns those shown as black and white.
    fn draw_depths(&self, gl: &mut Gl, from: Vec2) -> (f32, f32) {
        let (corner, size) = stage::viewport(gl);
        let size = size.as_ivec2();
        let mut depths = vec![0.0_f32; size.element_product() as usize];
        gl.read_pixels(from.as_ivec2().into(), size.into(), PixelFormat::DepthComponent, &mut depths);

        let drawn = depths.iter().copied().filter(|depth| (depth - self.clear_depth).abs() > 1e-7);
        let (least, most) = drawn.fold((1.0, 0.0), |(least, most), it| (it.min(least), it.max(most)));
        let (white, black) =
            if self.stretch && least < most { (least, most + 0.25 * (most - least)) } else { (0.0, 1.0) };
        depths.iter_mut().for_each(|depth| *depth = (*depth - black) / (white - black));
        gl.window_pos(corner);
        gl.draw_pixels(Pixels::new(size.to_array(), PixelFormat::Luminance, &depths));
        (black, white)
    }
}

impl Program for Depth {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let looks =
            [("solid", Look::Solid), ("wireframe", Look::Wireframe), ("hidden line", Look::HiddenLine)];
        knobs.choice("look", &mut self.look, &looks);
        if self.look == Look::HiddenLine {
            knobs.slider("fill offset", &mut self.fill_offset, 0.0..=4.0);
        }
        knobs.gl_enum("depth func", &mut self.func);
        knobs.slider("clear depth", &mut self.clear_depth, 0.0..=1.0);
        knobs.note("GL_GREATER wants a buffer cleared to 0.");
        knobs.toggle("reverse order", &mut self.reversed);
        knobs.toggle("stretch depths", &mut self.stretch);
        knobs.heading("Z-fighting");
        knobs.log_slider("near", &mut self.near, 0.0001..=10.0);
        knobs.slider("poster gap", &mut self.gap, 0.0..=0.05);
        knobs.slider("poster offset", &mut self.poster_offset, -8.0..=8.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.clear_depth(self.clear_depth);
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);

        enlarged::half(gl, glut, 0);
        let drawn_at = stage::viewport(gl).0;
        gl.with_attribs(AttribMask::ENABLE, |gl| self.draw_scene(gl, glut));

        let z = -gl.matrix(MatrixMode::Modelview).transform_point3(WALL).z;
        let step = depth_resolution(z, self.near, FAR, gl.get(consts::DEPTH_BITS).int());
        let color = if step < self.gap { palette::MUTED } else { palette::RED };
        glut.text(gl, Place::Top, "Colour buffer", palette::INK);
        glut.text(
            gl,
            Place::Bottom,
            &format!("poster to wall: {:.6}\none depth step: {step:.6}", self.gap),
            Style::from(color).offset(LOWER),
        );

        enlarged::half(gl, glut, 1);
        let mut greys = (0.0, 1.0);
        gl.unobserved(|gl| greys = self.draw_depths(gl, drawn_at));
        // The greys are the same in both themes, so the text on them is too.
        let ink = if self.clear_depth < greys.0.midpoint(greys.1) { Vec3::ZERO } else { Vec3::ONE };
        glut.text(gl, Place::Top, "Depth buffer", ink);
        glut.text(
            gl,
            Place::Bottom,
            &format!("white: {:.6}\nblack: {:.6}", greys.1, greys.0),
            Style::from(ink).offset(LOWER),
        );
        gl.swap_buffers();
    }
}
