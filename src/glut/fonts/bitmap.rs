//! Rasterises the glyphs' strokes for the bitmap fonts, with a rectangular pen.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};

use super::{metrics::BitmapMetrics, natural_width, outline::GlyphBox};

const CURVE_STEPS: usize = 12;

pub struct Bitmap {
    /// The covered pixels, relative to the raster position and with y up.
    pub pixels: Vec<IVec2>,
    pub corner: IVec2,
    pub size: IVec2,
    /// The same for `glBitmap`: one 32-bit word for each row, from the bottom up.
    pub bits: Vec<u8>,
}

/// The pixels along a stroke. Where it only turns through a pixel's corner, it does without that pixel.
fn trace(stroke: &[Vec2]) -> Vec<IVec2> {
    // Each pixel is paired with the least distance of the stroke from its centre.
    let mut path = vec![(stroke[0].as_ivec2(), 0.0_f32)];
    for line in stroke.windows(2) {
        let steps = (line[1] - line[0]).abs().max_element().ceil().max(1.0);
        for point in (1..=steps as i32).map(|step| line[0].lerp(line[1], step as f32 / steps)) {
            let (pixel, distance) = (point.round().as_ivec2(), point.distance(point.round()));
            match path.last_mut() {
                Some(last) if last.0 == pixel => last.1 = last.1.min(distance),
                _ => path.push((pixel, distance)),
            }
        }
    }
    loop {
        let is_spare =
            |&at: &usize| path[at].1 > 0.0 && (path[at - 1].0 - path[at + 1].0).abs().max_element() <= 1;
        match (1..path.len().max(2) - 1).filter(is_spare).max_by(|&a, &b| path[a].1.total_cmp(&path[b].1)) {
            Some(at) => _ = path.remove(at),
            None => return path.into_iter().map(|(pixel, _)| pixel).collect(),
        }
    }
}

/// The short horizontal lines at the ends of a letter's vertical stems.
fn serifs(strokes: &[Vec<Vec2>], bounds: GlyphBox) -> Vec<Vec<Vec2>> {
    let ends = strokes
        .iter()
        .filter(|it| it.len() > 1)
        .flat_map(|it| [[it[0], it[1]], [it[it.len() - 1], it[it.len() - 2]]]);
    let is_stem = |[end, next]: &[Vec2; 2]| {
        (end.y - next.y).abs() > 3.0_f32.max((end.x - next.x).abs())
            && [0.0, bounds.cap_height, bounds.descender].contains(&end.y)
    };
    ends.filter(is_stem).map(|[end, _]| vec![end - Vec2::X, end + Vec2::X]).collect()
}

impl Bitmap {
    pub fn new(metrics: &BitmapMetrics, code: u8) -> Self {
        let ([descender, x_height, cap_height], pen) =
            (metrics.levels.map(f32::from), IVec2::from(metrics.pen));
        let advance = metrics.advance(code) as f32;
        let mut ink = (advance - f32::from(metrics.gap)).max(advance.min(pen.x as f32 + 2.0));
        if metrics.is_monospace() {
            ink = ink.min((1.2 * natural_width(code) * cap_height).round().max(3.0));
        }
        let left = ((advance - ink) / 2.0).floor();
        let [x_height, cap_height] = [x_height, cap_height].map(|top| top - pen.y as f32);
        let bounds = GlyphBox {
            left,
            right: left + ink - pen.x as f32,
            descender: -descender,
            x_height,
            cap_height,
            snaps: true,
        };

        let mut strokes = bounds.strokes(code, CURVE_STEPS);
        if metrics.has_serifs && char::from(code).is_alphabetic() {
            strokes.extend(serifs(&strokes, bounds));
        }
        let inked = strokes.iter().flat_map(|stroke| {
            // A dot is square even where the pen is not.
            let height = if stroke.len() == 1 { pen.x } else { pen.y };
            let dab =
                move |at: IVec2| (0..pen.x * height).map(move |it| [at.x + it % pen.x, at.y + it / pen.x]);
            trace(stroke).into_iter().flat_map(dab)
        });
        Self::of(BTreeSet::from_iter(inked).into_iter().map(IVec2::from).collect())
    }

    fn of(pixels: Vec<IVec2>) -> Self {
        let corner = pixels.iter().copied().reduce(IVec2::min).unwrap_or_default();
        let size = pixels.iter().fold(IVec2::ZERO, |size, &pixel| size.max(pixel - corner + 1));
        let mut rows = vec![0_u32; size.y as usize];
        pixels.iter().map(|&pixel| pixel - corner).for_each(|at| rows[at.y as usize] |= 1 << (31 - at.x));
        Self { pixels, corner, size, bits: rows.into_iter().flat_map(u32::to_be_bytes).collect() }
    }
}
