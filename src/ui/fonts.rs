//! Fonts: Noto Sans and egui's own, and the system's for the characters that those lack, such as Chinese.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ab_glyph::{Font, FontRef, PxScale};
use egui::{
    FontData, FontDefinitions, FontFamily,
    epaint::text::{FallbackRequest, FontInsert},
};

/// Noto Sans comes first because its `I` has serifs. egui's two follow: only one has subscripts, and only the other arrows.
static BUNDLED: LazyLock<FontDefinitions> = LazyLock::new(|| {
    let mut fonts = FontDefinitions::default();
    let monospace = fonts.families[&FontFamily::Monospace][0].clone();
    let noto = FontData::from_static(include_bytes!("../../assets/NotoSans-Subset.ttf"));
    fonts.font_data.insert("Noto Sans".into(), noto.into());
    let proportional = fonts.families.entry(FontFamily::Proportional).or_default();
    proportional.insert(1, monospace);
    proportional.insert(0, "Noto Sans".into());
    fonts
});

static SYSTEM: LazyLock<fontdb::Database> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    database
});

type NamedFont = (&'static str, &'static FontData);

fn with_glyph(bytes: &[u8], index: u32, character: char) -> Option<FontRef<'_>> {
    // A font of coloured bitmaps has the glyph but no outline.
    let draws =
        |font: &FontRef| character.is_whitespace() || font.outline(font.glyph_id(character)).is_some();
    FontRef::try_from_slice_and_index(bytes, index)
        .ok()
        .filter(|font| font.glyph_id(character).0 != 0 && draws(font))
}

/// An installed font that has the character: upright, regular and sans-serif if there is such a one.
fn system_font(character: char) -> Option<NamedFont> {
    static LOADED: Mutex<Vec<NamedFont>> = Mutex::new(Vec::new());
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&font) =
        loaded.iter().find(|(_, data)| with_glyph(data.bytes(), data.index, character).is_some())
    {
        return Some(font);
    }
    let mut faces: Vec<_> = SYSTEM.faces().collect();
    faces.sort_by_key(|&face| {
        let name = &face.post_script_name;
        let plain = face.style == fontdb::Style::Normal && face.stretch == fontdb::Stretch::Normal;
        (
            !plain,
            face.weight.0.abs_diff(400),
            !name.contains("Sans"),
            !name.to_lowercase().contains("sc"),
            name,
        )
    });
    let font = faces.into_iter().find_map(|face| {
        let data = SYSTEM.with_face_data(face.id, |bytes, index| {
            with_glyph(bytes, index, character)
                .map(|_| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
        })??;
        // Each font is read once, and stays in memory until the program ends.
        Some((face.post_script_name.as_str(), &*Box::leak(Box::new(data))))
    })?;
    loaded.push(font);
    Some(font)
}

fn bundled(family: &FontFamily) -> impl Iterator<Item = &'static FontData> {
    BUNDLED.families[family].iter().map(|name| &*BUNDLED.font_data[name])
}

/// The font to draw a character in. If none has it, this is the family's first, which draws a box.
pub(crate) fn font_for(character: char, family: &FontFamily) -> FontRef<'static> {
    let covering = |data: &'static FontData| with_glyph(data.bytes(), data.index, character);
    bundled(family)
        .find_map(covering)
        .or_else(|| covering(system_font(character)?.1))
        .or_else(|| bundled(family).find_map(|data| FontRef::try_from_slice(data.bytes()).ok()))
        .expect("egui's own fonts are valid")
}

/// ab_glyph scales by the height of a line, not by the em.
pub(crate) fn em_scale(font: &FontRef, em: f32) -> PxScale {
    (em * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0)).into()
}

/// Gives the panels the same fonts.
pub(crate) fn install(context: &egui::Context) {
    context.set_fonts(BUNDLED.clone());
    context.add_font_provider(Arc::new(|request: &FallbackRequest| {
        let (name, data) = system_font(request.cluster.chars().next()?)?;
        Some(FontInsert::new(name, data.clone(), Vec::new()))
    }));
}
