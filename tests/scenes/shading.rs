//! The scenes of chapter 11.

use glclassic::{
    cg::{Lamp, Material, Spot},
    consts,
    prelude::*,
    scene::palette,
    testing::{Api, Difference, RgbaImage, Tolerance},
};
use image::imageops::crop_imm;

use crate::session::{SIZE, Session, assert_matches_driver};

/// The view that a scene left behind.
struct View {
    modelview: Mat4,
    projection: Mat4,
    viewport: [i32; 4],
}

impl View {
    fn of(gl: &mut Gl) -> Self {
        Self {
            modelview: gl.matrix(MatrixMode::Modelview),
            projection: gl.matrix(MatrixMode::Projection),
            viewport: gl.get(consts::VIEWPORT).vec4().as_ivec4().into(),
        }
    }

    /// The centre of the pixel that shows a point.
    fn pixel_of(&self, point: Vec3) -> Vec2 {
        glu::project(point, self.modelview, self.projection, self.viewport).unwrap().truncate().floor() + 0.5
    }

    /// The origin and the unit direction of the ray through a pixel.
    fn ray(&self, pixel: Vec2) -> (Vec3, Vec3) {
        let at = |depth| glu::un_project(pixel.extend(depth), self.modelview, self.projection, self.viewport);
        let near = at(0.0).unwrap();
        (near, (at(0.9).unwrap() - near).normalize())
    }
}

/// Where a ray enters a sphere, and the normal there.
fn on_sphere((origin, direction): (Vec3, Vec3), center: Vec3, radius: f32) -> (Vec3, Vec3) {
    let nearest = origin + direction * direction.dot(center - origin);
    let point = nearest - direction * (radius * radius - nearest.distance_squared(center)).sqrt();
    (point, (point - center) / radius)
}

/// Normals on the front of a sphere, across the highlight and into the shade.
fn normals() -> impl Iterator<Item = Vec3> {
    (-2..=2).flat_map(|x| (0..6).map(move |y| vec3(0.2 * x as f32, 0.2 * y as f32 - 0.2, 1.0).normalize()))
}

#[track_caller]
fn assert_color(image: &RgbaImage, pixel: Vec2, terms: [Vec3; 3]) {
    let [red, green, blue, _] =
        image.get_pixel(pixel.x as u32, SIZE[1] - 1 - pixel.y as u32).0.map(f32::from);
    let (found, expected) = (vec3(red, green, blue), 255.0 * terms.iter().sum::<Vec3>().min(Vec3::ONE));
    assert!(
        found.abs_diff_eq(expected, Tolerance::default().levels.into()),
        "{pixel}: {found}, not {expected}"
    );
}

#[test]
fn lights_at_vertices_are_the_drivers() {
    assert_matches_driver(
        "11/lights",
        &[
            "per_pixel=off light=directional two_sided=off texture=off",
            "per_pixel=off light=spot falloff=linear gold=on",
            "per_pixel=off falloff=none local_viewer=off tiles=16",
        ],
    );
}

#[test]
fn lights_at_pixels_follow_the_formula() {
    let (position, ball) = (vec3(-1.2, 3.0, 3.0), vec3(-2.6, 0.7, 0.6));
    let point =
        Lamp { position: position.extend(1.0), color: Vec3::ONE, attenuation: Vec3::Z / 9.0, spot: None };
    let spot = Spot { direction: vec3(0.0, 0.0, 0.3) - position, cutoff: 60.0, exponent: 3.0 };
    let lamps = [
        ("light=point falloff=inverse_square reach=3", point),
        (
            "light=spot spot_cutoff=60 exponent=3 falloff=linear",
            Lamp { spot: Some(spot), attenuation: Vec3::Y / 3.0, ..point },
        ),
        ("light=directional", Lamp { position: position.extend(0.0), ..point }),
    ];
    let settings = "position=-1.2,3,3 color=1,1,1 ambient_light=0.2 texture=off probe=0,8,0 \
                    ambient=0.5,0,0 diffuse=0,0.8,0 specular=0,0,0.9 shininess=10";
    let glossy =
        Material { ambient: 0.5 * Vec3::X, diffuse: 0.8 * Vec3::Y, specular: 0.9 * Vec3::Z, shininess: 10.0 };
    let floor = Material { ambient: palette::INK, diffuse: palette::INK, specular: Vec3::ZERO, ..glossy };

    for api in Api::ALL {
        let mut session = Session::new("11/lights", api, settings);
        for (settings, lamp) in lamps {
            let (image, view) = (session.show(settings), View::of(&mut session.gl));
            for pixel in normals().map(|normal| view.pixel_of(ball + 0.7 * normal)) {
                let ray = view.ray(pixel);
                let (point, normal) = on_sphere(ray, ball, 0.7);
                assert_color(&image, pixel, glossy.terms(Vec3::splat(0.2), &lamp, point, normal, -ray.1));
            }
            for pixel in [-1.0, 0.0, 1.0].map(|x| view.pixel_of(vec3(x, 0.0, 1.8))) {
                let (origin, direction) = view.ray(pixel);
                let point = origin - direction * origin.y / direction.y;
                assert_color(&image, pixel, floor.terms(Vec3::splat(0.2), &lamp, point, Vec3::Y, -direction));
            }
        }
    }
}

