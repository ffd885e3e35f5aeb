use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use super::*;

/// Directions that each stand for 2π/`count` steradians.
fn hemisphere(count: usize) -> impl Iterator<Item = Vec3> {
    lattice(count).map(|u| sampling::sample_power(0.0, u))
}

fn integral(function: impl Fn(Vec3) -> f32) -> f32 {
    const COUNT: usize = 8000;
    hemisphere(COUNT).map(function).sum::<f32>() * TAU / COUNT as f32
}

fn at(degrees: f32) -> Vec3 {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    (sine * Vec2::from_angle(0.5)).extend(cosine)
}

fn microfacets(alpha: f32) -> impl Iterator<Item = CookTorrance> {
    let mirror = CookTorrance::metal(Fresnel::Schlick(Vec3::ONE), alpha);
    [Distribution::Beckmann, Distribution::Ggx].into_iter().flat_map(move |distribution| {
        [Masking::VCavities, Masking::Smith].map(|masking| CookTorrance { distribution, masking, ..mirror })
    })
}

/// Every model, as bright as it may be.
fn white_models(alpha: f32) -> Vec<Box<dyn Brdf>> {
    let exponent = 2.0 / (alpha * alpha);
    let mut models: Vec<Box<dyn Brdf>> = vec![Box::new(Lambert { albedo: Vec3::ONE })];
    for diffuse in [Vec3::ZERO, Vec3::splat(0.6)] {
        let specular = 1.0 - diffuse;
        models.push(Box::new(Phong { diffuse, specular, exponent }));
        models.push(Box::new(BlinnPhong { diffuse, specular, exponent }));
        models.push(Box::new(Ward { diffuse, specular, alpha: vec2(0.6 * alpha, alpha) }));
    }
    for metal in microfacets(alpha) {
        models.push(Box::new(metal));
        models.push(Box::new(CookTorrance { diffuse: Vec3::ONE, fresnel: Fresnel::GLASS, ..metal }));
    }
    models
}

#[test]
fn light_and_eye_may_change_places() {
    for (index, model) in white_models(0.3).iter().enumerate() {
        for (wo, wi) in hemisphere(15).flat_map(|wo| hemisphere(14).map(move |wi| (wo, wi))) {
            let (there, back) = (model.f(wo, wi), model.f(wi, wo));
            assert!(there.abs_diff_eq(back, 1e-4 * there.x), "model {index}: {there}, {back}");
            assert_eq!([model.f(wo, -wi), model.f(-wo, wi)], [Vec3::ZERO; 2]);
            assert_eq!([model.pdf(wo, -wi), model.pdf(-wo, wi)], [0.0; 2]);
        }
    }
}

#[test]
fn the_mirrors_cover_the_surface_once() {
    for alpha in [0.2, 0.5, 1.0] {
        let ward = Ward { diffuse: Vec3::ZERO, specular: Vec3::ONE, alpha: vec2(0.3, alpha) };
        let areas = microfacets(alpha).map(|model| integral(|wm| model.d(wm) * wm.z));
        for area in areas.chain([integral(|wm| ward.d(wm) * wm.z)]) {
            assert!((area - 1.0).abs() < 2e-3, "{area} at a roughness of {alpha}");
        }
    }
}

/// Heitz (2014): the mirrors that are seen from any side show as much area as the surface does.
#[test]
fn masking_leaves_the_projected_area() {
    for model in microfacets(0.5) {
        for wo in [30.0, 60.0, 80.0].map(at) {
            let seen = |wm: Vec3| match model.masking {
                Masking::Smith => model.g(wo, Vec3::Z),
                Masking::VCavities => (2.0 * wm.z * wo.z / wo.dot(wm).abs()).min(1.0),
            };
            let area = integral(|wm| seen(wm) * wo.dot(wm).max(0.0) * model.d(wm));
            assert!((area / wo.z - 1.0).abs() < 5e-3, "{model:?}: {area}, not {}", wo.z);
        }
    }
}

#[test]
fn no_model_reflects_more_than_arrives() {
    for alpha in [0.02, 0.15, 0.5, 1.0] {
        for (index, model) in white_models(alpha).iter().enumerate() {
            for degrees in [0.0, 40.0, 70.0, 87.0] {
                let rho = model.rho(at(degrees), 2000).x;
                assert!(rho <= 1.002, "model {index}, roughness {alpha}, {degrees}°: {rho}");
            }
        }
    }
}

#[test]
fn the_normalisations_are_exact() {
    let (diffuse, specular) = (Vec3::ZERO, Vec3::ONE);
    for exponent in [1.0, 8.0, 60.0] {
        let models: [&dyn Brdf; 3] = [
            &Lambert { albedo: Vec3::ONE },
            &Phong { diffuse, specular, exponent },
            &BlinnPhong { diffuse, specular, exponent },
        ];
        for model in models {
            let rho = integral(|wi| model.f(Vec3::Z, wi).x * wi.z);
            assert!((rho - 1.0).abs() < 1e-3, "{rho} at the exponent {exponent}");
        }
    }
}

