//! The scenes of chapter 16.

use std::f32::consts::TAU;

use fastrand::Rng;
use glclassic::{
    cg::animation::*,
    glam::Quat,
    prelude::*,
    testing::{Api, RgbaImage},
};

use crate::session::{Session, assert_settings_draw_cleanly};

fn vector(random: &mut Rng) -> Vec3 {
    Vec3::from([(); 3].map(|()| 6.0 * random.f32() - 3.0))
}

/// Keys at uneven times.
fn keys(random: &mut Rng, count: usize) -> Vec<Keyframe> {
    let key = |index| Keyframe {
        time: index as f32 + 0.7 * random.f32(),
        pose: Pose { position: vector(random), rotation: Quat::from_scaled_axis(vector(random)) },
    };
    (0..count).map(key).collect()
}

fn angle(a: Quat, b: Quat) -> f32 {
    let turn = a.inverse() * b;
    2.0 * turn.xyz().length().atan2(turn.w.abs())
}

#[track_caller]
fn assert_same(a: Pose, b: Pose, tolerance: f32) {
    assert!(
        a.position.distance(b.position) < tolerance && angle(a.rotation, b.rotation) < tolerance,
        "{a:?} {b:?}"
    );
}

#[test]
fn a_track_passes_its_keys_in_every_manner() {
    let mut random = Rng::with_seed(1);
    for round in 0..80 {
        let mut keys = keys(&mut random, 1 + round % 5);
        random.shuffle(&mut keys);
        let mut track = Track::new(keys.clone()).unwrap();
        track.easing = [Easing::None, Easing::In, Easing::Out, Easing::InOut][round % 4];
        track.path = [Path::Linear, Path::Spline][round / 4 % 2];
        track.turning = [Turning::Slerp, Turning::Lerp][round / 8 % 2];
        for key in keys {
            assert_same(track.at(key.time), key.pose, 1e-5);
            [-1e-5, 1e-5].into_iter().for_each(|off| assert_same(track.at(key.time + off), key.pose, 2e-3));
        }
    }
    assert_eq!(Track::new([]), None);
}

#[test]
fn a_spline_has_no_corner_at_a_key_and_easing_rests_there() {
    let keys = keys(&mut Rng::with_seed(2), 6);
    let mut track = Track::new(keys.clone()).unwrap();
    for key in &keys[1..5] {
        let velocities =
            |track: &Track| [-1e-3, 1e-3].map(|h| (track.at(key.time + h).position - key.pose.position) / h);
        track.easing = Easing::None;
        let [before, after] = velocities(&track);
        assert!(before.distance(after) < 0.2 && before.length() > 0.5, "{before} {after}");
        track.easing = Easing::InOut;
        assert!(velocities(&track).iter().all(|velocity| velocity.length() < 0.05));
    }
}

#[test]
fn two_keys_at_one_time_make_a_jump() {
    let mut keys = keys(&mut Rng::with_seed(3), 4);
    keys[2].time = keys[1].time;
    let track = Track::new(keys.clone()).unwrap();
    assert_same(track.at(keys[1].time - 1e-5), keys[1].pose, 1e-3);
    assert_same(track.at(keys[1].time), keys[2].pose, 1e-5);
}

#[test]
fn slerp_turns_the_short_way_at_one_speed() {
    let mut random = Rng::with_seed(4);
    for round in 0..120 {
        let mut keys = keys(&mut random, 2);
        // No turn, a tiny one, half a revolution and more, each by both of its quaternions.
        let whole = [0.0, 1e-3, 1.0, TAU / 2.0, 5.0][round % 5];
        let turn = Quat::from_axis_angle(vector(&mut random).normalize(), whole) * [1.0, -1.0][round % 2];
        keys[1].pose.rotation = keys[0].pose.rotation * turn;
        let mut track = Track::new(keys.clone()).unwrap();
        let unevenness = |track: &Track| {
            let at = |tenth: u8| {
                track.at(keys[0].time + (keys[1].time - keys[0].time) * f32::from(tenth) / 10.0).rotation
            };
            (0..10)
                .map(|tenth| (angle(at(tenth), at(tenth + 1)) - whole.min(TAU - whole) / 10.0).abs())
                .sum::<f32>()
        };
        assert!(unevenness(&track) < 5e-5, "{whole}: {}", unevenness(&track));
        track.turning = Turning::Lerp;
        assert!(whole < 1.0 || unevenness(&track) > 5e-3);
    }
}

const STABLE: [Integrator; 2] = [Integrator::SemiImplicitEuler, Integrator::Verlet];

/// A mass without weight, which starts 0.1 from its place of rest at x = 1.
fn oscillator(mass: f32, stiffness: f32) -> Body {
    let mut body = Body::rope(Vec3::ZERO, Vec3::X, 1, stiffness);
    body.gravity = Vec3::ZERO;
    body.particles[1] = Particle { position: 1.1 * Vec3::X, mass, pinned: false };
    body
}

