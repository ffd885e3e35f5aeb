//! Smooth text over a scene. Each string is one textured quad, on whole pixels.

mod raster;
mod style;

use std::collections::BTreeMap;

use egui::FontFamily;
use glam::{Mat4, Vec2};
use raster::{MARGIN, TextKey};
pub use style::{Place, Style};

use super::{
    Glut,
    marks::point,
    screen::{Depth, Screen, textured_quad},
};
use crate::{Capability, Coords, Filter, Gl, TexEnvMode, TexEnvParam, TextureTarget, scene::texture};

/// The points between text and the viewport's edge, and between a label and what it names.
const EDGE_GAP: f32 = 14.0;
const LABEL_GAP: f32 = 7.0;

struct Sprite {
    texture: u32,
    size: Vec2,
    used: bool,
}

/// The textures of the strings that the last frame drew. They are ordered, so that runs repeat exactly.
#[derive(Default)]
pub(super) struct TextCache(BTreeMap<TextKey, Sprite>);

impl TextCache {
    /// Binds the text's texture, and returns its size.
    fn bind(&mut self, gl: &mut Gl, key: TextKey) -> Vec2 {
        let sprite = self.0.entry(key).or_insert_with_key(|key| {
            let picture = key.picture();
            let size = Vec2::new(picture.width() as f32, picture.height() as f32);
            Sprite { texture: texture::upload(gl, &picture, Filter::Linear), size, used: true }
        });
        sprite.used = true;
        gl.bind_texture(TextureTarget::Texture2D, sprite.texture);
        sprite.size
    }

    pub fn end_frame(&mut self, gl: &mut Gl) {
        for (_, sprite) in self.0.extract_if(.., |_, sprite| !std::mem::take(&mut sprite.used)) {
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
    /// It does not belong in a display list.
    #[doc(alias = "glutBitmapString", alias = "glutBitmapCharacter")]
    pub fn text(&mut self, gl: &mut Gl, place: Place, text: &str, style: impl Into<Style>) {
        let screen = Screen::of(gl);
        let inner = screen.size / 2.0 - EDGE_GAP * self.scale;
        let at = screen.corner + screen.size / 2.0 + place.direction() * inner;
        self.write(gl, &screen, at, -place.direction(), text, style.into());
    }

    /// Writes [text](Glut::text) on a point of the present object space, or on one side of it.
    pub fn label(
        &mut self,
        gl: &mut Gl,
        at: impl Into<Coords>,
        place: Place,
        text: &str,
        style: impl Into<Style>,
    ) {
        let screen = Screen::of(gl);
        if let Some(seen) = screen.project(point(at)) {
            let at = seen.truncate() + place.direction().normalize_or_zero() * LABEL_GAP * self.scale;
            self.write(gl, &screen, at, place.direction(), text, style.into());
        }
    }

    /// Writes text that reaches from the pixel `at` in the direction `towards`.
    fn write(&mut self, gl: &mut Gl, screen: &Screen, at: Vec2, towards: Vec2, text: &str, style: Style) {
        let key = TextKey {
            text: text.into(),
            size: (style.size * self.scale).round().clamp(1.0, 512.0) as u32,
            family: if style.monospace { FontFamily::Monospace } else { FontFamily::Proportional },
            halo: style.color.0.truncate().max_element() > 0.4,
        };
        screen.draw(gl, Depth::OnTop, |gl| {
            let size = self.text.bind(gl, key);
            let center = at + style.offset * self.scale + towards * (size / 2.0 - MARGIN as f32);
            let corner = (center - size / 2.0).round();
            gl.enable(Capability::Texture2D);
            gl.tex_env(TexEnvParam::Mode, TexEnvMode::Modulate);
            gl.color(style.color);
            textured_quad(gl, corner, size);
        });
    }
}

/// A matrix as four lines of aligned numbers, for a [monospace](Style::monospace) style.
pub fn matrix_text(matrix: Mat4) -> String {
    crate::inspector::matrix_lines(matrix, 6, 2)
}
