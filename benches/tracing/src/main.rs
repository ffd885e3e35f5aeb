//! Casts the same rays at the same million triangles with `Bvh`, obvhs and Embree, each on one thread, and
//! path-traces one picture on one thread and on two: `cargo run --release -p tracing-bench`.

mod embree;

use std::{
    hint::black_box,
    sync::Arc,
    time::{Duration, Instant},
};

use embree::Embree;
use glclassic::{
    cg::{
        Bvh, Mesh, Progress, Ray,
        trace::{Camera, Directions, Film, PathTracer, Shapes, Shot, Sky, Substance, World},
        viewing::{Projection, Rect, ViewVolume, camera_frame},
    },
    glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3},
};
use obvhs::{
    BvhBuildParams, bvh2::builder::build_bvh2_from_tris, cwbvh::builder::build_cwbvh_from_tris,
    rt_triangle::RtTriangle, triangle::Triangle,
};

const ROUNDS: usize = 5;
const BUILDS: usize = 3;
const SIDE: usize = 640;
const EYE: Vec3 = vec3(3.0, 9.0, 15.0);

/// Sixty-four teapots, each tilted its own way, on hills.
fn meadow() -> Mesh {
    let hill = |uv: Vec2| {
        let at = 40.0 * (uv - 0.5);
        (vec3(at.x, 0.4 * at.x.sin() * (0.7 * at.y).cos() - 1.0, -at.y), Vec3::Y)
    };
    let (mut mesh, teapot, mut random) =
        (Mesh::surface(202, 202, hill), Mesh::teapot(15), fastrand::Rng::with_seed(1));
    for place in 0..64 {
        let turn = Quat::from_rotation_y(6.0 * random.f32()) * Quat::from_rotation_x(random.f32());
        let at = 2.4 * vec3((place % 8) as f32 - 3.5, 0.0, (place / 8) as f32 - 3.5);
        mesh = mesh.joined(teapot.clone().transformed(Mat4::from_rotation_translation(turn, at)));
    }
    mesh.triangulated()
}

/// A ray through each pixel, and from each of their hits a diffuse bounce.
fn rays(mesh: &Mesh) -> [Vec<Ray>; 2] {
    let (forward, mut random) = (-EYE.normalize(), fastrand::Rng::with_seed(2));
    let right = forward.cross(Vec3::Y).normalize();
    let through = |pixel: usize| {
        let at = 0.7 * (vec2((pixel % SIDE) as f32, (pixel / SIDE) as f32) / SIDE as f32 - 0.5);
        Ray::new(EYE, (forward + at.x * right + at.y * right.cross(forward)).normalize())
    };
    let (primary, bvh): (Vec<_>, _) = ((0..SIDE * SIDE).map(through).collect(), Bvh::new(mesh));
    let bounce = |&ray: &Ray| {
        let hit = bvh.cast(ray, 0.0..f32::INFINITY)?;
        let normal = mesh.area_vector(&mesh.faces[hit.face]).try_normalize()?;
        let normal = -normal.dot(ray.direction).signum() * normal;
        let direction = Directions::Cosine(normal).sample(vec2(random.f32(), random.f32()));
        Some(Ray::new(ray.at(hit.t) + 1e-4 * normal, direction))
    };
    let diffuse = primary.iter().filter_map(bounce).collect();
    [primary, diffuse]
}

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// Gives the t of each ray's first hit.
type Caster<'a> = Box<dyn Fn(&[Ray]) -> Vec<Option<f32>> + 'a>;

/// One library in one setting, and its best times.
struct Entrant<'a> {
    name: String,
    cast: Caster<'a>,
    build: f64,
    casts: [f64; 2],
}

impl<'a> Entrant<'a> {
    fn new<T: 'a>(name: &str, build: impl Fn() -> T, cast: impl Fn(&T, Ray) -> Option<f32> + 'a) -> Self {
        let (build, built) = (0..BUILDS).map(|_| seconds(&build)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        let cast = Box::new(move |rays: &[Ray]| rays.iter().map(|&ray| cast(&built, ray)).collect());
        Self { name: name.into(), cast, build, casts: [f64::INFINITY; 2] }
    }
}

