//! Formulas, which RaTeX lays out, as pictures.

use ab_glyph::{Font, FontRef, Point, point};
use ab_glyph_rasterizer::Rasterizer;
use egui::{Color32, ColorImage};
use ratex_font::{FontId, katex_ttf_glyph_char};
use ratex_layout::LayoutOptions;
use ratex_types::{
    display_item::{DisplayItem, DisplayList},
    math_style::MathStyle,
    path_command::PathCommand,
};

/// The free pixels round a formula, for the strokes that overhang its box.
pub(super) const MARGIN: f32 = 4.0;

pub(super) fn typeset(latex: &str, is_displayed: bool) -> Result<DisplayList, String> {
    let nodes = ratex_parser::parse(latex).map_err(|error| error.to_string())?;
    let style = if is_displayed { MathStyle::Display } else { MathStyle::Text };
    let list = ratex_layout::to_display_list(&ratex_layout::layout(
        &nodes,
        &LayoutOptions::default().with_style(style),
    ));
    let lacking = list.items.iter().find_map(|item| match item {
        DisplayItem::GlyphPath { font, char_code, .. } if glyph_of(font, *char_code).is_none() => {
            char::from_u32(*char_code)
        }
        _ => None,
    });
    lacking.map_or(Ok(list), |character| Err(format!("KaTeX's fonts lack {character}")))
}

fn glyph_of(name: &str, code: u32) -> Option<(FontRef<'static>, ab_glyph::GlyphId)> {
    let std::borrow::Cow::Borrowed(bytes) = ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf"))?
    else {
        return None;
    };
    let font = FontRef::try_from_slice(bytes).ok()?;
    let glyph = font.glyph_id(katex_ttf_glyph_char(FontId::parse(name)?, code));
    (glyph.0 != 0).then_some((font, glyph))
}

fn fill(size: [usize; 2], commands: &[PathCommand], place: impl Fn(f64, f64) -> Point) -> Rasterizer {
    // The rasteriser takes no point outside its picture.
    let at = |x, y| {
        point(place(x, y).x.clamp(0.0, size[0] as f32 - 1.0), place(x, y).y.clamp(0.0, size[1] as f32))
    };
    let (mut shape, mut start, mut pen) =
        (Rasterizer::new(size[0], size[1]), Point::default(), Point::default());
    for command in commands.iter().chain([&PathCommand::Close]) {
        let from = pen;
        match *command {
            PathCommand::MoveTo { x, y } => {
                shape.draw_line(from, start);
                (start, pen) = (at(x, y), at(x, y));
            }
            PathCommand::LineTo { x, y } => {
                pen = at(x, y);
                shape.draw_line(from, pen);
            }
            PathCommand::QuadTo { x1, y1, x, y } => {
                pen = at(x, y);
                shape.draw_quad(from, at(x1, y1), pen);
            }
            PathCommand::CubicTo { x1, y1, x2, y2, x, y } => {
                pen = at(x, y);
                shape.draw_cubic(from, at(x1, y1), at(x2, y2), pen);
            }
            PathCommand::Close => {
                pen = start;
                shape.draw_line(from, pen);
            }
        }
    }
    shape
}

/// The formula in white, with an em of so many pixels, and the row that its baseline lies on.
pub(super) fn picture(formula: &DisplayList, em: f32) -> (ColorImage, f32) {
    let baseline = MARGIN + (formula.height as f32 * em).ceil();
    let size = [formula.width as f32 * em + 2.0 * MARGIN, baseline + formula.depth as f32 * em + MARGIN];
    let size = size.map(|side| side.ceil().clamp(1.0, 2048.0) as usize);
    let place = |x: f64, y: f64| point(MARGIN + x as f32 * em, baseline + (y - formula.height) as f32 * em);
    let mut image = ColorImage::filled(size, Color32::TRANSPARENT);
    let mut ink = |x: f32, y: f32, coverage: f32| {
        if (0.0..size[0] as f32).contains(&x) && (0.0..size[1] as f32).contains(&y) {
            // The fonts' hairlines need their faint pixels lifted.
            let (pixel, alpha) =
                (&mut image[(x as usize, y as usize)], 255.0 * coverage.clamp(0.0, 1.0).powf(0.7));
            *pixel = Color32::from_white_alpha(pixel.a().max(alpha as u8));
        }
    };
    for item in &formula.items {
        match *item {
            DisplayItem::GlyphPath { x, y, scale, ref font, char_code, .. } => {
                let Some((font, glyph)) = glyph_of(font, char_code) else { continue };
                let scale = crate::ui::fonts::em_scale(&font, scale as f32 * em);
                let Some(outline) = font.outline_glyph(glyph.with_scale_and_position(scale, place(x, y)))
                else {
                    continue;
                };
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, coverage| ink(corner.x + x as f32, corner.y + y as f32, coverage));
            }
            DisplayItem::Line { x, y, width, thickness, .. } => {
                // A rule lies on whole pixels, or it would be a grey smear.
                let (from, to, rows) =
                    (place(x, y), place(x + width, y), (thickness as f32 * em).round().max(1.0));
                for row in 0..rows as u32 {
                    let y = (from.y - rows / 2.0).round() + row as f32;
                    (from.x.round() as u32..to.x.round() as u32).for_each(|x| ink(x as f32, y, 1.0));
                }
            }
            DisplayItem::Rect { x, y, width, height, .. } => {
                let corners = [(x + width, y), (x + width, y + height), (x, y + height)]
                    .map(|(x, y)| PathCommand::LineTo { x, y });
                let shape = fill(size, &[&[PathCommand::MoveTo { x, y }], &corners[..]].concat(), place);
                shape.for_each_pixel_2d(|x, y, coverage| ink(x as f32, y as f32, coverage));
            }
            DisplayItem::Path { x, y, ref commands, .. } => {
                let shape = fill(size, commands, |across, down| place(x + across, y + down));
                shape.for_each_pixel_2d(|x, y, coverage| ink(x as f32, y as f32, coverage));
            }
        }
    }
    (image, baseline)
}
