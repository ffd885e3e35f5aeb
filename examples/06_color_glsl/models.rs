//! The same colours in four solids, with one of them marked in each. Turn them to find the line of greys. Under
//! "mixing", lights and inks overlap by two blend functions: drag them apart.

use glclassic::{app::prelude::*, cg::color::ColorModel};

pub const SCENE: Scene = Scene::new::<Models>(
    "models",
    "Colour models",
    "RGB adds three lights to black, and CMYK takes them from white: R = (1 − C)(1 − K). HSV stands the cube on its \
     black corner, with the hue as an angle. Lab bends it so that equal distances look about equally different.",
);

const MODELS: [(&str, ColorModel); 4] = [
    ("RGB", ColorModel::Rgb),
    ("CMYK", ColorModel::Cmyk),
    ("HSV", ColorModel::Hsv),
    ("Lab", ColorModel::Lab),
];
/// The cells along an edge of the cube.
const CELLS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Solids,
    Solid(ColorModel),
    Mixing,
}

struct Models {
    topic: Topic,
    color: Vec3,
    camera: Orbit,
    /// The centres of the three lights, which are also those of the three inks.
    discs: [Vec2; 3],
    strengths: Vec3,
}

impl Default for Models {
    fn default() -> Self {
        Self {
            topic: Topic::Solids,
            color: vec3(0.9, 0.55, 0.2),
            camera: Orbit::new(Vec3::ZERO, 3.7, 32.0, 24.0),
            discs: [90.0_f32, 210.0, 330.0].map(|degrees| 0.6 * Vec2::from_angle(degrees.to_radians())),
            strengths: Vec3::ONE,
        }
    }
}

/// The six faces of the cube from (0, 0, 0) to (1, 1, 1), cut into cells.
fn cube() -> Mesh {
    let faces = (0..6).map(|face| {
        let [u, v, across] = [0, 1, 2].map(|axis| Vec3::AXES[(face + axis) % 3]);
        Mesh::surface(CELLS, CELLS, |at| (at.x * u + at.y * v + (face / 3) as f32 * across, across))
    });
    faces.fold(Mesh::default(), Mesh::joined)
}

/// The names on a solid, each at its coordinates.
fn landmarks(model: ColorModel) -> [(&'static str, [f32; 3]); 3] {
    match model {
        ColorModel::Rgb => [("R", [1.1, 0.0, 0.0]), ("G", [0.0, 1.1, 0.0]), ("B", [0.0, 0.0, 1.1])],
        ColorModel::Cmyk => [("C", [1.1, 0.0, 0.0]), ("M", [0.0, 1.1, 0.0]), ("Y", [0.0, 0.0, 1.1])],
        ColorModel::Hsv => [("0°", [0.0, 1.1, 1.0]), ("240°", [240.0, 1.1, 1.0]), ("V", [0.0, 0.0, 1.35])],
        _ => [("L", [125.0, 0.0, 0.0]), ("+a", [50.0, 125.0, 0.0]), ("−b", [50.0, 0.0, -135.0])],
    }
}

impl Models {
    fn draw_solid(&self, gl: &mut Gl, glut: &mut Glut, name: &str, model: ColorModel) {
        let chosen = model.coordinates(self.color);
        // CMYK has four dimensions, so its cube is the slice with the chosen colour's black.
        let coordinates =
            |at: Vec3| if model == ColorModel::Cmyk { at.extend(chosen.w) } else { model.coordinates(at) };
        let mut solid = cube();
        let mut colors = Vec::new();
        for vertex in &mut solid.vertices {
            let coordinates = coordinates(vertex.position);
            vertex.position = model.place(coordinates);
            colors.push(model.rgb(coordinates));
        }
        self.camera.load_projection(gl);
        self.camera.load_view(gl);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(1.0, 1.0);
        gl.primitive(Primitive::Triangles, |gl| {
            for corner in solid.faces.iter().flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| face[corner])) {
                gl.color(colors[corner]);
                gl.vertex(solid.vertices[corner].position);
            }
        });
        // Unlit colours hide the shape, so every third line of the cube's grid is drawn.
        let side = CELLS + 1;
        for (face, line) in solid
            .vertices
            .chunks(side * side)
            .flat_map(|face| (0..side).step_by(3).map(move |line| (face, line)))
        {
            for [start, stride] in [[line * side, 1], [line, side]] {
                gl.color(palette::GRID);
                gl.primitive(Primitive::LineStrip, |gl| {
                    (0..side).for_each(|node| gl.vertex(face[start + node * stride].position))
                });
            }
        }

        // Text is smaller in a small pane.
        let ink = Style::from(palette::INK)
            .size((stage::viewport(gl).1.min_element() / glut.scale() / 12.0).clamp(10.0, 15.0));
        let slice =
            if model == ColorModel::Cmyk { format!(" at K = {:.2}", chosen.w) } else { String::new() };
        glut.text(gl, Place::TopLeft, &format!("{name}{slice}"), ink.offset([-6.0, 8.0]));
        let origin = if model == ColorModel::Lab { vec4(50.0, 0.0, 0.0, 0.0) } else { Vec4::ZERO };
        for (name, at) in landmarks(model) {
            let at = model.place(Vec3::from(at).extend(0.0));
            if model == ColorModel::Lab || name == "V" {
                glut.arrow(gl, model.place(origin), at, palette::MUTED);
            }
            glut.label(gl, 1.12 * at, Place::Center, name, ink);
        }
        gl.disable(Capability::DepthTest);
        for (radius, color) in [(8.0, palette::BACKGROUND), (7.0, palette::INK), (5.0, self.color)] {
            glut.dot(gl, model.place(chosen), radius, color);
        }
    }

    /// Lights add up on black. An ink takes one of them away, so inks multiply on white.
    fn mix(&self, gl: &mut Gl, inks: bool) {
        gl.color(Vec3::splat(f32::from(inks)));
        gl.rect([-1.9, -1.7], [1.9, 1.9]);
        gl.enable(Capability::Blend);
        if inks {
            gl.blend_func(BlendFactor::DstColor, BlendFactor::Zero);
        } else {
            gl.blend_func(BlendFactor::One, BlendFactor::One);
        }
        for (center, primary) in self.discs.into_iter().zip(Vec3::AXES) {
            gl.color(if inks { 1.0 - primary * self.strengths } else { primary * self.strengths });
            gl.primitive(Primitive::Polygon, |gl| {
                (0..90_u8).for_each(|step| {
                    gl.vertex(center + Vec2::from_angle((4.0 * f32::from(step)).to_radians()))
                });
            });
        }
        gl.disable(Capability::Blend);
    }
}

