//! Images in every format, type and layout, on their way in and out.

use crate::pair::check;

/// One step of eight bits: the sides may round to different neighbours.
const ONE_LEVEL: f64 = 1.01 / 255.0;

const SOURCES: &str =
    "{$color_format {$integer_type noise1|FLOAT FLOAT1}|{RGB|RGBA|BGRA} $packed_type noise2}";
const FILLED: &str = "WindowPos2i 0 0; DrawPixels 16 16 RGBA UNSIGNED_BYTE noise1; Enable DEPTH_TEST; ColorMask 0 0 0 0;
    DrawPixels 16 16 DEPTH_COMPONENT UNSIGNED_SHORT noise2; DrawPixels 16 16 STENCIL_INDEX UNSIGNED_BYTE noise3;
    ColorMask 1 1 1 1; Disable DEPTH_TEST; TexImage2D TEXTURE_2D 0 RGBA8 5 3 0 RGBA UNSIGNED_BYTE noise1";
const GET_TEXTURE: &str = "GetTexImage TEXTURE_2D 0 RGBA UNSIGNED_BYTE ?";
const READ: &str = "ReadPixels 0 0 12 12 RGBA UNSIGNED_BYTE ?";

#[test]
fn textures_take_every_format_and_type() {
    check("", ONE_LEVEL, &format!("TexImage2D TEXTURE_2D 0 RGBA8 5 3 0 {SOURCES}; {GET_TEXTURE}"));
    check(
        "",
        ONE_LEVEL,
        &format!(
            "TexImage2D TEXTURE_2D 0 {{$internal|1|2|3|4}} 5 3 0 $color_format UNSIGNED_BYTE noise1; {GET_TEXTURE}"
        ),
    );
    check(
        "",
        1e-4,
        "TexImage2D TEXTURE_2D 0 DEPTH_COMPONENT24 5 3 0 DEPTH_COMPONENT {$integer_type noise1|FLOAT FLOAT1}
        GetTexImage TEXTURE_2D 0 DEPTH_COMPONENT FLOAT ?FLOAT",
    );
}

#[test]
fn draw_pixels_takes_every_format_and_type() {
    check("WindowPos2i 2 1", ONE_LEVEL, &format!("$clear; DrawPixels 5 3 {SOURCES}; {READ}"));
    check(
        "WindowPos2i 2 1; Enable DEPTH_TEST",
        1e-4,
        "$clear; DrawPixels 5 3 DEPTH_COMPONENT {$integer_type noise1|FLOAT FLOAT1}; ReadPixels 0 0 8 8 DEPTH_COMPONENT FLOAT ?FLOAT",
    );
    check(
        "WindowPos2i 2 1",
        0.0,
        "$clear; DrawPixels 5 3 STENCIL_INDEX {$integer_type noise1|FLOAT FLOAT[1 7 200]}
        ReadPixels 0 0 8 8 STENCIL_INDEX UNSIGNED_BYTE ?",
    );
}

#[test]
fn every_format_and_type_can_be_read_back() {
    let typed = "{BYTE ?BYTE|UNSIGNED_BYTE ?|SHORT ?SHORT|UNSIGNED_SHORT ?UNSIGNED_SHORT|INT ?INT|UNSIGNED_INT ?UNSIGNED_INT|FLOAT ?FLOAT}";
    let readers = "{ReadPixels 1 2 5 3|GetTexImage TEXTURE_2D 0}";
    check(FILLED, 1e-4, &format!("{readers} {{$color_format {typed}|{{RGB|RGBA|BGRA}} $packed_type ?}}"));
    check(
        FILLED,
        1e-4,
        "ReadPixels 1 2 5 3 DEPTH_COMPONENT {SHORT ?SHORT|UNSIGNED_SHORT ?UNSIGNED_SHORT|INT ?INT|UNSIGNED_INT ?UNSIGNED_INT|FLOAT ?FLOAT}",
    );
    // We round to the nearest step, and the driver rounds down.
    check(FILLED, ONE_LEVEL, "ReadPixels 1 2 5 3 DEPTH_COMPONENT UNSIGNED_BYTE ?");
    check(FILLED, 2.0 * ONE_LEVEL, "ReadPixels 1 2 5 3 DEPTH_COMPONENT BYTE ?BYTE");
    check(FILLED, 0.0, &format!("ReadPixels 1 2 5 3 STENCIL_INDEX {typed}"));
    check(FILLED, 0.0, "ReadPixels {-2|45} {-1|46} 5 3 RGBA UNSIGNED_BYTE ?");
}

