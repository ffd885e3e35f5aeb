//! Three ways to write an environment with few numbers.

use std::ops::Range;

use glam::Vec3;
use rayon::prelude::*;

use super::{
    Environment, Function, Term,
    environment::{CELLS, SOLID_ANGLE, between_steps},
    gaussians, harmonics, wavelets,
};

/// Functions on the sphere, and a rule for making an environment out of a few. A number of terms above that of
/// the environment's cells counts as that.
#[derive(Clone, Debug)]
pub struct Basis {
    pub(super) functions: Vec<Function>,
    rule: Rule,
}

#[derive(Clone, Debug)]
enum Rule {
    /// The functions are orthonormal, so lₖ = ∫ L·Bₖ dω. So many are kept as bring the most light: a wide
    /// function brings more than a narrow one with the same lₖ.
    Greatest(usize),
    /// Each lobe has its power, and its turns among the functions.
    Lobes(Vec<(Vec3, Range<usize>)>),
}

impl Basis {
    /// The first spherical harmonics, of which n² make n whole bands. They are smooth and turn without
    /// flicker, but they blur shadows and ring round bright lights.
    pub fn harmonics(terms: usize) -> Self {
        let functions = (0..terms.min(CELLS)).into_par_iter().map(harmonics::function).collect();
        Self { functions, rule: Rule::Greatest(terms) }
    }

    /// All Haar wavelets, of which each environment keeps the greatest, weighted by area (Ng, Ramamoorthi and
    /// Hanrahan 2003). They find small lights, and jump as those move.
    pub fn wavelets(terms: usize) -> Self {
        Self { functions: wavelets::functions(), rule: Rule::Greatest(terms) }
    }

    /// Spherical Gaussians that are fitted to one environment, and turn with it. They give sharp shadows with
    /// few terms, but serve no other environment.
    pub fn gaussians(environment: &Environment, terms: usize) -> Self {
        let (mut functions, mut lobes) = (Vec::new(), Vec::new());
        for lobe in gaussians::fit(environment, terms.min(CELLS)) {
            let first = functions.len();
            functions.extend(lobe.turns());
            lobes.push((lobe.power, first..functions.len()));
        }
        Self { functions, rule: Rule::Lobes(lobes) }
    }

    /// The terms of an environment that is turned about y. Gaussians give those of the one they were fitted
    /// to, two to a lobe: the turns that it lies between.
    pub fn project(&self, environment: &Environment, degrees: f32) -> Vec<Term> {
        match &self.rule {
            Rule::Greatest(count) => {
                let light = environment.turned(degrees).cells;
                let term = |(function, values): (usize, &Function)| {
                    let sum: Vec3 = values.iter().map(|&(cell, value)| value * light[cell]).sum();
                    Term { function, coefficient: sum * SOLID_ANGLE }
                };
                let mut terms = Vec::from_iter(self.functions.iter().enumerate().map(term));
                let weight = |term: &Term| {
                    term.coefficient.length_squared() * self.functions[term.function].len() as f32
                };
                terms.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
                terms.truncate(*count);
                terms
            }
            Rule::Lobes(lobes) => Vec::from_iter(lobes.iter().flat_map(|(power, turns)| {
                between_steps(degrees, turns.len())
                    .map(|(step, weight)| Term { function: turns.start + step, coefficient: weight * power })
            })),
        }
    }

    /// The environment Σ lₖ·Bₖ, which may be negative in places.
    ///
    /// # Panics
    /// If a term names a function that this basis lacks.
    pub fn reconstruct(&self, terms: &[Term]) -> Environment {
        let mut cells = vec![Vec3::ZERO; CELLS];
        for term in terms {
            for &(cell, value) in &self.functions[term.function] {
                cells[cell] += value * term.coefficient;
            }
        }
        Environment { cells }
    }
}
