//! A solid as a tree of set operations. Each face keeps the colour of the leaf that it comes from. The drills
//! end exactly in the cube's faces, which is the hard case: turn on the edges to see how those were cut.

use glclassic::{
    app::prelude::*,
    cg::{
        Progress,
        geometry::{MeshError, Operation, combine},
    },
};

pub const SCENE: Scene = Scene::new::<Csg>(
    "csg",
    "Constructive solid geometry",
    "The leaves are simple solids, and each node is a union, an intersection or a difference. Faces are cut \
     where they meet, and a piece stays if the set formula holds on just one side of it. At first R lies \
     inside L. Drag the dot until it sticks out: vol(L ∪ R) + vol(L ∩ R) = vol(L) + vol(R) still holds.",
);

const NAMES: [&str; 4] = ["A", "B", "C", "D"];
const COLORS: [Vec3; 4] = [palette::RED, palette::BLUE, palette::GREEN, palette::YELLOW];
const OPERATIONS: [(&str, Operation); 3] = [
    ("union", Operation::Union),
    ("intersection", Operation::Intersection),
    ("difference", Operation::Difference),
];
/// The result has this share of the window's width, or the tree of an upright window's height.
const SPLIT: f32 = 0.56;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Cube,
    Sphere,
    Cylinder,
    Torus,
}

#[derive(Clone, Copy, PartialEq)]
struct Leaf {
    shape: Shape,
    size: f32,
    /// Degrees about y.
    turn: f32,
    at: Vec3,
}

impl Leaf {
    fn mesh(&self) -> Mesh {
        let mesh = match self.shape {
            Shape::Cube => Mesh::cube(2.0 * self.size),
            Shape::Sphere => Mesh::sphere(self.size, 40, 20),
            Shape::Cylinder => {
                Mesh::cylinder(self.size, 2.0, 32, 1).transformed(Mat4::from_translation(-Vec3::Z))
            }
            Shape::Torus => Mesh::torus(0.35 * self.size, self.size, 16, 32),
        };
        mesh.transformed(Mat4::from_translation(self.at) * Mat4::from_rotation_y(self.turn.to_radians()))
    }
}

/// Node n has the children 2n + 1 and 2n + 2, so the nodes from 3 on are the leaves.
#[derive(Clone, Copy, PartialEq)]
struct Tree {
    operations: [Operation; 3],
    leaves: [Leaf; 4],
}

struct Solids {
    /// The faces of each node, by the leaf that they come from.
    nodes: Vec<[Mesh; 4]>,
    /// Of L ∪ R, L ∩ R, L and R.
    volumes: Vec<f32>,
}

impl Tree {
    fn holds(&self, node: usize, in_leaf: &[bool]) -> bool {
        match self.operations.get(node) {
            Some(operation) => {
                operation.holds(self.holds(2 * node + 1, in_leaf), self.holds(2 * node + 2, in_leaf))
            }
            None => in_leaf[node - 3],
        }
    }

    fn solids(self, progress: &Progress) -> Result<Solids, MeshError> {
        let leaves = self.leaves.map(|leaf| leaf.mesh());
        let nothing = Mesh::default();
        let solid = |tree: Self, node: usize| {
            let below = [0, 1, 2, 3]
                .map(|leaf| if node == 0 || node == 1 + leaf / 2 { &leaves[leaf] } else { &nothing });
            combine(&below, |in_leaf| tree.holds(node, in_leaf), progress)
        };
        let mut solids = Solids { nodes: Vec::new(), volumes: Vec::new() };
        for root in [Operation::Union, Operation::Intersection] {
            let [_, left, right] = self.operations;
            solids.volumes.push(solid(Self { operations: [root, left, right], ..self }, 0)?.mesh.volume());
        }
        for node in 0..3 {
            let combined = solid(self, node)?;
            let mut parts =
                [(); 4].map(|()| Mesh { vertices: combined.mesh.vertices.clone(), faces: Vec::new() });
            solids.volumes.extend((node > 0).then(|| combined.mesh.volume()));
            for (face, leaf) in combined.mesh.faces.into_iter().zip(combined.sources) {
                parts[leaf].faces.push(face);
            }
            solids.nodes.push(parts);
        }
        for (leaf, mesh) in leaves.into_iter().enumerate() {
            solids.nodes.push(Default::default());
            solids.nodes[3 + leaf][leaf] = mesh;
        }
        Ok(solids)
    }

    fn formula(&self, node: usize) -> String {
        let sign = match self.operations.get(node) {
            None => return NAMES[node - 3].into(),
            Some(Operation::Union) => '∪',
            Some(Operation::Intersection) => '∩',
            Some(_) => '−',
        };
        match node {
            0 => format!("L {sign} R"),
            _ => format!("{} = {} {sign} {}", ["L", "R"][node - 1], NAMES[2 * node - 2], NAMES[2 * node - 1]),
        }
    }
}

struct Csg {
    orbit: Orbit,
    tree: Tree,
    dragged: usize,
    edges: bool,
    job: Job<Tree, Result<Solids, MeshError>>,
    exhibits: [[Exhibit; 4]; 7],
}

impl Default for Csg {
    fn default() -> Self {
        let leaves = [
            (Shape::Cube, 1.0, 0.0),
            (Shape::Sphere, 1.35, 0.0),
            (Shape::Cylinder, 0.6, 0.0),
            (Shape::Cylinder, 0.6, 90.0),
        ];
        Self {
            orbit: Orbit::new(Vec3::ZERO, 6.0, 32.0, 24.0),
            tree: Tree {
                operations: [Operation::Difference, Operation::Intersection, Operation::Union],
                leaves: leaves.map(|(shape, size, turn)| Leaf { shape, size, turn, at: Vec3::ZERO }),
            },
            dragged: 1,
            edges: false,
            job: Job::default(),
            exhibits: Default::default(),
        }
    }
}