#[test]
fn one_undamped_mass_has_the_period_of_the_formula() {
    for (mass, stiffness) in [(1.0, 30.0), (4.0, 30.0), (0.25, 200.0)] {
        let (body, period) = (oscillator(mass, stiffness), TAU * f32::sqrt(mass / stiffness));
        for integrator in STABLE.into_iter().chain([Integrator::ExplicitEuler]) {
            let h = 1e-3;
            let offsets = integrator.run(&body, h).map(|moment| moment.positions[1].x - 1.0);
            let offsets = Vec::from_iter(offsets.take((4.0 * period / h) as usize));
            let falls = offsets.windows(2).enumerate().filter(|(_, pair)| pair[0] > 0.0 && pair[1] <= 0.0);
            let times =
                Vec::from_iter(falls.map(|(step, pair)| h * (step as f32 + pair[0] / (pair[0] - pair[1]))));
            assert!(((times[3] - times[0]) / 3.0 / period - 1.0).abs() < 1e-3, "{integrator:?}: {times:?}");
        }
    }
}

fn energies(integrator: Integrator, body: &Body, h: f32, steps: usize) -> Vec<f32> {
    integrator.run(body, h).take(steps).map(|moment| body.energy(&moment)).collect()
}

#[test]
fn explicit_euler_gains_energy_and_the_others_keep_theirs() {
    // ωh = 0.1
    let body = oscillator(2.0, 200.0);
    let gaining = energies(Integrator::ExplicitEuler, &body, 0.01, 300);
    assert!(gaining.windows(2).all(|pair| (pair[1] / pair[0] - 1.01).abs() < 1e-4));
    // Their errors are about ωh/2 and (ωh/2)², and do not grow.
    for (integrator, bound) in STABLE.into_iter().zip([0.06, 0.003]) {
        assert!(energies(integrator, &body, 0.01, 5000).iter().all(|energy| (energy - 1.0).abs() < bound));
    }
}

#[test]
fn ropes_and_cloth_keep_their_pins_and_lose_energy_only_to_damping() {
    let cloth = Body::cloth(Vec3::ZERO, Vec3::X, Vec3::Z, 3, 500.0);
    assert_eq!((cloth.particles.len(), cloth.springs.len()), (16, 24 + 18));
    for mut body in
        [Body::rope(Vec3::ZERO, Vec3::X, 6, 500.0), Body::rope(Vec3::ONE, Vec3::ONE, 3, 500.0), cloth]
    {
        // The energy of a fall by 1.
        let scale = 9.8 * body.particles.len() as f32;
        assert!(
            energies(Integrator::Verlet, &body, 0.002, 500).iter().all(|energy| energy.abs() < 1e-3 * scale)
        );
        body.damping = 8.0;
        let last = Integrator::Verlet.run(&body, 0.005).nth(1200).unwrap();
        assert!(body.energy(&last) < 0.0 && last.velocities.iter().all(|velocity| velocity.length() < 0.01));
        assert!(body.particles.iter().zip(last.positions).all(|(it, at)| it.pinned == (it.position == at)));
    }
}

#[test]
fn too_long_a_step_ends_the_run() {
    // Without a rest length the spring is linear at any stretch. ω = 10.
    let mut body = oscillator(1.0, 100.0);
    body.springs[0].rest_length = 0.0;
    for integrator in STABLE {
        assert_eq!([0.19, 0.21].map(|h| integrator.run(&body, h).nth(2000).is_some()), [true, false]);
    }
}

#[test]
fn the_scene_shows_a_blow_up_and_recovers_on_reset() {
    // Only that message is yellow. Each of the three panes is 120 pixels wide.
    let blown = |image: RgbaImage| {
        let yellow = |[red, green, blue, _]: [u8; 4]| red > 200 && green > 170 && blue < 120;
        [0, 1, 2].map(|pane| {
            image.enumerate_pixels().any(|(x, _, pixel)| x / 40 == 3 * pane + 1 && yellow(pixel.0))
        })
    };
    let mut session = Session::new("16/springs", Api::Core, "body=rope reset=on");
    let start = session.show("");
    assert_eq!(blown(session.show("progress=1")), [true, false, false]);
    assert_eq!(blown(session.show("step_in_ms=100")), [true; 3]);
    assert_eq!(blown(session.show("reset=on")), [false; 3]);
    assert!(session.show("step_in_ms=2") == start);
}

#[test]
fn one_mass_is_drawn_cleanly() {
    assert_settings_draw_cleanly("16/springs", &["body=one_mass progress=1"]);
}

#[test]
fn the_forces_on_a_mass_at_rest_cancel() {
    for body in ["one_mass", "cloth"] {
        let session = Session::new("16/springs", Api::Core, &format!("body={body} damping=6 progress=1"));
        let newtons =
            |name| session.text(name).unwrap().split_whitespace().nth(2).unwrap().parse::<f32>().unwrap();
        assert_eq!(["→ springs", "→ weight", "→ damping"].map(newtons), [9.8, 9.8, 0.0], "{body}");
    }
}

#[test]
fn the_legend_names_the_springs_that_the_body_has() {
    let mut session = Session::new("16/springs", Api::Core, "step_in_ms=10");
    let cases = [
        ("", [true; 3]),
        ("shear_springs=off", [true, false, true]),
        ("bend_springs=off", [true, false, false]),
    ];
    for (settings, expected) in cases {
        session.show(settings);
        assert_eq!(["— structural", "— shear", "— bend"].map(|name| session.text(name).is_some()), expected);
    }
}
