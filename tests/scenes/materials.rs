//! The scenes of chapter 9. The laws that the models obey are tested beside them, in `cg::brdf`.

use glclassic::{
    cg::{
        Progress,
        brdf::{Distribution, Fresnel, Masking},
        light_stage::{LightStage, Patterns},
    },
    chapters::materials::{
        medallion::{self, Pixel},
        studio::{self, direction},
        surface::{self, MODELS, Surface},
    },
    prelude::*,
    scene::palette,
    testing::{Api, Offscreen},
};

use crate::{
    measure::bounds_of,
    session::{SIZE, Session, assert_same_on_all_hosts},
};

/// Evaluates an expression of `wo`, `wi` and `material` in a fragment shader, at one point for each case.
struct Probe {
    gl: Offscreen,
}

impl Probe {
    const CASES: usize = 60;

    fn new(api: Api, expression: &str) -> Self {
        const VERTEX: &str = "varying vec3 wo, wi, expected;
            void main() {
                wo = gl_MultiTexCoord0.xyz; wi = gl_MultiTexCoord1.xyz; expected = gl_MultiTexCoord2.xyz;
                gl_Position = gl_Vertex;
            }";
        let fragment = format!(
            "varying vec3 wo, wi, expected;
            void main() {{ gl_FragColor = vec4(0.5 + 50.0 * ({expression} - expected) / (expected + 1e-3), 1.0); }}"
        );
        let mut gl = Offscreen::open(api, [Self::CASES as u32, 1], Visual::default()).unwrap();
        let program =
            studio::build(&mut gl, &[studio::VERSION, VERTEX], &[studio::VERSION, surface::GLSL, &fragment]);
        gl.use_program(program);
        Self { gl }
    }

    /// To a thousandth, on the peak, beside it, near the horizon and below it.
    fn assert_equals(&mut self, surface: Surface, twin: impl Fn(Vec3, Vec3) -> Vec3) {
        let towards = |theta, phi| {
            Mat4::from_rotation_x(90.0_f32.to_radians()).transform_vector3(direction(theta, phi))
        };
        let mut cases = Vec::new();
        for (theta, phi) in [(0.0, 0.0), (25.0, 10.0), (50.0, 70.0), (72.0, 130.0), (87.0, 260.0)] {
            for (lower, aside) in
                [0.0, 4.0, -15.0, 20.0].into_iter().flat_map(|it| [0.0, 8.0, 150.0].map(|by| (it, by)))
            {
                cases.push((towards(theta, phi), towards(theta + lower, phi + 180.0 + aside)));
            }
        }
        let gl = &mut self.gl;
        surface.set_uniforms(gl);
        gl.clear(ClearMask::COLOR);
        gl.begin(Primitive::Points);
        for (index, &(wo, wi)) in cases.iter().enumerate() {
            for (unit, value) in
                [(TextureUnit::T0, wo), (TextureUnit::T1, wi), (TextureUnit::T2, twin(wo, wi))]
            {
                gl.multi_tex_coord(unit, value);
            }
            gl.vertex([(2 * index + 1) as f32 / Self::CASES as f32 - 1.0, 0.0]);
        }
        gl.end();
        gl.flush();
        for (pixel, case) in gl.image().pixels().zip(cases) {
            assert!(
                pixel.0[..3].iter().all(|level| level.abs_diff(128) <= 13),
                "{pixel:?}: {case:?}, {surface:?}"
            );
        }
    }
}

#[test]
fn each_shader_equals_its_twin() {
    let mut surfaces = Vec::from_iter(MODELS.map(|(_, model)| Surface { model, ..Surface::default() }));
    for distribution in [Distribution::Ggx, Distribution::Beckmann] {
        for (masking, schlick) in [(Masking::Smith, true), (Masking::VCavities, false)] {
            surfaces.push(Surface { distribution, masking, schlick, ..Surface::default() });
        }
    }
    for api in Api::ALL {
        let mut probe = Probe::new(api, "f(material, wo, wi)");
        for (metallic, roughness) in [(true, 0.1), (false, 0.15), (true, 0.7), (false, 1.0)] {
            for surface in surfaces.iter().map(|&surface| Surface { metallic, roughness, ..surface }) {
                probe.assert_equals(surface, |wo, wi| surface.brdf().f(wo, wi));
            }
        }
    }
}

#[test]
fn the_mirrors_one_formula_serves_insulators_and_metals() {
    let mut probe = Probe::new(Api::Core, "F_Conductor(wo.z, material.eta, material.k)");
    for metal in [Fresnel::WATER, Fresnel::GLASS, Fresnel::COPPER, Fresnel::ALUMINIUM] {
        probe.assert_equals(Surface { metal, ..Surface::default() }, |wo, _| metal.reflectance(wo.z));
    }
}

