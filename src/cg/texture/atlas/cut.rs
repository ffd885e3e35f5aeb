//! Cuts a surface into pieces that each face about one way, by Lloyd's method as in Cohen-Steiner, Alliez and
//! Desbrun (2004): grow pieces from seeds, move each seed to the middle of its piece, and grow them again.

use std::{cmp::Reverse, collections::BinaryHeap};

use glam::Vec3;
use rustc_hash::FxHashMap;

use super::Surface;
use crate::cg::Progress;

const ROUNDS: usize = 5;
/// The cost of flattening a piece grows faster than its size, so this keeps the whole linear.
const MOST_TRIANGLES: usize = 4000;
/// How much further a piece may bend in the last round, to take in the scraps beside it.
const LEEWAY_DEGREES: f32 = 20.0;

/// A triangle to grow from, and the way that its piece faces.
type Seed = (usize, Vec3);

struct Cutter<'a> {
    surface: &'a Surface,
    /// The triangle across each edge, if there is one that runs the right way round.
    neighbours: Vec<[Option<usize>; 3]>,
    taken: Vec<bool>,
}

fn neighbours(surface: &Surface) -> Vec<[Option<usize>; 3]> {
    let edges = |&[a, b, c]: &[usize; 3]| [(a, b), (b, c), (c, a)];
    let numbered = surface.triangles.iter().enumerate();
    let owners = FxHashMap::from_iter(numbered.flat_map(|(index, it)| edges(it).map(|edge| (edge, index))));
    surface.triangles.iter().map(|it| edges(it).map(|(from, to)| owners.get(&(to, from)).copied())).collect()
}

impl Cutter<'_> {
    /// Grows pieces at once. A free triangle goes to the one whose normal is nearest to its own.
    fn grow(&mut self, seeds: &[Seed], least_cosine: f32) -> Vec<Vec<usize>> {
        let (surface, mut pieces) = (self.surface, vec![Vec::new(); seeds.len()]);
        // Of equal offers, the one fewest steps from its seed wins.
        let mut offers =
            BinaryHeap::from_iter((0..seeds.len()).map(|piece| Reverse((0, 0, piece, seeds[piece].0))));
        while let Some(Reverse((_, steps, piece, triangle))) = offers.pop() {
            if self.taken[triangle] || pieces[piece].len() == MOST_TRIANGLES {
                continue;
            }
            self.taken[triangle] = true;
            pieces[piece].push(triangle);
            for next in self.neighbours[triangle].into_iter().flatten().filter(|&next| !self.taken[next]) {
                let cosine = surface.normals[next].dot(seeds[piece].1);
                if cosine >= least_cosine {
                    // Rounded, so that a flat region is filled outwards and not as rounding errors lead.
                    offers.push(Reverse((((1.0 - cosine) * 1e4) as u32, steps + 1, piece, next)));
                }
            }
        }
        pieces
    }

    /// Grows the seeds, and then one more piece from each triangle that is still free.
    fn cover(&mut self, seeds: &[Seed], degrees: f32) -> Vec<Vec<usize>> {
        let least_cosine = degrees.to_radians().cos();
        self.taken.fill(false);
        let mut pieces = self.grow(seeds, least_cosine);
        for triangle in 0..self.taken.len() {
            if !self.taken[triangle] {
                pieces.extend(self.grow(&[(triangle, self.surface.normals[triangle])], least_cosine));
            }
        }
        pieces
    }
}

/// The triangle that faces most as its piece does.
fn seed(surface: &Surface, piece: &[usize]) -> Seed {
    let normal = surface.mean_normal(piece);
    let center = piece.iter().map(|&it| surface.center(it)).sum::<Vec3>() / piece.len() as f32;
    let misfit = |it: usize| {
        (((1.0 - surface.normals[it].dot(normal)) * 1e2) as u32, center.distance(surface.center(it)))
    };
    let best =
        piece.iter().map(|&it| (misfit(it), it)).min_by_key(|&((turn, away), _)| (turn, away.to_bits()));
    (best.expect("a piece has its seed").1, normal)
}

/// The triangles of each piece.
pub(super) fn cut(surface: &Surface, degrees: f32, progress: &Progress) -> Vec<Vec<usize>> {
    let taken = vec![false; surface.triangles.len()];
    let mut cutter = Cutter { surface, neighbours: neighbours(surface), taken };
    let area = |piece: &[usize]| piece.iter().map(|&it| surface.areas[it]).sum::<f32>();
    let mut pieces = cutter.cover(&[], degrees);
    for round in (1..=ROUNDS).take_while(|_| !progress.should_stop()) {
        progress.report(round as f32 / (ROUNDS + 2) as f32);
        // A scrap gets no seed. If no neighbour takes it in, it grows again.
        let scrap = area(&pieces.concat()) / pieces.len() as f32 / 6.0;
        let seeds = Vec::from_iter(pieces.iter().filter(|it| area(it) > scrap).map(|it| seed(surface, it)));
        pieces = cutter.cover(&seeds, if round == ROUNDS { degrees + LEEWAY_DEGREES } else { degrees });
    }
    pieces
}