impl Program for Models {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let solids = MODELS.map(|(name, model)| (name, Topic::Solid(model)));
        knobs.choice(
            "show",
            &mut self.topic,
            &[&[("all", Topic::Solids)], &solids[..], &[("mixing", Topic::Mixing)]].concat(),
        );
        if self.topic == Topic::Mixing {
            knobs.vector("strengths", &mut self.strengths, 0.0..=1.0);
            for (name, center) in ["red at", "green at", "blue at"].into_iter().zip(&mut self.discs) {
                knobs.vector(name, center, -0.9..=0.9);
            }
        } else {
            knobs.color("color", &mut self.color);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        if self.topic == Topic::Mixing {
            for (start, inks, title) in [
                (0.0, false, "Lights add: GL_ONE, GL_ONE"),
                (0.5, true, "Inks multiply: GL_DST_COLOR, GL_ZERO"),
            ] {
                if glut.size().x < glut.size().y {
                    stage::pane(gl, 0.0..1.0, 0.5 - start..1.0 - start);
                } else {
                    stage::pane(gl, start..start + 0.5, 0.0..1.0);
                }
                stage::view_2d(gl, [-2.0, -1.8], [2.0, 2.3]);
                for center in &mut self.discs {
                    if glut.drag_2d(gl, center) {
                        *center = center.clamp(vec2(-0.9, -0.7), vec2(0.9, 0.9));
                        glut.post_redisplay();
                    }
                }
                self.mix(gl, inks);
                self.discs.into_iter().for_each(|center| glut.handle(gl, center, palette::MUTED));
                glut.label(gl, [0.0, 1.9], Place::Top, title, palette::INK);
            }
            return gl.swap_buffers();
        }

        let mut sidebar = Sidebar::open(gl, glut, 0.3);
        self.camera.steer(gl, glut);
        let (corner, size) = stage::viewport(gl);
        sidebar.heading("The marked colour");
        for (index, (name, model)) in MODELS.into_iter().enumerate() {
            if self.topic == Topic::Solids {
                let at = corner + size / 2.0 * vec2((index % 2) as f32, (1 - index / 2) as f32);
                gl.viewport(at.x as i32, at.y as i32, size.x as i32 / 2, size.y as i32 / 2);
            }
            if [Topic::Solids, Topic::Solid(model)].contains(&self.topic) {
                self.draw_solid(gl, glut, name, model);
            }
            let numbers = name.chars().zip(model.coordinates(self.color).to_array());
            let numbers = Vec::from_iter(numbers.map(|(letter, number)| format!("{letter} {number:.2}")));
            sidebar.card(palette::INK, numbers.join("  "));
        }
        sidebar.inset(gl);
        for (left, inks) in [(-1.9, false), (1.9, true)] {
            stage::view_2d(gl, [-3.8, -1.8], [3.8, 2.6]);
            gl.translate([left, 0.0, 0.0]);
            self.mix(gl, inks);
            glut.label(gl, [0.0, 1.9], Place::Top, if inks { "inks" } else { "lights" }, palette::MUTED);
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
