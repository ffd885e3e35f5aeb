//! Mistakes that one call shows by itself.

use glam::{Vec3, Vec4};

use super::CheckContext;
use crate::{
    gl::command::{Camera, Command},
    pixel::Addressing,
    types::*,
};

const FIND_NAN: &str =
    "Look for a division by zero, or a zero vector that is normalised, before the values reach GL";

pub(crate) fn check_call(check: &mut CheckContext, command: &Command) {
    use Command::*;
    let is_finite = match command {
        Vertex { position: Coords(it) } | TexCoord { at: Coords(it) } | Color { color: crate::Color(it) } => {
            it.is_finite()
        }
        Normal { normal: it } | Translate { by: it } | Scale { by: it } => it.is_finite(),
        Rotate { degrees, axis } => axis.extend(*degrees).is_finite(),
        LoadMatrix { matrix } | MultMatrix { matrix } => matrix.is_finite(),
        Light { value, .. } | Material { value, .. } => value.values.is_finite(),
        Ortho { left, right, bottom, top, near, far } | Frustum { left, right, bottom, top, near, far } => {
            (left + right + bottom + top + near + far).is_finite()
        }
        _ => true,
    };
    if !is_finite {
        check.report(
            Mistake::NotANumber,
            format_args!("{command} has a value that is not a number"),
            FIND_NAN,
        );
    }
    match command {
        // Shaders may take any range.
        Color { color } if check.machine.own.program == 0 => check_color(check, color.0),
        ClearColor { color } if check.paints_window() => check_color(check, color.0),
        TexImage2D { image, level: 0, .. } | TexSubImage2D { image, level: 0, .. } | DrawPixels { image } => {
            check_rows(check, image);
        }
        _ => {}
    }
}

fn check_color(check: &mut CheckContext, color: Vec4) {
    let rgb = color.truncate();
    let (most, Vec3 { x: red, y: green, z: blue }) = (rgb.max_element(), rgb);
    // (255, 0, 0) is clamped to what was meant.
    let has_shades = rgb.to_array().iter().any(|channel| (2.0..255.0).contains(channel));
    if has_shades && most > 16.0 && most <= 255.0 && rgb.fract() == Vec3::ZERO {
        let reason =
            format_args!("the colour ({red}, {green}, {blue}) is clamped, for floats run from 0 to 1");
        check.report(Mistake::ColorOutOfRange, reason, "Divide by 255.0, or call glColor3ub");
    } else if (1.0..=255.0).contains(&(most * i32::MAX as f32).round())
        && rgb * 2_f32.powi(32) == (rgb * 2_f32.powi(32)).round()
    {
        let reason = "the colour is black, for the integers of glColor3i run up to 2147483647";
        check.report(Mistake::ColorOutOfRange, reason, "Call glColor3f or glColor3ub");
    }
}

/// How much the first rows of an image differ from their neighbours, if they start `stride` bytes apart.
fn roughness(bytes: &[u8], row: usize, stride: usize, rows: usize) -> u64 {
    let starts = (1..rows).map(|index| index * stride);
    let pairs = starts.flat_map(|start| bytes[start - stride..][..row].iter().zip(&bytes[start..][..row]));
    pairs.map(|(below, above)| u64::from(below.abs_diff(*above))).sum()
}

/// Neighbouring rows of a picture are alike. If they are far more alike without padding, they have none.
fn check_rows(check: &mut CheckContext, image: &Pixels) {
    const MOST_ROWS: usize = 256;
    let store = image.store.unwrap_or(check.machine.state.client.unpack);
    let is_plain = (store.row_length, store.skip_rows, store.skip_pixels) == (0, 0, 0);
    let Some(bytes) =
        image.bytes.as_ref().filter(|_| is_plain && image.layout.kind == PixelType::UnsignedByte)
    else {
        return;
    };
    let stride = |alignment| {
        Addressing::new(image.layout, PixelStore { alignment, ..store }).map(|it| it.row_stride())
    };
    let (Ok(tight), Ok(said)) = (stride(1), stride(store.alignment)) else { return };
    let rows = (bytes.len() / said.max(1)).min(image.layout.size[1] as usize).min(MOST_ROWS);
    if said != tight
        && rows >= 4
        && 2 * roughness(bytes, tight, tight, rows) < roughness(bytes, tight, said, rows)
    {
        let reason = format_args!(
            "the image is slanted: its rows seem to be {tight} bytes apart, and are read {said} apart"
        );
        check.report(Mistake::UnpackAlignment, reason, "Call glPixelStorei(GL_UNPACK_ALIGNMENT, 1) first");
    }
}

pub(crate) fn check_camera(check: &mut CheckContext, camera: Camera) {
    let (mistake, reason, remedy) = match camera {
        Camera::LookAt { eye, center, up } if !(eye + center + up).is_finite() => {
            (Mistake::NotANumber, "has a value that is not a number", FIND_NAN)
        }
        Camera::Perspective { fovy, aspect, near, far } if !(fovy + aspect + near + far).is_finite() => {
            (Mistake::NotANumber, "has a value that is not a number", FIND_NAN)
        }
        Camera::LookAt { eye, center, .. } if eye == center => (
            Mistake::DegenerateLookAt,
            "looks at the eye itself",
            "Give gluLookAt a centre that lies away from the eye",
        ),
        Camera::LookAt { eye, center, up }
            if (center - eye).normalize_or_zero().cross(up).try_normalize().is_none() =>
        {
            (
                Mistake::DegenerateLookAt,
                "has an up vector that is zero, or along the line of sight",
                "Give gluLookAt an up vector across the line of sight, such as (0, 0, -1) for looking down",
            )
        }
        Camera::Perspective { near, .. } if near <= 0.0 => (
            Mistake::BadNearPlane,
            "has no near plane in front of the eye, so depths cannot be told apart",
            "Give gluPerspective a near plane above 0, such as 0.1",
        ),
        Camera::Perspective { near, far, .. } if far <= 0.0 || far == near => (
            Mistake::BadNearPlane,
            "has no far plane beyond the near one",
            "Give gluPerspective two positive distances, such as 0.1 and 100",
        ),
        Camera::Perspective { aspect: 0.0, .. } => (
            Mistake::BadFieldOfView,
            "has an aspect of 0, and is ignored",
            "Divide width by height as floats for gluPerspective: (float) w / h",
        ),
        Camera::Perspective { fovy, .. } if fovy == 0.0 || fovy.abs() >= 180.0 => (
            Mistake::BadFieldOfView,
            "has an angle that no view has",
            "Give gluPerspective degrees between 0 and 180, such as 45",
        ),
        _ => return,
    };
    check.report(mistake, format_args!("{camera} {reason}"), remedy);
}

/// Finds what arrays and lists bring.
pub(crate) fn check_vertices(check: &mut CheckContext) {
    let is_bad = |[position, normal, ..]: &[Vec4; 4]| !position.is_finite() || !normal.is_finite();
    if check.seeks(Mistake::NotANumber) && check.machine.batch.latest_vertices().iter().any(is_bad) {
        check.report(Mistake::NotANumber, "a position or a normal is not a number", FIND_NAN);
    }
}