#[test]
fn the_probe_adds_up_to_the_pixel_that_was_clicked() {
    // The ball, the teapot's highlight and its shade, the inside and the outside of the bowl, and two squares of the floor.
    let points = [
        vec3(-2.3, 0.9, 1.2),
        vec3(-0.22, 1.08, 0.82),
        vec3(0.5, 0.5, 0.7),
        vec3(2.4, 0.7, 1.0),
        vec3(2.2, 0.12, 1.3),
        vec3(0.0, 0.0, 1.77),
        vec3(0.707, 0.0, 1.77),
    ];
    let cases = [
        "",
        "light=spot spot_cutoff=60 gold=on local_viewer=off",
        "light=directional two_sided=off texture=off",
        "per_pixel=off",
    ];
    for settings in cases {
        let mut session = Session::new("11/lights", Api::Core, settings);
        assert!(session.text("sum").is_some(), "the probe is on show at first");
        // Off all surfaces, it hides no pixel.
        let (image, view) = (session.show("probe=0,8,0"), View::of(&mut session.gl));
        assert_eq!(session.text("sum"), None);
        for pixel in points.map(|point| view.pixel_of(point)) {
            session.drag(pixel, pixel);
            let row = |name| {
                let numbers = Vec::from_iter(
                    session.text(name)?.split_whitespace().rev().map_while(|it| it.parse().ok()),
                );
                Some(vec3(numbers[2], numbers[1], numbers[0]))
            };
            let [ambient, diffuse, specular, sum] = ["ka", "kd", "ks", "sum"].map(|name| row(name).unwrap());
            // GL clamps each vertex's sum before it blends them.
            let clamped = (ambient + diffuse + specular).min(Vec3::ONE);
            assert!(clamped.abs_diff_eq(sum, 0.021) || settings == "per_pixel=off", "{clamped} is not {sum}");
            assert_color(&image, pixel, [row("times texel").unwrap_or(sum), Vec3::ZERO, Vec3::ZERO]);
        }
    }
}

#[test]
fn the_light_follows_the_mouse() {
    let mut session = Session::new("11/lights", Api::Core, "position=1,2,0");
    let view = View::of(&mut session.gl);
    let from = view.pixel_of(vec3(1.0, 2.0, 0.0));
    session.drag(from, from + vec2(-90.0, 20.0));
    let in_eye_space = session.gl.get_light(Light::L0, LightParam::Position).vec4();
    let moved = view.pixel_of((view.modelview.inverse() * in_eye_space).truncate()) - from;
    assert!(moved.abs_diff_eq(vec2(-90.0, 20.0), 1.0), "{moved}");
}

#[test]
fn flat_and_gouraud_shading_are_the_drivers() {
    for settings in ["slices=6 vertex_normals=by_area", "model=torus vertex_normals=equal_weights"] {
        for api in Api::ALL {
            let mut gl = Session::new("11/frequency", api, settings).gl;
            let [ours, theirs] = [gl.image(), gl.driver().image()]
                .map(|image| crop_imm(&image, 0, 0, SIZE[0] / 3 * 2, SIZE[1]).to_image());
            let difference = Difference::between(&ours, &theirs, Tolerance::default());
            assert!(difference.is_match(), "{settings} on {api:?}: {difference}");
        }
    }
}

#[test]
fn per_pixel_shading_follows_the_formula() {
    let color = 0.8 * palette::TEAL;
    let material = Material { ambient: color, diffuse: color, specular: Vec3::splat(0.7), shininess: 20.0 };
    let lamp =
        Lamp { position: vec4(-1.0, 1.0, 1.0, 0.0), color: Vec3::ONE, attenuation: Vec3::X, spot: None };
    for api in Api::ALL {
        let mut session = Session::new("11/frequency", api, "slices=48 lamp=-1,1,1 shininess=20");
        let (image, mut view) = (session.show(""), View::of(&mut session.gl));
        view.viewport[0] += SIZE[0] as i32 / 3 * 2;
        // The viewer is at infinity.
        let v = view.modelview.row(2).truncate();
        for pixel in normals().map(|normal| view.pixel_of(normal)) {
            let (point, normal) = on_sphere(view.ray(pixel), Vec3::ZERO, 1.0);
            assert_color(&image, pixel, material.terms(Vec3::splat(0.25), &lamp, point, normal, v));
        }
    }
}

#[test]
fn the_three_shadings_converge_as_the_mesh_is_refined() {
    let mut session = Session::new("11/frequency", Api::Core, "");
    // How far flat and Gouraud shading are from per-pixel shading, in the lower row.
    let [coarse, medium, fine] = [6, 12, 24].map(|slices| {
        let image = session.show(&format!("slices={slices}"));
        let cell =
            |column| crop_imm(&image, column * SIZE[0] / 3, 238, SIZE[0] / 3, 180).to_image().into_raw();
        let distance = |column| cell(column).iter().zip(cell(2)).map(|(a, b)| f32::from(a.abs_diff(b))).sum();
        vec2(distance(0), distance(1))
    });
    // Flat shading errs by the size of a face, and Gouraud's by its square.
    for ratio in [medium / coarse, fine / medium] {
        assert!(ratio.x < 0.6 && ratio.y < 0.4, "{coarse}, {medium}, {fine}");
    }
}
