//! The same triangles in five structures. Drag the ray to see what it has to test, and hide it to step through the
//! levels. In the heat map, look at the silhouettes, where rays pass close to much and hit nothing.

use std::sync::Arc;

use glclassic::{
    app::{TracedView, prelude::*},
    cg::{
        Ray,
        trace::{
            Camera, PixelFilter, Sampler, Tracer,
            accel::{Accelerator, BoxTree, BruteForce, Grid, PlaneTree, Search, Walk},
        },
    },
};

pub const SCENE: Scene = Scene::new::<Acceleration>(
    "acceleration",
    "Acceleration structures",
    "Testing every triangle costs O(n) a ray. A grid, an octree, a kd-tree and a BSP tree divide space, and a \
     BVH divides the triangles, so a ray tests only those in the cells that it enters: in a tree, about O(log n). \
     The surface area heuristic (SAH) splits where A₁·n₁ + A₂·n₂ is least. Drag the ray. The heat map counts the tests of each \
     pixel's ray.",
);

/// The heat map is white from so many tests on.
const HOTTEST: f32 = 256.0;
/// A deep level of a large model has more lines than can be told apart.
const MOST_LINES: usize = 200_000;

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

/// A line of an outline, and its level.
type Line = (usize, [Vec3; 2]);
/// The kind, a grid's cells, and the version of the model.
type Recipe = (Kind, u8, u64);

#[derive(Clone)]
struct Built {
    structure: Arc<dyn Accelerator>,
    outline: Arc<[Line]>,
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
    shows_ray: bool,
    /// The ray's origin, and a second point on it.
    ends: [Vec3; 2],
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
            shows_ray: true,
            ends: [vec3(-2.3, 0.5, 0.5), vec3(-1.5, 0.3, 0.53)],
            file: ModelFile::default(),
            mesh: Arc::default(),
            exhibit: Exhibit::default(),
            job: Job::default(),
            heat_map: TracedView::default(),
        }
    }
}

/// The levels up to the chosen one, which is the brightest. Behind the ray they are all faint.
fn draw_outline(gl: &mut Gl, outline: &[Line], chosen: usize, is_faint: bool) {
    let chosen = outline.iter().map(|&(level, _)| level).max().unwrap_or(0).min(chosen);
    gl.begin(Primitive::Lines);
    for &(level, [from, to]) in outline.iter().filter(|(level, _)| *level <= chosen).take(MOST_LINES) {
        let color = palette::themed(if is_faint { palette::GRID } else { palette::series(level) });
        gl.color(color.lerp(palette::themed(palette::BACKGROUND), if level == chosen { 0.0 } else { 0.55 }));
        gl.vertex(from);
        gl.vertex(to);
    }
    gl.end();
}

/// What the ray has entered and tested. Much of it lies inside the solids, so it is drawn over them.
fn draw_walk(gl: &mut Gl, glut: &mut Glut, walk: &Walk, ray: Ray) {
    gl.disable(Capability::DepthTest);
    gl.color(palette::themed(palette::BLUE).lerp(palette::themed(palette::BACKGROUND), 0.3));
    gl.primitive(Primitive::Lines, |gl| walk.nodes.iter().flatten().for_each(|&end| gl.vertex(end)));
    walk.leaves.iter().for_each(|&edge| glut.polyline(gl, edge, 1.5, palette::ORANGE));
    gl.color(palette::YELLOW);
    gl.primitive(Primitive::Triangles, |gl| {
        walk.tested.iter().flatten().for_each(|&corner| gl.vertex(corner))
    });
    glut.arrow(gl, ray.origin, ray.at(walk.search.nearest.map_or(6.0, |t| t.min(6.0))), palette::RED);
}

/// Bars that compare the ray's work with testing all triangles.
fn draw_costs(gl: &mut Gl, glut: &mut Glut, search: Search, all: usize) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    glu::ortho_2d(gl, -0.04, 1.04, 3.25, 0.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.load_identity();
    let bars = [
        (search.steps as usize, "cells entered by this ray", palette::BLUE),
        (search.tests as usize, "triangles tested by this ray", palette::YELLOW),
        (all, "tested without a structure", palette::MUTED),
    ];
    for (row, (count, name, color)) in bars.into_iter().enumerate() {
        let (y, length) = (row as f32 + 0.85, (count as f32 / all as f32).min(1.0));
        glut.polyline(gl, [[0.0, y], [length, y]], 6.0, color);
        let style = Style::from(color).size(13.0).offset([-5.0, -1.0]);
        glut.label(gl, [0.0, y], Place::TopRight, &format!("{count} {name}"), style);
    }
}

/// The heat map's scale, along the foot of the viewport.
fn draw_scale(gl: &mut Gl, glut: &mut Glut) {
    stage::view_2d(gl, [0.0, 0.0], [4.0, 3.0]);
    for (x, tests) in [(0.0, 2.0), (1.0, 8.0), (2.0, 32.0), (3.0, 128.0)] {
        gl.color(heat(tests));
        gl.rect([x, 0.0], [x + 1.0, 0.3]);
        let ink = if x == 0.0 { Vec3::ONE } else { Vec3::ZERO };
        glut.label(gl, [x + 0.5, 0.15], Place::Center, &tests.to_string(), Style::from(ink).size(11.0));
    }
}