/// Both of obvhs's trees, each with its triangles prepared and in the order of its leaves.
fn obvhs_entrants<'a>(mesh: &Mesh, preset: &str, settings: BvhBuildParams) -> [Entrant<'a>; 2] {
    let triangle = |[a, b, c]: [Vec3; 3]| Triangle { v0: a.into(), v1: b.into(), v2: c.into() };
    let triangles: Vec<_> = mesh.triangles().map(triangle).collect();
    let ordered = |indices: &[u32]| -> Vec<_> {
        indices
            .iter()
            .map(|&index| triangles[index as usize])
            .map(|it| RtTriangle::new(it.v0, it.v1, it.v2))
            .collect()
    };
    macro_rules! entrant {
        ($name:literal, $build:ident) => {
            Entrant::new(
                &format!("obvhs {}, {preset}", $name),
                || {
                    let tree = $build(&triangles, settings, &mut Duration::default());
                    (ordered(&tree.primitive_indices), tree)
                },
                |(triangles, tree), ray| {
                    let ray = obvhs::ray::Ray::new_inf(ray.origin.into(), ray.direction.into());
                    let mut hit = obvhs::ray::RayHit::none();
                    tree.ray_traverse(ray, &mut hit, |ray, id| triangles[id].intersect(ray)).then_some(hit.t)
                },
            )
        };
    }
    [entrant!("CWBVH", build_cwbvh_from_tris), entrant!("BVH2", build_bvh2_from_tris)]
}

fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

fn compare_casting(mesh: &Mesh) {
    let (rays, one_thread, embree) = (rays(mesh), pool(1), Embree::open());
    let mut entrants = vec![Entrant::new(
        "glclassic",
        || one_thread.install(|| Bvh::new(mesh)),
        |bvh, ray| Some(bvh.cast(ray, 0.0..f32::INFINITY)?.t),
    )];
    for (preset, settings) in [
        ("fastest", BvhBuildParams::fastest_build()),
        ("fast", BvhBuildParams::fast_build()),
        ("medium", BvhBuildParams::medium_build()),
    ] {
        entrants.extend(obvhs_entrants(mesh, preset, settings));
    }
    match &embree {
        Ok(embree) => {
            entrants.push(Entrant::new("Embree 3", || embree.build(mesh), |scene, ray| scene.cast(ray)))
        }
        Err(error) => println!("Embree is left out; Debian has it as libembree3-3 ({error})\n"),
    }

    for (kind, rays) in rays.iter().enumerate() {
        let ours = (entrants[0].cast)(rays);
        // In turns, so that a busy moment of the machine is not one entrant's alone.
        for _ in 0..ROUNDS {
            for entrant in &mut entrants {
                let (time, hits) = seconds(|| (entrant.cast)(rays));
                entrant.casts[kind] = entrant.casts[kind].min(time);
                let differ = |(a, b): &(&Option<f32>, &Option<f32>)| {
                    (a.unwrap_or(-1.0) - b.unwrap_or(-1.0)).abs() > 1e-3
                };
                let differing = ours.iter().zip(&hits).filter(differ).count();
                assert!(differing < rays.len() / 1000, "{} differs on {differing} rays", entrant.name);
            }
        }
    }

    println!(
        "{} triangles, {} primary and {} diffuse rays\n",
        mesh.faces.len(),
        rays[0].len(),
        rays[1].len()
    );
    println!(
        "| | build, ms | primary, Mrays/s | diffuse, Mrays/s | our build time | our primary speed | our diffuse speed |"
    );
    println!("|---|---|---|---|---|---|---|");
    for Entrant { name, build, casts, .. } in &entrants {
        let [primary, diffuse] = [0, 1].map(|kind| rays[kind].len() as f64 / casts[kind] / 1e6);
        let ratios =
            [entrants[0].build / build, casts[0] / entrants[0].casts[0], casts[1] / entrants[0].casts[1]];
        let ratios = ratios.map(|ratio| format!("{ratio:.2}×")).join(" | ");
        println!("| {name} | {:.0} | {primary:.2} | {diffuse:.2} | {ratios} |", 1e3 * build);
    }
}

fn compare_threads(mesh: Mesh) {
    let mut shapes = Shapes::default();
    shapes.mesh(mesh, Substance::matte(Vec3::splat(0.7)));
    let window = Rect::around(Vec2::ZERO, Vec2::splat(0.35));
    let volume = ViewVolume { projection: Projection::Perspective, window, near: 1.0, far: 100.0 };
    let camera = Camera::new(volume.matrix(), camera_frame(EYE, Vec3::ZERO, Vec3::Y).unwrap().inverse());
    let shot = Shot::new(
        Arc::new(PathTracer::new(World::new(shapes), Sky::even(Vec3::ONE))),
        camera,
        [SIDE as u32; 2],
    );
    let mut best = [f64::INFINITY; 2];
    for threads in [1, 2].repeat(ROUNDS) {
        let (mut film, pool) = (Film::new(shot.clone()), pool(threads));
        let (time, ()) = seconds(|| pool.install(|| film.expose(2, &Progress::default())));
        best[threads - 1] = best[threads - 1].min(time);
    }
    let [one, two] = best.map(|time| (2 * SIDE * SIDE) as f64 / time / 1e6);
    println!(
        "\nMillion paths a second: {one:.2} on one thread and {two:.2} on two, which is {:.2}×",
        two / one
    );
}

fn main() {
    let mesh = meadow();
    compare_casting(&mesh);
    compare_threads(mesh);
}