#[test]
fn the_balls_show_the_reflectance_equation_and_fresnels_term() {
    let settings = "studio_lamps=off roughness=0.5 anisotropy=1 theta=45 phi=-10 plastic=0.5,0.5,0.5";
    let mut session = Session::new("09/brdf", Api::Core, settings);
    let middle = |left: f32| ((left + 0.055) * SIZE[0] as f32) as u32;
    // In the middle of a ball, the normal points at the camera.
    let cosine = direction(73.0, 10.0).dot(direction(45.0, -10.0));
    let wi = vec3((1.0 - cosine * cosine).sqrt(), 0.0, cosine);
    for (column, (name, model)) in MODELS.into_iter().enumerate() {
        let (color, surface) = (Vec3::splat(0.5), Surface { model, metallic: false, ..Surface::default() });
        let f = Surface { color, roughness: 0.5, anisotropy: 1.0, ..surface }.brdf().f(Vec3::Z, wi);
        // The film's curve acts on the brightest channel as it is.
        let x = (f * cosine * studio::KEY).x;
        let expected = 255.0 * (x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14)).powf(1.0 / 2.2);
        let found = session.gl.pixel(middle(0.08 + 0.11 * column as f32), 58)[0];
        assert!((f32::from(found) - expected).abs() <= 2.0, "{name}: {found}, not {expected}");
    }
    // The factors have a gamma of 2, and √0.04 is 51/255.
    session.gl.assert_pixel(middle(0.88), 58, [51; 3]);
}

#[test]
fn the_plot_of_glass_runs_from_four_per_cent_to_one() {
    let mut session = Session::new("09/fresnel", Api::Core, "material=glass light=0");
    let image = session.show("");
    let in_plot = |at: Vec2| at.x > 340.0 && (36.0..215.0).contains(&at.y);
    let [grid, curve] = [palette::GRID, palette::INK].map(|color| bounds_of(&image, color, in_plot));
    let share = |y: f32| (grid[1].y - y) / (grid[1].y - grid[0].y);
    let right_half = bounds_of(&image, palette::INK, |at| in_plot(at) && at.x > 370.0 && at.x < 400.0);
    assert!((share(right_half[0].y) - 0.04).abs() < 0.015, "{}", share(right_half[0].y));
    assert!((share(curve[0].y) - 1.0).abs() < 0.015, "{}", share(curve[0].y));
}

#[test]
fn the_lobes_light_follows_the_mouse() {
    let mut session = Session::new("09/brdf", Api::Core, "theta=80 phi=-55 studio_lamps=off");
    // The light's handle is the leftmost yellow in the lobe's pane.
    let (image, in_pane) = (session.show(""), |at: Vec2| at.x > 360.0 && at.y < 290.0);
    let left = bounds_of(&image, palette::YELLOW, in_pane)[0].x;
    let [from, to] = bounds_of(&image, palette::YELLOW, |at| in_pane(at) && at.x < left + 2.0);
    let handle = vec2(left + 8.0, SIZE[1] as f32 - (from.y + to.y) / 2.0);
    session.drag(handle, handle + vec2(40.0, 60.0));
    let theta = session.runner.knobs().into_iter().find(|knob| knob.name == "theta").unwrap().value;
    assert!((20.0..60.0).contains(&theta.parse::<f32>().unwrap()), "{theta}");
}

#[test]
fn the_medallion_is_recovered_and_better_by_multiplexing() {
    let (stage, progress) = (LightStage::new(6), Progress::default());
    let truth = medallion::measure(&stage, None, 0.0, &progress);
    let error = |patterns, noise| {
        let off = |(found, known): (&Pixel, &Pixel)| {
            let (found, known) = (found.material, known.material);
            let colors = [found.diffuse - known.diffuse, found.specular - known.specular];
            vec3(colors[0].length(), colors[1].length(), (found.alpha.x / known.alpha.x - 1.0).abs())
        };
        let found = medallion::measure(&stage, Some(patterns), noise, &progress);
        found.iter().zip(&truth).map(off).sum::<Vec3>() / truth.len() as f32
    };
    let clean = error(Patterns::Multiplexed, 0.0);
    assert!(clean.max_element() < 0.03, "{clean}");
    let [single, multiplexed] = [Patterns::OneAtATime, Patterns::Multiplexed].map(|it| error(it, 0.06));
    assert!(multiplexed.cmplt(single / 2.0).all(), "{multiplexed}, {single}");
}

#[test]
fn the_pictures_are_the_drivers_and_the_same_on_core_and_es() {
    assert_same_on_all_hosts("09/brdf", "material=plastic theta=70");
    assert_same_on_all_hosts("09/fresnel", "material=glass from_inside=on show_error=on");
    assert_same_on_all_hosts("09/capture", "lamps=31 show=one_at_a_time");
}