/// The means over a lattice of the camera's rays.
fn describe(sidebar: &mut Sidebar, structure: &dyn Accelerator, camera: Camera, side: usize) {
    let place = |index| (vec2((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
    let searches: Vec<_> = (0..side * side).map(|index| structure.cast(camera.ray(place(index)).0)).collect();
    let mean = |count: fn(&Search) -> u32| {
        searches.iter().map(|it| count(it) as f32).sum::<f32>() / searches.len() as f32
    };
    sidebar.heading("Heat map: tests for each pixel");
    sidebar.line(palette::INK, format!("mean triangles tested {:7.1}", mean(|search| search.tests)));
    sidebar.line(palette::INK, format!("mean cells entered    {:7.1}", mean(|search| search.steps)));
}

fn legend(sidebar: &mut Sidebar, walk: &Walk) {
    sidebar.heading("Along the red ray");
    sidebar.line(palette::BLUE, "□ boxes and planes on its way");
    if !walk.leaves.is_empty() {
        sidebar.line(palette::ORANGE, "□ leaves, which hold triangles");
    }
    sidebar.line(palette::YELLOW, "■ triangles that it tests");
}

impl Acceleration {
    /// Lets the mouse drag the ray, and returns it if it is on show.
    fn steer_ray(&mut self, gl: &mut Gl, glut: &mut Glut) -> Option<Ray> {
        for end in self.ends.iter_mut().filter(|_| self.shows_ray) {
            glut.drag(gl, end);
            *end = end.clamp(Vec3::splat(-6.0), Vec3::splat(6.0));
        }
        let [origin, through] = self.ends;
        self.shows_ray.then(|| Ray::new(origin, (through - origin).normalize_or(Vec3::NEG_X)))
    }
}

impl Program for Acceleration {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("structure", &mut self.kind, &KINDS);
        knobs.slider("level", &mut self.level, 0..=14);
        knobs.slider("cells", &mut self.cells, 1..=48);
        knobs.toggle("ray", &mut self.shows_ray);
        knobs.vector("origin", &mut self.ends[0], -6.0..=6.0);
        knobs.vector("through", &mut self.ends[1], -6.0..=6.0);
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
        // The bars take the foot of what the sidebar leaves.
        let (corner, size) = stage::viewport(gl);
        let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(|pixels| pixels as i32);
        let foot = if self.shows_ray { (90.0 * glut.scale()).min(size.y / 3.0) as i32 } else { 0 };
        gl.viewport(x, y + foot, width, height - foot);
        self.orbit.apply(gl, glut);
        let (built, ray) =
            (self.job.key().copied().zip(self.job.result().cloned()), self.steer_ray(gl, glut));
        let walk = ray.zip(built.as_ref()).map(|(ray, (_, built))| (ray, Walk::new(&*built.structure, ray)));
        gl.with_attribs(AttribMask::ENABLE, |gl| {
            stage::studio_lights(gl);
            gl.line_width(glut.scale());
            self.exhibit.draw(gl, palette::themed(palette::GRID).lerp(palette::MUTED, 0.4), false);
            gl.disable(Capability::Lighting);
            built.iter().for_each(|(_, built)| draw_outline(gl, &built.outline, self.level, self.shows_ray));
            walk.iter().for_each(|(ray, walk)| draw_walk(gl, glut, walk, *ray));
        });
        if self.shows_ray {
            self.ends.into_iter().for_each(|end| glut.handle(gl, end, palette::RED));
        }
        if let Some((_, walk)) = &walk {
            gl.viewport(x, y, width, foot);
            draw_costs(gl, glut, walk.search, self.mesh.faces.len());
        }

        sidebar.inset(gl);
        let mut closer = self.orbit;
        closer.field_of_view *= 0.76;
        closer.load_projection(gl);
        closer.load_view(gl);
        if let Some((recipe, Built { structure, .. })) = built {
            let mut shot = glut.shot(gl, HeatMap(structure.clone()), 1.5);
            (shot.filter, shot.gamma) = (PixelFilter::Center, 1.0);
            // Without a structure all rays cost the same, and far too much.
            let is_plain = recipe.0 == Kind::None;
            shot.size = if is_plain { [1, 1] } else { shot.size };
            describe(&mut sidebar, &*structure, shot.camera, if is_plain { 1 } else { 24 });
            self.heat_map.draw(gl, glut, recipe, shot, 1);
            draw_scale(gl, glut);
        }
        match &walk {
            Some((_, walk)) => legend(&mut sidebar, walk),
            None => sidebar.heading(format!("{} triangles", self.mesh.faces.len())),
        }
        sidebar.draw(gl, glut);
        gl.swap_buffers();
    }
}
