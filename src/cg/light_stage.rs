//! Measuring a material with a dome of lamps and a camera above it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::brdf::{Brdf, Lambert, Ward, lattice};

/// The lowest lamps stand at this cosine from the zenith.
const LOWEST: f32 = 0.15;
/// The table's rows, at even ratios of roughness between these two.
const ROWS: usize = 32;
const ROUGHNESS: [f32; 2] = [0.1, 0.6];

/// Which lamps are on in each photograph. Both kinds take as many photographs as there are lamps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Patterns {
    /// One lamp in each.
    OneAtATime,
    /// Half of the lamps, by the rows of a Hadamard matrix (Schechner, Nayar and Belhumeur 2003). With n lamps,
    /// noise that does not grow with the light falls to 2√n/(n + 1).
    Multiplexed,
}

impl Patterns {
    /// Whether a lamp is on in a photograph. Both count from 0.
    pub fn is_lit(self, photograph: usize, lamp: usize) -> bool {
        match self {
            Self::OneAtATime => photograph == lamp,
            Self::Multiplexed => ((photograph + 1) & (lamp + 1)).count_ones() % 2 == 1,
        }
    }
}

/// H·(0, values), where Hᵢⱼ is −1 if i and j share an odd number of bits, and else 1. It takes n·log n steps.
fn hadamard(values: &[Vec3]) -> Vec<Vec3> {
    let mut sums = [&[Vec3::ZERO], values].concat();
    for half in (0..sums.len().ilog2()).map(|bit| 1 << bit) {
        for low in (0..sums.len()).filter(|index| index & half == 0) {
            (sums[low], sums[low + half]) = (sums[low] + sums[low + half], sums[low] - sums[low + half]);
        }
    }
    sums
}

/// A dome of far lamps over a flat sample that faces z, and a camera that looks straight down. Its methods
/// follow one pixel, and panic unless they get a value for each lamp.
#[derive(Clone, Debug)]
pub struct LightStage {
    lamps: Vec<Vec3>,
    /// What each lamp makes of a white matte surface, and of a white lobe of each roughness.
    matte: Vec<f32>,
    table: Vec<TableRow>,
}

#[derive(Clone, Debug)]
struct TableRow {
    alpha: Vec2,
    lobe: Vec<f32>,
    /// The products of `matte` and `lobe` with themselves and each other: m·m, m·l and l·l.
    products: [f32; 3],
}

impl LightStage {
    /// A stage with 2^`bits` − 1 lamps, as Hadamard's matrices need. `bits` is kept within 2 to 12.
    pub fn new(bits: u32) -> Self {
        let place = |u: Vec2| {
            // They stand closer round the camera, where the highlights are.
            let z = 1.0 - (1.0 - LOWEST) * u.x.powf(1.4);
            ((1.0 - z * z).sqrt() * Vec2::from_angle(TAU * u.y)).extend(z)
        };
        let lamps = lattice((1 << bits.clamp(2, 12)) - 1).map(place).collect();
        let empty = Self { lamps, matte: Vec::new(), table: Vec::new() };
        let grey = |brdf: &dyn Brdf| Vec::from_iter(empty.responses(brdf).iter().map(|it| it.x));
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum();
        let matte = grey(&Lambert { albedo: Vec3::ONE });
        let row = |row: usize| {
            let [least, most] = ROUGHNESS;
            let alpha = Vec2::splat(least * (most / least).powf(row as f32 / (ROWS - 1) as f32));
            let lobe = grey(&Ward { diffuse: Vec3::ZERO, specular: Vec3::ONE, alpha });
            TableRow { alpha, products: [dot(&matte, &matte), dot(&matte, &lobe), dot(&lobe, &lobe)], lobe }
        };
        Self { table: (0..ROWS).map(row).collect(), matte, ..empty }
    }

    /// The unit vectors towards the lamps.
    pub fn lamps(&self) -> &[Vec3] {
        &self.lamps
    }

    /// f·cos θ for each lamp: what a perfect camera would see under it alone.
    pub fn responses(&self, brdf: &dyn Brdf) -> Vec<Vec3> {
        self.lamps.iter().map(|&wi| brdf.f(Vec3::Z, wi) * wi.z).collect()
    }

    /// The pixel in each photograph: the sum of the responses to the lamps that are on, and Gaussian noise
    /// with the deviation `noise`. One seed always gives the same noise.
    pub fn photograph(&self, responses: &[Vec3], patterns: Patterns, noise: f32, seed: u64) -> Vec<Vec3> {
        assert_eq!(responses.len(), self.lamps.len(), "each lamp needs a response");
        let mut pixels = responses.to_vec();
        if patterns == Patterns::Multiplexed {
            let sums = hadamard(responses);
            pixels = sums[1..].iter().map(|sum| (sums[0] - sum) / 2.0).collect();
        }
        // Neighbouring seeds start alike, and their forks do not.
        let mut random = fastrand::Rng::with_seed(seed).fork();
        let mut gaussian = |_| (-2.0 * (1.0 - random.f32()).ln()).sqrt() * (TAU * random.f32()).cos();
        pixels.iter().map(|pixel| pixel + noise * Vec3::from([0; 3].map(&mut gaussian))).collect()
    }