#[test]
fn samples_fall_as_their_density_says() {
    const COUNT: usize = 8000;
    let cell =
        |w: Vec3| 4 * (3.0 * w.z).min(2.0) as usize + usize::from(w.x > 0.0) + 2 * usize::from(w.y > 0.0);
    for (index, model) in white_models(0.4).iter().enumerate() {
        for wo in [10.0, 65.0].map(at) {
            let mut excess = [0.0; 12];
            for sample in lattice(COUNT).filter_map(|u| model.sample_f(wo, u)) {
                excess[cell(sample.wi)] += 1.0 / COUNT as f32;
            }
            hemisphere(COUNT).for_each(|wi| excess[cell(wi)] -= model.pdf(wo, wi) * TAU / COUNT as f32);
            assert!(excess.iter().all(|share| share.abs() < 5e-3), "model {index}: {excess:?}");
            let (sampled, summed) = (model.rho(wo, COUNT).x, integral(|wi| model.f(wo, wi).x * wi.z));
            assert!((sampled - summed).abs() < 5e-3, "model {index}: {sampled}, not {summed}");
        }
    }
}

#[test]
fn the_ends_of_the_square_and_the_horizon_give_finite_weights() {
    let ends = [0.0, 0.6, 1.0_f32.next_down()];
    for model in [1e-3, 1.0].into_iter().flat_map(white_models) {
        for wo in [0.0, 45.0, 89.999].map(at) {
            let samples = ends.iter().flat_map(|&x| ends.map(|y| model.sample_f(wo, vec2(x, y))));
            for sample in samples.flatten() {
                assert!(sample.weight().is_finite() && sample.wi.is_normalized(), "{sample:?}");
            }
        }
    }
}

#[test]
fn glass_reflects_four_per_cent_head_on_and_everything_reflects_all_at_grazing() {
    for glass in [Fresnel::GLASS, Fresnel::GLASS.schlick()] {
        assert!(glass.reflectance(1.0).abs_diff_eq(Vec3::splat(0.04), 1e-6));
    }
    for exact in [Fresnel::WATER, Fresnel::GLASS, Fresnel::GOLD, Fresnel::IRON] {
        assert_eq!([exact.reflectance(0.0), exact.schlick().reflectance(0.0)], [Vec3::ONE; 2]);
    }
}

#[test]
fn metals_reflect_what_was_measured() {
    // Head-on at 650, 550 and 450 nm, from the unrounded tables of refractiveindex.info.
    for (metal, measured) in [
        (Fresnel::GOLD, [0.957, 0.792, 0.408]),
        (Fresnel::COPPER, [0.935, 0.624, 0.538]),
        (Fresnel::ALUMINIUM, [0.906, 0.915, 0.922]),
        (Fresnel::IRON, [0.531, 0.512, 0.496]),
    ] {
        assert!(metal.reflectance(1.0).abs_diff_eq(measured.into(), 0.003), "{metal:?}");
    }
}

#[test]
fn insulators_have_brewsters_angle_and_a_critical_one() {
    // At Brewster's angle only the s wave is reflected.
    let s = ((1.5_f32 * 1.5 - 1.0) / (1.5 * 1.5 + 1.0)).powi(2);
    assert!((Fresnel::GLASS.reflectance(1.5_f32.atan().cos()).x - s / 2.0).abs() < 1e-6);
    let leaving = |degrees: f32| Fresnel::Dielectric(1.0 / 1.5).reflectance(at(degrees).z).x;
    assert!(leaving(41.7) < 0.9 && leaving(41.9) == 1.0);
}

#[test]
fn conductors_agree_with_fresnels_equations_in_complex_numbers() {
    use rustfft::num_complex::Complex32;
    for index in [Complex32::new(1.5, 0.0), Complex32::new(0.14, 3.98), Complex32::new(2.9, 3.1)] {
        let metal = Fresnel::Conductor { eta: Vec3::splat(index.re), k: Vec3::splat(index.im) };
        for cos_i in [1.0, 0.7, 0.3, 0.05] {
            let cos_t = (1.0_f32 - (1.0 - cos_i * cos_i) / (index * index)).sqrt();
            let r_s = (cos_i - index * cos_t) / (cos_i + index * cos_t);
            let r_p = (index * cos_i - cos_t) / (index * cos_i + cos_t);
            assert!((metal.reflectance(cos_i).x - (r_s.norm_sqr() + r_p.norm_sqr()) / 2.0).abs() < 1e-5);
        }
    }
}