fn stores(direction: &str) -> String {
    // The driver reads past its own copy of an image that it both swaps and skips into.
    let skips = format!("PixelStorei {direction}_ROW_LENGTH 13; PixelStorei {direction}_SKIP_PIXELS 3");
    format!(
        "PushClientAttrib CLIENT_PIXEL_STORE_BIT; PixelStorei {direction}_{{SWAP_BYTES 1|$store; {{|{skips}}}}}"
    )
}

#[test]
fn the_unpack_state_lays_images_out() {
    // Each image is new: the driver would draw the same bytes as it did before, however they are swapped.
    let (store, image) = (
        stores("UNPACK"),
        "{RGB UNSIGNED_BYTE|LUMINANCE UNSIGNED_SHORT|BGRA UNSIGNED_INT_8_8_8_8} noise<1 9999>",
    );
    for (call, query) in [
        (
            format!("TexImage1D TEXTURE_1D 0 RGBA8 5 0 {image}"),
            "GetTexImage TEXTURE_1D 0 RGBA UNSIGNED_BYTE ?",
        ),
        (
            format!("{{TexImage2D TEXTURE_2D 0 RGBA8 5 3 0|TexSubImage2D TEXTURE_2D 0 1 1 3 2}} {image}"),
            GET_TEXTURE,
        ),
        (
            format!("TexImage3D TEXTURE_3D 0 RGBA8 3 3 2 0 {image}"),
            "GetTexImage TEXTURE_3D 0 RGBA UNSIGNED_BYTE ?",
        ),
        (format!("{{DrawPixels 5 3 {image}|Bitmap 10 5 0 0 0 0 noise1}}"), READ),
        ("PolygonStipple noise1".into(), "GetPolygonStipple ?"),
    ] {
        check("WindowPos2i 1 1", ONE_LEVEL, &format!("$clear; {store}; {call}; PopClientAttrib; {query}"));
        // A list keeps the layout of the moment when it was compiled.
        let listed = format!("NewList 1 COMPILE; {call}; EndList; PopClientAttrib; CallList 1");
        check("WindowPos2i 1 1", ONE_LEVEL, &format!("$clear; {store}; {listed}; {query}"));
    }
}

#[test]
fn the_pack_state_lays_results_out() {
    check(
        &format!("{FILLED}; TexImage3D TEXTURE_3D 0 RGBA8 3 3 2 0 RGBA UNSIGNED_BYTE noise2; PolygonStipple noise3"),
        0.0,
        &format!(
            "{}; {{{{ReadPixels 1 2 5 3|GetTexImage TEXTURE_{{2D|3D}} 0}} {{RGB UNSIGNED_BYTE|BGRA UNSIGNED_SHORT_4_4_4_4}}|
                ReadPixels 1 2 5 3 STENCIL_INDEX UNSIGNED_SHORT}} ?; PopClientAttrib",
            stores("PACK")
        ),
    );
    // Whole bytes only: the driver clears the bits that it skips.
    let store = "PixelStorei PACK_{LSB_FIRST 1|ROW_LENGTH 48|SKIP_PIXELS 8|SKIP_ROWS 2|ALIGNMENT 8}";
    check("PolygonStipple noise3", 0.0, &format!("{store}; GetPolygonStipple ?"));
}