    /// Solves the photographs for the response to each lamp.
    pub fn separate(&self, pixels: &[Vec3], patterns: Patterns) -> Vec<Vec3> {
        assert_eq!(pixels.len(), self.lamps.len(), "each lamp needs a photograph");
        match patterns {
            Patterns::OneAtATime => pixels.to_vec(),
            Patterns::Multiplexed => {
                hadamard(pixels)[1..].iter().map(|sum| sum * (-2.0 / (pixels.len() + 1) as f32)).collect()
            }
        }
    }

    /// The isotropic material that explains the responses best. The roughness, from 0.1 to 0.6, is looked up
    /// in a table of lobes. For each row, the two colours follow by least squares.
    pub fn recover(&self, responses: &[Vec3]) -> Ward {
        assert_eq!(responses.len(), self.lamps.len(), "each lamp needs a response");
        let along =
            |shape: &[f32]| responses.iter().zip(shape).map(|(&it, &weight)| it * weight).sum::<Vec3>();
        let on_matte = along(&self.matte);
        let fit = |row: &TableRow| {
            let ([mm, ml, ll], on_lobe) = (row.products, along(&row.lobe));
            // Neither colour may be negative. Where one would be, the other has to do alone.
            let unbounded = (mm * on_lobe - ml * on_matte) / (mm * ll - ml * ml);
            let specular = unbounded.min(on_lobe / ll).max(Vec3::ZERO);
            let diffuse = ((on_matte - ml * specular) / mm).max(Vec3::ZERO);
            // By so much, the fit lowers the sum of the squared errors.
            let gain = diffuse.dot(on_matte) + specular.dot(on_lobe);
            (gain, Ward { diffuse, specular, alpha: row.alpha })
        };
        self.table.iter().map(fit).max_by(|a, b| a.0.total_cmp(&b.0)).expect("the table has rows").1
    }
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    const BOTH: [Patterns; 2] = [Patterns::OneAtATime, Patterns::Multiplexed];
    const GLAZE: Ward =
        Ward { diffuse: vec3(0.0, 0.3, 0.5), specular: vec3(0.4, 0.2, 0.1), alpha: Vec2::splat(0.2) };

    #[test]
    fn a_photograph_is_the_sum_of_its_lamps() {
        let stage = LightStage::new(4);
        let responses = stage.responses(&GLAZE);
        for patterns in BOTH {
            for (index, pixel) in stage.photograph(&responses, patterns, 0.0, 1).into_iter().enumerate() {
                let lit = (0..15).filter(|&lamp| patterns.is_lit(index, lamp));
                assert!(pixel.abs_diff_eq(lit.map(|lamp| responses[lamp]).sum(), 1e-5));
            }
        }
    }

    #[test]
    fn known_parameters_are_recovered_to_half_a_row_of_the_table() {
        let stage = LightStage::new(6);
        for (alpha, patterns) in [0.11, 0.2, 0.33, 0.5].into_iter().flat_map(|it| BOTH.map(|kind| (it, kind)))
        {
            let known = Ward { alpha: Vec2::splat(alpha), ..GLAZE };
            let pixels = stage.photograph(&stage.responses(&known), patterns, 0.0, 1);
            let found = stage.recover(&stage.separate(&pixels, patterns));
            assert!((found.alpha.x / alpha - 1.0).abs() < 0.035, "{found:?}");
            assert!(found.diffuse.abs_diff_eq(known.diffuse, 0.025), "{found:?}");
            assert!(found.specular.abs_diff_eq(known.specular, 0.025), "{found:?}");
        }
    }

    #[test]
    fn multiplexing_lowers_the_noise_as_theory_says() {
        for (bits, lamps) in [(4, 15.0_f32), (6, 63.0)] {
            let stage = LightStage::new(bits);
            let responses = stage.responses(&GLAZE);
            let [single, multiplexed] = BOTH.map(|patterns| {
                let measure =
                    |seed| stage.separate(&stage.photograph(&responses, patterns, 0.1, seed), patterns);
                let pairs = (0..200).flat_map(measure).zip(responses.iter().cycle());
                (pairs.map(|(found, known)| found.distance_squared(*known)).sum::<f32>() / (600.0 * lamps))
                    .sqrt()
            });
            assert!((single / 0.1 - 1.0).abs() < 0.03, "{single}");
            assert!((multiplexed / 0.1 * (lamps + 1.0) / (2.0 * lamps.sqrt()) - 1.0).abs() < 0.03);
        }
    }
}
