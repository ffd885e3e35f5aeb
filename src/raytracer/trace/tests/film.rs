use glam::{Vec2, vec3};

use super::*;
use crate::raytracer::Ray;

/// Shows where a ray starts, and one random number.
struct Probe;

impl Tracer for Probe {
    fn radiance(&self, ray: Ray, _: f32, sampler: &mut Sampler) -> Vec3 {
        ray.origin.with_z(sampler.pair().x)
    }
}

fn shot(size: [u32; 2]) -> Shot {
    Shot::new(Arc::new(Probe), Camera::new(Mat4::IDENTITY, Mat4::IDENTITY), size)
}

#[test]
fn the_picture_depends_on_the_seed_and_not_on_threads_or_rounds() {
    let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let expected = on(1).install(|| exposed(shot([50, 35]), 6));
    assert_eq!(on(5).install(|| exposed(shot([50, 35]), 6)), expected);
    assert_ne!(exposed(Shot { seed: 1, ..shot([50, 35]) }, 6), expected);

    let (refinement, mut last) = (Refinement::start(shot([50, 35]), 6), None);
    while refinement.has_more() {
        last = refinement.take().or(last);
        std::thread::yield_now();
    }
    assert_eq!(last, Some(expected));
}

#[test]
fn pixels_count_from_the_upper_left_and_a_wider_shot_shows_more() {
    let first = |shot| exposed(Shot { filter: PixelFilter::Center, ..shot }, 1).light[(0, 0)].0[..2].to_vec();
    assert_eq!(first(shot([4, 4])), [-0.75, 0.75]);
    assert_eq!(first(shot([4, 4]).resized([16, 8])), [-1.875, 0.875]);
}

#[test]
fn rays_run_from_the_near_plane_to_the_far_one() {
    let (ray, far) = camera(5.0, 0.75).ray(Vec2::new(1.0, 0.5));
    assert!(ray.direction.abs_diff_eq(vec3(0.6, 0.0, -0.8), 1e-6) && (ray.origin.z - 4.95).abs() < 1e-5);
    assert!(far > 1e9);
    let (ray, far) = Camera::new(Mat4::from_scale(vec3(0.5, 0.5, -0.1)), Mat4::IDENTITY).ray(Vec2::ONE);
    assert!(
        ray.origin.abs_diff_eq(vec3(2.0, 2.0, 10.0), 1e-5)
            && ray.direction == -Vec3::Z
            && (far - 20.0).abs() < 1e-5
    );
}

#[test]
fn gamma_lifts_the_middle_and_the_ends_are_cut_off() {
    let light = image::Rgb32FImage::from_raw(2, 1, vec![0.0, 0.5, 1.0, 7.0, -1.0, 0.218]).unwrap();
    let picture = Picture { light, samples: 1 };
    assert_eq!(*picture.developed(2.2), [0, 186, 255, 255, 0, 128]);
    assert_eq!(*picture.developed(1.0), [0, 128, 255, 255, 0, 56]);
}
