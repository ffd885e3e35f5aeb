//! Where the driver contradicts the OpenGL 2.1 specification, the specification wins.

use glclassic::{consts::*, testing::Api};

use crate::{pair::Ours, template::all};

#[track_caller]
fn assert_gives(script: &str, expected: &[f64]) {
    for api in Api::ALL {
        assert_eq!(Ours::new(api).run(script).numbers(), expected);
    }
}

/// Section 6.1.2. The driver scales them as it scales colours.
#[test]
fn a_matrix_is_rounded_to_integers() {
    let expected = [3, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1].map(f64::from);
    assert_gives("Scalef 2.6 -2.4 1; GetIntegerv MODELVIEW_MATRIX ?", &expected);
}

/// Tables 6.20 and 6.21. The driver starts with eight of the ones.
#[test]
fn masks_start_as_all_ones_and_keep_their_bits() {
    for (call, name) in [
        ("StencilMask", "STENCIL_WRITEMASK"),
        ("StencilFunc LESS 0", "STENCIL_VALUE_MASK"),
        ("IndexMask", "INDEX_WRITEMASK"),
    ] {
        assert_gives(&format!("GetIntegerv {name} ?"), &[-1.0]);
        assert_gives(&format!("{call} 0x1234; GetFloatv {name} ?"), &[4660.0]);
    }
}

/// The driver gives the bits of floats.
#[test]
fn tables_of_indices_come_back_as_indices() {
    assert_gives("PixelMapusv PIXEL_MAP_S_TO_S 2 [7 200]; GetPixelMapuiv PIXEL_MAP_S_TO_S ?", &[7.0, 200.0]);
}

/// Section 4.3.2. The driver's luminance of 1 overflows, and it widens to ten bits by repeating bits.
#[test]
fn channels_are_scaled_to_the_type_that_is_read() {
    let read = "WindowPos2i 0 0; DrawPixels 1 1 RGBA UNSIGNED_BYTE [211 255 0 255]; ReadPixels 0 0 1 1";
    assert_gives(&format!("{read} LUMINANCE UNSIGNED_INT ?UNSIGNED_INT"), &[u32::MAX.into()]);
    let red = (211.0 / 255.0 * 1023.0_f64).round() as u32;
    assert_gives(
        &format!("{read} RGBA UNSIGNED_INT_10_10_10_2 ?UNSIGNED_INT"),
        &[(red << 22 | 1023 << 12 | 3).into()],
    );
}

/// Section 3.6.5: the nearest entry of each channel's own table.
#[test]
fn drawn_pixels_go_through_the_colour_maps() {
    assert_gives(
        "PixelMapfv PIXEL_MAP_R_TO_R 2 [1 0.2]; PixelMapfv PIXEL_MAP_G_TO_G 3 [0 0.4 1]; PixelMapfv PIXEL_MAP_A_TO_A 1 [0.6]
        PixelTransferi MAP_COLOR 1; WindowPos2i 0 0; DrawPixels 1 1 RGBA FLOAT FLOAT[0.6 0.3 1 0]
        PixelTransferi MAP_COLOR 0; ReadPixels 0 0 1 1 RGBA UNSIGNED_BYTE ?",
        &[51.0, 102.0, 0.0, 153.0],
    );
}

/// The driver never returns from this.
#[test]
fn stencil_values_can_be_single_bits() {
    let drawn = "WindowPos2i 0 0; DrawPixels 8 1 STENCIL_INDEX BITMAP [0xb1]";
    assert_gives(
        &format!("{drawn}; ReadPixels 0 0 4 1 STENCIL_INDEX UNSIGNED_BYTE ?"),
        &[1.0, 0.0, 1.0, 1.0],
    );
    assert_gives(&format!("{drawn}; ReadPixels 0 0 8 1 STENCIL_INDEX BITMAP ?"), &[177.0]);
}

