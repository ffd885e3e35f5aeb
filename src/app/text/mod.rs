//! Smooth text over a scene. Each string is one textured quad, on whole pixels.

mod placement;
mod raster;
mod style;

use std::collections::BTreeMap;

use egui::FontFamily;
use glam::{Mat4, Vec2, Vec3};
pub use placement::TextBox;
use raster::{MARGIN, TextKey, inked};
pub use style::{Place, Style};

use super::{
    Glut, Theme,
    marks::{point, themed},
    screen::{Depth, Screen, textured_quad},
};
use crate::{Capability, Coords, Filter, Gl, TexEnvMode, TexEnvParam, TextureTarget, scene::texture};

/// The points between text and the viewport's edge, and between a label and what it names.
const EDGE_GAP: f32 = 14.0;
const LABEL_GAP: f32 = 7.0;

struct Sprite {
    texture: u32,
    size: Vec2,
    em: f32,
    used: bool,
}

/// The text of the last frame.
#[derive(Default)]
pub(super) struct TextCache {
    /// They are ordered, so that runs repeat exactly.
    sprites: BTreeMap<TextKey, Sprite>,
    pub boxes: Vec<TextBox>,
}

impl TextCache {
    /// Binds the text's texture, and returns its size and its em.
    fn bind(&mut self, gl: &mut Gl, key: TextKey) -> (Vec2, f32) {
        let sprite = self.sprites.entry(key).or_insert_with_key(|key| {
            let (picture, em) = key.picture();
            let size = Vec2::new(picture.width() as f32, picture.height() as f32);
            Sprite { texture: texture::upload(gl, &picture, Filter::Linear), size, em, used: true }
        });
        sprite.used = true;
        gl.bind_texture(TextureTarget::Texture2D, sprite.texture);
        (sprite.size, sprite.em)
    }

    pub fn end_frame(&mut self, gl: &mut Gl) {
        for (_, sprite) in self.sprites.extract_if(.., |_, sprite| !std::mem::take(&mut sprite.used)) {
            gl.delete_textures(&[sprite.texture]);
        }
    }
}

impl Glut {
    /// Writes text in a corner of the viewport, at the middle of an edge, or in its centre. `style` is a
    /// colour or a [`Style`].
    ///
    /// Text may have several lines, Greek, signs such as `× · − → √ ≤`, small letters such as `x₁ Mᵀ M⁻¹`, and
    /// any script that an installed font has. It lies over everything, and leaves all state as it was.
    /// It shrinks and wraps to fit the viewport, and steps aside from earlier text. It does not belong in a display list.
    #[doc(alias = "glutBitmapString", alias = "glutBitmapCharacter")]
    #[track_caller]
    pub fn text(&mut self, gl: &mut Gl, place: Place, text: &str, style: impl Into<Style>) {
        gl.note_caller();
        let screen = Screen::of(gl);
        let inner = screen.size / 2.0 - EDGE_GAP * self.scale;
        let at = screen.corner + screen.size / 2.0 + place.direction() * inner;
        self.write(gl, &screen, at, -place.direction(), text, style.into());
    }

    /// Writes [text](Glut::text) on a point of the present object space, or on one side of it.
    #[track_caller]
    pub fn label(
        &mut self,
        gl: &mut Gl,
        at: impl Into<Coords>,
        place: Place,
        text: &str,
        style: impl Into<Style>,
    ) {
        gl.note_caller();
        let screen = Screen::of(gl);
        let is_in_view =
            |seen: &Vec3| screen.clamp(seen.truncate()).abs_diff_eq(seen.truncate(), EDGE_GAP * self.scale);
        if let Some(seen) = screen.project(point(at)).filter(is_in_view) {
            let at = seen.truncate() + place.direction().normalize_or_zero() * LABEL_GAP * self.scale;
            self.write(gl, &screen, at, place.direction(), text, style.into());
        }
    }

    /// Writes text that reaches from the pixel `at` in the direction `towards`.
    fn write(&mut self, gl: &mut Gl, screen: &Screen, at: Vec2, towards: Vec2, text: &str, style: Style) {
        let (color, is_light) = (themed(style.color).0, Theme::current() == Theme::Light);
        let key = TextKey {
            text: text.into(),
            size: (style.size * self.scale).round().clamp(1.0, 512.0) as u32,
            family: if style.monospace { FontFamily::Monospace } else { FontFamily::Proportional },
            room: (screen.size - 2.0 * MARGIN as f32).as_uvec2().into(),
            halo: if is_light {
                color.truncate().min_element() < 0.6
            } else {
                color.truncate().max_element() > 0.4
            },
        };
        screen.draw(gl, Depth::OnTop, |gl| {
            let (size, em) = self.text.bind(gl, key);
            let lines = size - 2.0 * MARGIN as f32;
            let center = at + style.offset * self.scale + towards * lines / 2.0;
            let viewport = [screen.corner, screen.corner + screen.size];
            let wanted = TextBox { text: text.into(), center, size: inked(lines, em), em, viewport };
            let center = wanted.place(&mut self.text.boxes);
            gl.enable(Capability::Texture2D);
            // Black texels take the current colour, which is the rim's, and white ones the environment's.
            gl.tex_env(TexEnvParam::Mode, TexEnvMode::Blend);
            gl.tex_env(TexEnvParam::Color, color);
            gl.color(Vec3::splat(f32::from(is_light)).extend(color.w));
            textured_quad(gl, (center - size / 2.0).round(), size);
        });
    }
}

/// A matrix as four lines of aligned numbers, for a [monospace](Style::monospace) style.
pub fn matrix_text(matrix: Mat4) -> String {
    crate::inspector::matrix_lines(matrix, 6, 2)
}
