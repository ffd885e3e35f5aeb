//! The ten modes of `begin`, each on six numbered vertices. Look at the order of the numbers: strips zigzag,
//! the others go round. Under flat shading, see which vertex gives each piece its colour.

use glclassic::app::prelude::*;

pub const SCENE: Scene = Scene::new::<Primitives>(
    "primitives",
    "The ten primitives",
    "The mode of glBegin says how vertices are joined: n of them make n/3 triangles, but n − 2 in a strip or a \
     fan, and those left over are dropped. Flat shading takes each piece's last vertex, but a polygon's \
     first. Drag any vertex.",
);

const RING: [[f32; 2]; 6] =
    [[-0.45, -0.75], [0.45, -0.75], [0.9, 0.0], [0.45, 0.75], [-0.45, 0.75], [-0.9, 0.0]];
const ZIGZAG: [[f32; 2]; 6] =
    [[-0.9, 0.6], [-0.8, -0.75], [0.0, 0.75], [0.05, -0.55], [0.8, 0.55], [0.9, -0.75]];
/// How far a vertex may go from the centre of its figure.
const REACH: f32 = 3.0;

/// The height of each row of figures, and their places in it.
type Rows = &'static [(f32, &'static [f32])];
/// Points and lines come first, then triangles, and then the rest.
const WIDE: Rows = &[(3.0, &[-4.05, -1.35, 1.35, 4.05]), (0.1, &[-3.3, 0.0, 3.3]), (-2.8, &[-3.3, 0.0, 3.3])];
const UPRIGHT: Rows =
    &[(4.6, &[0.0]), (1.6, &[-2.8, 0.0, 2.8]), (-1.4, &[-2.8, 0.0, 2.8]), (-4.4, &[-2.8, 0.0, 2.8])];

struct Primitives {
    /// The vertices of each mode, in the order of `Primitive::ALL`.
    vertices: Vec<[Vec2; 6]>,
    count: usize,
    polygon_mode: PolygonMode,
    shade_model: ShadeModel,
    point_size: f32,
    line_width: f32,
}

impl Default for Primitives {
    fn default() -> Self {
        let layout = |mode: &Primitive| match mode {
            Primitive::TriangleStrip | Primitive::QuadStrip => ZIGZAG.map(Vec2::from),
            _ => RING.map(Vec2::from),
        };
        Self {
            vertices: Primitive::ALL.iter().map(layout).collect(),
            count: 6,
            polygon_mode: PolygonMode::Fill,
            shade_model: ShadeModel::Flat,
            point_size: 12.0,
            line_width: 4.0,
        }
    }
}

impl Program for Primitives {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.slider("vertices", &mut self.count, 1..=6);
        knobs.gl_enum("polygon mode", &mut self.polygon_mode);
        knobs.gl_enum("shade model", &mut self.shade_model);
        knobs.slider("point size", &mut self.point_size, 1.0..=24.0);
        knobs.slider("line width", &mut self.line_width, 1.0..=12.0);
        for (mode, vertices) in Primitive::ALL.iter().zip(&mut self.vertices) {
            knobs.hidden(mode.name(), vertices, -REACH..=REACH);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        gl.polygon_mode(Face::FrontAndBack, self.polygon_mode);
        gl.shade_model(self.shade_model);
        gl.point_size(self.point_size * glut.scale());
        gl.line_width(self.line_width * glut.scale());

        let (rows, half) =
            if stage::aspect(gl) < 1.0 { (UPRIGHT, vec2(4.3, 6.1)) } else { (WIDE, vec2(5.6, 4.5)) };
        stage::view_2d(gl, -half - vec2(0.0, 0.1), half - vec2(0.0, 0.1));
        // Spare width keeps the numbers of neighbouring figures apart.
        let spread = (stage::aspect(gl) * half.y / half.x).clamp(1.0, 1.2);
        let places = rows.iter().flat_map(|&(y, row)| row.iter().map(move |&x| [spread * x, y, 0.0]));
        let text_size = ((glut.size() / glut.scale() / half).min_element() / 10.0).clamp(10.0, 16.0);

        for ((&mode, vertices), place) in Primitive::ALL.iter().zip(&mut self.vertices).zip(places) {
            let vertices = &mut vertices[..self.count];
            gl.push_matrix();
            gl.translate(place);
            for vertex in vertices.iter_mut() {
                glut.drag_2d(gl, vertex);
                *vertex = vertex.map(|number| number.clamp(-REACH, REACH));
            }

            gl.begin(mode);
            for (index, &vertex) in vertices.iter().enumerate() {
                gl.color(palette::series(index));
                gl.vertex(vertex);
            }
            gl.end();

            for (index, &vertex) in vertices.iter().enumerate() {
                let style = Style::from(palette::series(index))
                    .size(text_size)
                    .offset(vertex.normalize_or_zero() * 1.2 * text_size);
                glut.dot(gl, vertex, 2.5, palette::INK);
                glut.label(gl, vertex, Place::Center, &index.to_string(), style);
            }
            glut.label(
                gl,
                [0.0, -1.1],
                Place::Bottom,
                mode.name(),
                Style::from(palette::INK).size(text_size).monospace(),
            );
            gl.pop_matrix();
        }
        gl.swap_buffers();
    }
}