fn is_upright(glut: &Glut) -> bool {
    glut.size().y > glut.size().x
}

/// The middle of a node's picture, in shares of the tree's part of the window.
fn place_of(node: usize) -> Vec2 {
    let depth = (node + 1).ilog2();
    let across = ((node + 1 - (1 << depth)) as f32 + 0.5) / (1 << depth) as f32;
    vec2(across, 0.83 - 0.31 * depth as f32)
}

impl Csg {
    fn draw_node(&self, gl: &mut Gl, node: usize, edges: bool) {
        for (exhibit, color) in self.exhibits[node].iter().zip(COLORS) {
            exhibit.draw(gl, color, edges);
        }
    }

    fn draw_tree(&self, gl: &mut Gl, glut: &mut Glut) {
        let thumbnails = Orbit::new(Vec3::ZERO, 5.8, self.orbit.yaw, self.orbit.pitch);
        let (corner, size) = if is_upright(glut) {
            (vec2(0.02, 0.0), vec2(0.96, SPLIT))
        } else {
            (vec2(SPLIT, 0.0), vec2(0.98 - SPLIT, 1.0))
        };
        for node in 0..7 {
            let (at, half) =
                (corner + size * place_of(node), size * vec2(if node < 3 { 0.238 } else { 0.124 }, 0.1));
            stage::pane(gl, at.x - half.x..at.x + half.x, at.y - half.y..at.y + half.y);
            thumbnails.load_projection(gl);
            thumbnails.load_view(gl);
            self.draw_node(gl, node, false);
        }
        stage::pane(gl, corner.x..corner.x + size.x, 0.0..size.y);
        gl.matrix_mode(MatrixMode::Projection);
        gl.load_identity();
        glu::ortho_2d(gl, 0.0, 1.0, 0.0, 1.0);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.load_identity();
        for node in 0..7 {
            let color = if node < 3 { palette::INK } else { COLORS[node - 3] };
            glut.label(gl, place_of(node) - 0.115 * Vec2::Y, Place::Center, &self.tree.formula(node), color);
            if node > 0 {
                let ends = [place_of((node - 1) / 2) - 0.145 * Vec2::Y, place_of(node) + 0.1 * Vec2::Y];
                glut.polyline(gl, ends, 1.5, palette::MUTED);
            }
        }
    }
}

impl Program for Csg {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let shapes = [
            ("cube", Shape::Cube),
            ("sphere", Shape::Sphere),
            ("cylinder", Shape::Cylinder),
            ("torus", Shape::Torus),
        ];
        for (name, operation) in ["root", "left", "right"].into_iter().zip(&mut self.tree.operations) {
            knobs.choice(name, operation, &OPERATIONS);
        }
        knobs.choice("dragged", &mut self.dragged, &[0, 1, 2, 3].map(|leaf| (NAMES[leaf], leaf)));
        knobs.toggle("edges", &mut self.edges);
        for (name, leaf) in NAMES.into_iter().zip(&mut self.tree.leaves) {
            knobs.group(name, |knobs| {
                knobs.choice("shape", &mut leaf.shape, &shapes);
                knobs.slider("size", &mut leaf.size, 0.2..=1.6);
                knobs.slider("turn", &mut leaf.turn, 0.0..=180.0);
                knobs.vector("at", &mut leaf.at, -2.0..=2.0);
            });
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        stage::clear(gl);
        // The picture of an upright window ends above the volumes, which would otherwise lie on it.
        let (across, up, foot) =
            if is_upright(glut) { (0.0..1.0, SPLIT..1.0, 0.06) } else { (0.0..SPLIT, 0.0..1.0, 0.0) };
        stage::pane(gl, across.clone(), up.start + foot..up.end);
        self.orbit.apply(gl, glut);
        glut.drag(gl, &mut self.tree.leaves[self.dragged].at);
        if self.job.update(glut, "Cutting", self.tree, Tree::solids)
            && let Some(Ok(solids)) = self.job.result()
        {
            for (exhibit, mesh) in
                self.exhibits.as_flattened_mut().iter_mut().zip(solids.nodes.as_flattened())
            {
                exhibit.set(gl, mesh);
            }
        }

        stage::studio_lights(gl);
        gl.line_width(glut.scale());
        self.draw_node(gl, 0, self.edges);
        glut.handle(gl, self.tree.leaves[self.dragged].at, COLORS[self.dragged]);
        stage::pane(gl, across, up);
        match self.job.result() {
            Some(Ok(Solids { volumes: of, .. })) => {
                let sum = |a: f32, b: f32| format!("{a:.3} + {b:.3} = {:.3}", a + b);
                let text = format!(
                    "vol(L∪R) + vol(L∩R) = {}\n  vol(L) + vol(R)   = {}",
                    sum(of[0], of[1]),
                    sum(of[2], of[3])
                );
                glut.text(gl, Place::BottomLeft, &text, Style::from(palette::MUTED).size(13.0).monospace());
            }
            Some(Err(error)) => glut.text(gl, Place::BottomLeft, &error.to_string(), palette::RED),
            None => {}
        }
        self.draw_tree(gl, glut);
        gl.swap_buffers();
    }
}
