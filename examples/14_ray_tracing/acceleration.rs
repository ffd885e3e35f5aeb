//! The same triangles in five structures. Step through the levels to see how each divides them. In the heat map,
//! look at the silhouettes, where rays pass close to much and hit nothing, and at the grid's crowded cells.

use std::sync::Arc;

use glclassic::{
    app::{TracedView, prelude::*},
    cg::{
        Ray,
        trace::{
            Camera, PixelFilter, Sampler, Tracer,
            accel::{Accelerator, BoxTree, BruteForce, Grid, PlaneTree, Search},
        },
    },
};

pub const SCENE: Scene = Scene::new::<Acceleration>(
    "acceleration",
    "Acceleration structures",
    "Testing every triangle costs O(n) a ray. A grid, an octree, a kd-tree and a BSP tree divide space, and a \
     BVH divides the triangles, for about O(log n). The surface area heuristic (SAH) splits where A₁·n₁ + A₂·n₂ \
     is least. The heat map counts each ray's tests of triangles.",
);

/// The heat map is white from so many tests on.
const HOTTEST: f32 = 256.0;
/// A deep level of a large model has more lines than can be told apart.
const MOST_LINES: usize = 40_000;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    None,
    Grid,
    Octree,
    Kd,
    Bsp,
    Median,
    Sah,
}

const KINDS: [(&str, Kind); 7] = [
    ("none", Kind::None),
    ("grid", Kind::Grid),
    ("octree", Kind::Octree),
    ("kd tree", Kind::Kd),
    ("BSP tree", Kind::Bsp),
    ("median BVH", Kind::Median),
    ("SAH BVH", Kind::Sah),
];

/// The kind, a grid's cells, and the version of the model.
type Recipe = (Kind, u8, u64);

#[derive(Clone)]
struct Built {
    structure: Arc<dyn Accelerator>,
    outline: Arc<[(usize, [Vec3; 2])]>,
}

fn build((kind, cells, _): Recipe, mesh: &Mesh) -> Built {
    let structure: Arc<dyn Accelerator> = match kind {
        Kind::None => Arc::new(BruteForce::new(mesh)),
        Kind::Grid => Arc::new(Grid::new(mesh, cells)),
        Kind::Octree => Arc::new(BoxTree::octree(mesh)),
        Kind::Kd => Arc::new(PlaneTree::kd(mesh)),
        Kind::Bsp => Arc::new(PlaneTree::bsp(mesh)),
        Kind::Median => Arc::new(BoxTree::median(mesh)),
        Kind::Sah => Arc::new(BoxTree::sah(mesh)),
    };
    Built { outline: structure.outline().into(), structure }
}

/// Evenly spaced in the logarithm.
fn heat(tests: f32) -> Vec3 {
    let colors =
        [palette::BACKGROUND, 0.6 * palette::BLUE, palette::PURPLE, palette::RED, palette::YELLOW, Vec3::ONE];
    let place = 5.0 * (1.0 + tests).log(1.0 + HOTTEST).min(0.999);
    colors[place as usize].lerp(colors[place as usize + 1], place.fract())
}

/// A tracer whose picture is the cost of its rays.
struct HeatMap(Arc<dyn Accelerator>);

impl Tracer for HeatMap {
    fn radiance(&self, ray: Ray, _: f32, _: &mut Sampler) -> Vec3 {
        heat(self.0.cast(ray).tests as f32)
    }
}

/// A large, a middling and a small thing, on a floor of few triangles.
fn still_life() -> Mesh {
    let at = |x, y, z, size| Mat4::from_translation(vec3(x, y, z)) * Mat4::from_scale(Vec3::splat(size));
    Mesh::surface(4, 4, |uv| (vec3(4.4 * uv.x - 2.2, -0.75, 1.6 - 3.2 * uv.y), Vec3::Y))
        .joined(Mesh::teapot(5).transformed(at(-0.5, 0.0, -0.4, 1.0)))
        .joined(Mesh::torus(0.35, 1.0, 10, 20).transformed(at(1.5, -0.07, 0.6, 0.5)))
        .joined(Mesh::sphere(1.0, 20, 12).transformed(at(-1.4, -0.5, 1.0, 0.25)))
        .triangulated()
}