#[test]
fn transfer_and_maps_change_pixels_on_every_way() {
    let maps = "PixelMapfv PIXEL_MAP_R_TO_R 2 [1 0]; PixelMapfv PIXEL_MAP_G_TO_G 4 [$rgba]; PixelMapfv PIXEL_MAP_A_TO_A 2 [0.3 1];
        PixelMapfv PIXEL_MAP_I_TO_R 4 [$rgba]; PixelMapfv PIXEL_MAP_I_TO_B 2 [1 0.5]; PixelMapfv PIXEL_MAP_I_TO_A 1 [1];
        PixelMapusv PIXEL_MAP_S_TO_S 4 [9 200 3 77]; WindowPos2i 20 20";
    let set_up = format!("{FILLED}; {maps}");
    let with =
        |changes: &str, ways: &str| format!("PushAttrib PIXEL_MODE_BIT; PixelTransferf {changes}; {ways}");
    let drawn = "PopAttrib; ReadPixels 20 20 5 3";
    let colors = format!(
        "{{{{DrawPixels 5 3 RGBA UNSIGNED_BYTE noise2|CopyPixels 1 1 5 3 COLOR}}; {drawn} RGBA UNSIGNED_BYTE ?|
        {{TexImage2D TEXTURE_2D 0 RGBA8 5 3 0 RGB UNSIGNED_BYTE noise3|CopyTexImage2D TEXTURE_2D 0 RGBA8 1 1 5 3 0}}; PopAttrib; {GET_TEXTURE}|
        ReadPixels 1 1 5 3 {{RGBA|LUMINANCE}} UNSIGNED_BYTE ?; PopAttrib}}"
    );
    check(&set_up, ONE_LEVEL, &with("{RED|ALPHA}_{SCALE {0.5|1.7}|BIAS {-0.2|0.3}}", &colors));
    // On the way to the screen the driver only approximates the maps; `specification` has that case.
    let mapped = format!(
        "{{TexImage2D TEXTURE_2D 0 RGBA8 5 3 0 RGBA UNSIGNED_BYTE noise3; {GET_TEXTURE}|{READ}}}; PopAttrib"
    );
    check(&set_up, ONE_LEVEL, &with("MAP_COLOR 1", &mapped));
    let shifts = "INDEX_SHIFT {-1|2}|INDEX_OFFSET {-1|5}";
    // The driver neither aligns nor shifts the indices that it draws; `specification` has that case.
    let indices =
        format!("DrawPixels 5 1 COLOR_INDEX {{UNSIGNED_BYTE|BITMAP}} noise1; {drawn} RGBA UNSIGNED_BYTE ?");
    check(&set_up, ONE_LEVEL, &with("INDEX_SHIFT 0", &indices));
    let stencil = format!("{{{shifts}|MAP_STENCIL 1}}");
    check(&set_up, 0.0, &with(&stencil, "ReadPixels 1 1 5 3 STENCIL_INDEX UNSIGNED_BYTE ?; PopAttrib"));
    let depths = format!(
        "{{DrawPixels 5 3 DEPTH_COMPONENT UNSIGNED_BYTE noise<1 9999>; {drawn} DEPTH_COMPONENT FLOAT ?FLOAT|
        ReadPixels 1 1 5 3 DEPTH_COMPONENT FLOAT ?FLOAT; PopAttrib}}"
    );
    check(
        &format!("{set_up}; Enable DEPTH_TEST; DepthFunc ALWAYS"),
        1e-4,
        &with("DEPTH_{SCALE 0.5|BIAS 0.25}", &depths),
    );
}

#[test]
fn mipmaps_are_generated_from_depths_and_for_a_single_face() {
    let set_up =
        "TexParameteri TEXTURE_2D GENERATE_MIPMAP 1; TexParameteri TEXTURE_CUBE_MAP GENERATE_MIPMAP 1";
    let depths = "DEPTH_COMPONENT24 8 4 0 DEPTH_COMPONENT UNSIGNED_SHORT noise1";
    check(
        set_up,
        1e-4,
        &format!(
            "TexImage2D TEXTURE_2D 0 {depths}; GetTexImage TEXTURE_2D {{1|3}} DEPTH_COMPONENT FLOAT ?FLOAT"
        ),
    );
    let face = "TEXTURE_CUBE_MAP_POSITIVE_X";
    check(
        set_up,
        ONE_LEVEL,
        &format!(
            "TexImage2D {face} 0 RGBA8 4 4 0 RGBA UNSIGNED_BYTE noise1; GetTexImage {face} 1 RGBA UNSIGNED_BYTE ?; GetTexLevelParameteriv {face} 2 TEXTURE_WIDTH ?"
        ),
    );
}

#[test]
fn a_level_that_does_not_match_the_others_can_be_read() {
    check(
        "TexImage2D TEXTURE_2D 0 RGBA8 8 8 0 RGBA UNSIGNED_BYTE noise1",
        0.0,
        "TexImage2D TEXTURE_2D 2 RGBA8 3 1 0 RGBA UNSIGNED_BYTE noise2; GetTexImage TEXTURE_2D {0|2} RGBA UNSIGNED_BYTE ?",
    );
}