/// Section 3.6.5: 3 becomes (3 << 1) - 1, of which a table of four entries takes the low bits.
#[test]
fn colour_indices_are_shifted_and_offset_before_they_are_looked_up() {
    assert_gives(
        "PixelMapfv PIXEL_MAP_I_TO_G 4 [0 0.4 0.8 1]; PixelTransferi INDEX_SHIFT 1; PixelTransferi INDEX_OFFSET -1
        WindowPos2i 0 0; DrawPixels 1 1 COLOR_INDEX UNSIGNED_BYTE [3]; ReadPixels 0 0 1 1 GREEN UNSIGNED_BYTE ?",
        &[102.0],
    );
}

#[test]
fn what_the_driver_lets_through_is_refused() {
    let mut ours = Ours::new(Api::Core);
    let unknown = "{MultiTexCoord1f TEXTURE8 1|ActiveTexture TEXTURE8|Lightf LIGHT0 AMBIENT 1|Materiali BACK DIFFUSE 1|Fogf FOG_COLOR 1}";
    for call in all(unknown) {
        assert_eq!(ours.run(&call).error, INVALID_ENUM, "{call}");
    }
    assert_eq!(ours.run("PixelMapfv PIXEL_MAP_I_TO_I 3 [0 1 2]").error, INVALID_VALUE);
    assert_eq!(ours.run("NormalPointer FLOAT -4 0").error, INVALID_VALUE);
    assert_eq!(ours.run("GetIntegerv NORMAL_ARRAY_STRIDE ?").numbers(), [0.0]);
}

#[test]
fn drawn_stencil_values_are_shifted_and_mapped() {
    assert_gives(
        "PushAttrib PIXEL_MODE_BIT; PixelMapusv PIXEL_MAP_S_TO_S 4 [9 8 7 6]; PixelTransferi MAP_STENCIL 1; PixelTransferi INDEX_SHIFT -1
        WindowPos2i 0 0; DrawPixels 2 1 STENCIL_INDEX UNSIGNED_BYTE [5 14]; PopAttrib; ReadPixels 0 0 2 1 STENCIL_INDEX UNSIGNED_BYTE ?",
        &[7.0, 6.0],
    );
}

/// The driver answers for the first unit.
#[test]
fn the_transposed_texture_matrix_is_the_active_units() {
    let script =
        "ActiveTexture TEXTURE2; MatrixMode TEXTURE; Translatef 5 0 0; GetFloatv TRANSPOSE_TEXTURE_MATRIX ?";
    assert_eq!(Ours::new(Api::Core).run(script).numbers()[..4], [1.0, 0.0, 0.0, 5.0]);
}

/// Section 2.8. The driver leaves them on.
#[test]
fn interleaved_arrays_disable_the_arrays_of_gl_1_4_too() {
    for array in ["SECONDARY_COLOR_ARRAY", "FOG_COORD_ARRAY"] {
        assert_gives(
            &format!("EnableClientState {array}; InterleavedArrays V2F 0 0; GetFloatv {array} ?"),
            &[0.0],
        );
    }
}

/// Section 4.3.3. The driver copies them as they are.
#[test]
fn copied_depths_are_scaled() {
    assert_gives(
        "Clear DEPTH_BUFFER_BIT; Enable DEPTH_TEST; PixelTransferf DEPTH_SCALE 0.2; WindowPos2i 5 5; CopyPixels 0 0 1 1 DEPTH
        PixelTransferf DEPTH_SCALE 1; ReadPixels 5 5 1 1 DEPTH_COMPONENT UNSIGNED_BYTE ?",
        &[51.0],
    );
}

/// The driver gives the bits of a float, and its lists keep only the first number of an integer colour.
#[test]
fn values_that_the_driver_garbles_are_kept() {
    assert_gives("ClearIndex 161; GetDoublev INDEX_CLEAR_VALUE ?", &[161.0]);
    let set = "NewList 1 COMPILE; TexParameteriv TEXTURE_1D TEXTURE_BORDER_COLOR [1n -1n 1n 1n]; EndList; CallList 1";
    assert_gives(
        &format!("{set}; GetTexParameterfv TEXTURE_1D TEXTURE_BORDER_COLOR ?"),
        &[1.0, 0.0, 1.0, 1.0],
    );
}