struct Acceleration {
    orbit: Orbit,
    kind: Kind,
    cells: u8,
    level: usize,
    file: ModelFile,
    mesh: Arc<Mesh>,
    exhibit: Exhibit,
    job: Job<Recipe, Built>,
    heat_map: TracedView<Recipe>,
}

impl Default for Acceleration {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, -0.2, 0.0], 10.0, 20.0, 24.0),
            kind: Kind::Sah,
            cells: 12,
            level: 4,
            file: ModelFile::default(),
            mesh: Arc::default(),
            exhibit: Exhibit::default(),
            job: Job::default(),
            heat_map: TracedView::default(),
        }
    }
}

/// The levels up to the chosen one, which is the brightest.
fn draw_outline(gl: &mut Gl, outline: &[(usize, [Vec3; 2])], chosen: usize) {
    let chosen = outline.iter().map(|&(level, _)| level).max().unwrap_or(0).min(chosen);
    gl.begin(Primitive::Lines);
    for &(level, [from, to]) in outline.iter().filter(|(level, _)| *level <= chosen).take(MOST_LINES) {
        gl.color(palette::series(level).lerp(palette::BACKGROUND, if level == chosen { 0.0 } else { 0.55 }));
        gl.vertex(from);
        gl.vertex(to);
    }
    gl.end();
}

/// The means over a lattice of the camera's rays.
fn describe(sidebar: &mut Sidebar, structure: &dyn Accelerator, camera: Camera, side: usize) {
    let place = |index| (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
    let searches: Vec<_> = (0..side * side).map(|index| structure.cast(camera.ray(place(index)).0)).collect();
    let mean = |count: fn(&Search) -> u32| {
        searches.iter().map(|it| count(it) as f32).sum::<f32>() / searches.len() as f32
    };
    sidebar.heading("For each ray, on average");
    sidebar.line(palette::INK, format!("triangles tested  {:8.1}", mean(|search| search.tests)));
    sidebar.line(palette::INK, format!("cells visited     {:8.1}", mean(|search| search.steps)));
    sidebar.heading("Tests in the heat map");
    for tests in [2.0, 8.0, 32.0, 128.0] {
        sidebar.line(heat(tests), format!("■ {tests}"));
    }
}

impl Program for Acceleration {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("structure", &mut self.kind, &KINDS);
        knobs.slider("level", &mut self.level, 0..=14);
        knobs.slider("cells", &mut self.cells, 1..=48);
        self.file.knob(knobs);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) || self.mesh.vertices.is_empty() {
            self.mesh = self.file.mesh(2.4).map_or_else(still_life, Mesh::triangulated).into();
            self.exhibit.set(gl, &self.mesh);
        }
        let (mesh, cells) = (self.mesh.clone(), if self.kind == Kind::Grid { self.cells } else { 0 });
        self.job.update(glut, "Building", (self.kind, cells, self.file.version()), move |recipe, _| {
            build(recipe, &mesh)
        });

        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.38);
        self.orbit.apply(gl, glut);
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.line_width(glut.scale());
            self.exhibit.draw(gl, palette::GRID.lerp(palette::MUTED, 0.4), false);
            gl.disable(Capability::Lighting);
            self.job.result().into_iter().for_each(|built| draw_outline(gl, &built.outline, self.level));
        });

        sidebar.inset(gl);
        let mut closer = self.orbit;
        closer.field_of_view *= 0.72;
        closer.load_projection(gl);
        sidebar.heading(format!("{} triangles", self.mesh.faces.len()));
        if let Some((&recipe, Built { structure, .. })) = self.job.key().zip(self.job.result()) {
            let mut shot = glut.shot(gl, HeatMap(structure.clone()), 1.5);
            (shot.filter, shot.gamma) = (PixelFilter::Center, 1.0);
            // Without a structure all rays cost the same, and far too much.
            let is_plain = recipe.0 == Kind::None;
            shot.size = if is_plain { [1, 1] } else { shot.size };
            describe(&mut sidebar, &**structure, shot.camera, if is_plain { 1 } else { 24 });
            self.heat_map.draw(gl, glut, recipe, shot, 1);
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
