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
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        gl.polygon_mode(Face::FrontAndBack, self.polygon_mode);
        gl.shade_model(self.shade_model);
        gl.point_size(self.point_size * glut.scale());
        gl.line_width(self.line_width * glut.scale());

        // Points and lines fill the first row, triangles the second, and the rest the third.
        stage::view_2d(gl, [-5.6, -4.6], [5.6, 4.4]);
        let rows: [(f32, &[f32]); 3] =
            [(3.0, &[-4.05, -1.35, 1.35, 4.05]), (0.1, &[-3.3, 0.0, 3.3]), (-2.8, &[-3.3, 0.0, 3.3])];
        let places = rows.into_iter().flat_map(|(y, row)| row.iter().map(move |&x| [x, y, 0.0]));
        let text_size = ((glut.size() / glut.scale()).min_element() / 45.0).clamp(8.0, 16.0);

        for ((&mode, vertices), place) in Primitive::ALL.iter().zip(&mut self.vertices).zip(places) {
            let vertices = &mut vertices[..self.count];
            gl.push_matrix();
            gl.translate(place);
            for vertex in vertices.iter_mut() {
                glut.drag_2d(gl, vertex);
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
