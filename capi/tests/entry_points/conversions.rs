//! The type variants of calls, and vertex arrays in every layout.

use glclassic::testing::Api;

use crate::pair::{Pair, check};

#[test]
fn colours_and_normals_map_an_integers_range_to_one() {
    check(
        "",
        0.0,
        "Color{3$any_type 1n 0 0.3n|4$any_type 0 1 0.7n 0.2n|{3|4}{$any_type}v [$rgba]}; GetFloatv CURRENT_COLOR ?",
    );
    check("", 0.0, "Color4{b|s|i|f} -1n -1 -0.3n 0; GetFloatv CURRENT_COLOR ?");
    check(
        "",
        0.0,
        "SecondaryColor3{$any_type $c $c $c|{$any_type}v [$rgba]}; GetFloatv CURRENT_SECONDARY_COLOR ?",
    );
    check(
        "",
        0.0,
        "Normal3{{b|$coord_type} -1n 0 $c|{b|$coord_type}v [$c -0.5n 1n]}; GetFloatv CURRENT_NORMAL ?",
    );
}

#[test]
fn coordinates_keep_their_values_and_get_defaults() {
    let variants = |name: &str, first: &str, counts: std::ops::RangeInclusive<usize>| {
        let forms = counts.map(|count| {
            let numbers = ["-3.5", "7", "0.5", "9"][..count].join(" ");
            format!("{count}$coord_type {first} {numbers}|{count}{{$coord_type}}v {first} [{numbers} 5 5]")
        });
        format!("{name}{{{}}}", Vec::from_iter(forms).join("|"))
    };
    let view = "MatrixMode PROJECTION; Ortho -10 10 -10 10 -10 10";
    for (set_up, calls, name) in [
        ("", variants("TexCoord", "", 1..=4), "CURRENT_TEXTURE_COORDS"),
        ("ActiveTexture TEXTURE3", variants("MultiTexCoord", "TEXTURE3", 1..=4), "CURRENT_TEXTURE_COORDS"),
        (view, variants("RasterPos", "", 2..=4), "CURRENT_RASTER_POSITION"),
        ("", variants("WindowPos", "", 2..=3), "CURRENT_RASTER_POSITION"),
        ("", "Index{{ub|$coord_type} <1.0 99.0>|{ub|$coord_type}v [<1.0 99.0>]}".into(), "CURRENT_INDEX"),
        ("", "FogCoord{{f|d} $x|{f|d}v [$x]}".into(), "CURRENT_FOG_COORD"),
        ("", "{Load|Mult}{|Transpose}Matrix{f|d} $matrix".into(), "{|TRANSPOSE_}MODELVIEW_MATRIX"),
    ] {
        check(set_up, 0.0, &format!("{calls}; GetFloatv {name} ?"));
    }
    let vertex = variants("Vertex", "", 2..=4);
    check(
        view,
        0.0,
        &format!("$clear; Begin TRIANGLES; Vertex2f -9 -8; Vertex2f 8 -7; {vertex}; End; PICTURE"),
    );
    check(view, 0.0, "$clear; Rect{$coord_type -3.5 -2 7 4.2|{$coord_type}v [-5 1.5] [2.5 8]}; PICTURE");
}

#[test]
fn parameters_convert_in_both_directions() {
    for (set, get) in [
        (
            "Light{f|i}v LIGHT2 {AMBIENT [$rgba]|POSITION [1 -2 3 4]|SPOT_DIRECTION [4 5 -6]|SPOT_CUTOFF [45]}",
            "GetLight{f|i}v LIGHT2 $light_name",
        ),
        (
            "Material{f|i}v BACK {$material_color [$rgba]|SHININESS [9]|COLOR_INDEXES [1 2 3]}",
            "GetMaterial{f|i}v BACK $material_name",
        ),
        ("Fog{f|i}v FOG_COLOR [$rgba]", "Get{Float|Integer}v FOG_COLOR"),
        ("LightModel{f|i}v LIGHT_MODEL_AMBIENT [$rgba]", "Get{Float|Integer}v LIGHT_MODEL_AMBIENT"),
        (
            "PointParameter{f|i}v POINT_DISTANCE_ATTENUATION [2 <3 9> 4]",
            "GetFloatv POINT_DISTANCE_ATTENUATION",
        ),
        ("TexEnv{f|i}v TEXTURE_ENV TEXTURE_ENV_COLOR [$rgba]", "GetTexEnv{f|i}v $env_name"),
        (
            "TexEnv{f|i} TEXTURE_FILTER_CONTROL TEXTURE_LOD_BIAS <1 5>",
            "GetTexEnv{f|i}v TEXTURE_FILTER_CONTROL TEXTURE_LOD_BIAS",
        ),
        (
            "TexParameter{f|i}v TEXTURE_2D TEXTURE_BORDER_COLOR [$rgba]",
            "GetTexParameter{f|i}v TEXTURE_2D $tex_name",
        ),
        ("TexGen{f|i|d}v T EYE_PLANE [1 -2 <3 9> 4]", "GetTexGen{f|i|d}v T EYE_PLANE"),
        (
            "PixelMap{f|ui|us}v PIXEL_MAP_{I_TO_I|S_TO_S} 4 [7 <0 99> 1 200]",
            "GetPixelMap{f|ui|us}v PIXEL_MAP_{I_TO_I|S_TO_S}",
        ),
        ("PixelMap{f|ui|us}v PIXEL_MAP_G_TO_G 3 [0.2n 0 1n]", "GetPixelMap{f|ui|us}v PIXEL_MAP_G_TO_G"),
        ("PixelStoref PACK_ROW_LENGTH {2.4|2.6}", "GetIntegerv PACK_ROW_LENGTH"),
    ] {
        check("", 0.0, &format!("{set}; {get} ?"));
    }
}

#[test]
fn call_lists_reads_names_of_every_type() {
    check(
        "NewList 0x102 COMPILE; Translatef 1 0 0; EndList; NewList 0x105 COMPILE; Scalef 2 2 2; EndList",
        0.0,
        "LoadIdentity; ListBase {0x100; CallLists 2 {UNSIGNED_BYTE [5 2]|UNSIGNED_SHORT SHORT[5 2]|UNSIGNED_INT INT[2 5]}|
            0x104; CallLists 2 {BYTE BYTE|SHORT SHORT|INT INT|FLOAT FLOAT}[1 -2]|
            0; CallLists 2 {0x1407 [1 5 1 2]|0x1408 [0 1 2 0 1 5]|0x1409 [0 0 1 5 0 0 1 2]}}
        GetFloatv MODELVIEW_MATRIX ?",
    );
}

const TRIANGLES: &str =
    "{DrawArrays TRIANGLES 1 9|DrawElements TRIANGLES 6 UNSIGNED_SHORT SHORT[9 2 4 7 1 3]|
    NewList 1 COMPILE; DrawArrays TRIANGLES 1 9; EndList; CallList 1|
    Begin TRIANGLES; ArrayElement 9; ArrayElement 2; ArrayElement 4; End}; PICTURE";
const CENTRED: &str = "$ground; Translatef -1 -1 0; Scalef 2 2 0.5";

#[test]
fn arrays_of_every_type_and_stride() {
    let typed = "{$integer_type {0|24} noise1|FLOAT {0|20} FLOAT2|DOUBLE {0|40} DOUBLE1}";
    check(
        &format!("{CENTRED}; EnableClientState COLOR_ARRAY"),
        0.0,
        &format!("$clear; ColorPointer {{3|4}} {typed}; {TRIANGLES}"),
    );
    check(
        &format!("{CENTRED}; Color3f 0 0 0.2; Enable COLOR_SUM; EnableClientState SECONDARY_COLOR_ARRAY"),
        0.0,
        &format!("$clear; SecondaryColorPointer 3 {typed}; {TRIANGLES}"),
    );
    check(
        &format!("{CENTRED}; Enable LIGHTING; Enable LIGHT0; EnableClientState NORMAL_ARRAY"),
        0.0,
        &format!(
            "$clear; NormalPointer {{{{BYTE|SHORT|INT}} {{0|16}} noise1|DOUBLE 0 DOUBLE1}}; {TRIANGLES}"
        ),
    );
    let numbers =
        "[3 1 2 4 -2 3 1 5 1 -3 2 4 -3 -1 3 5 2 2 -1 4 -1 3 -2 5 3 -2 1 4 1 3 2 5 -3 2 1 4 2 -3 3 5]";
    let signed = format!("{{SHORT 8 SHORT|INT 16 INT|FLOAT 16 FLOAT|DOUBLE 32 DOUBLE}}{numbers}");
    check(
        "$ground; Scalef 0.31 0.29 0.1",
        0.0,
        &format!("$clear; VertexPointer {{2|3|4}} {signed}; {TRIANGLES}"),
    );
    check(
        &format!(
            "{CENTRED}; Enable TEXTURE_2D; EnableClientState TEXTURE_COORD_ARRAY; MatrixMode TEXTURE; Scalef 0.1 0.1 1"
        ),
        0.0,
        &format!("$clear; TexCoordPointer {{1|2|3|4}} {signed}; {TRIANGLES}"),
    );
}

#[test]
fn interleaved_arrays_in_memory_and_in_buffers() {
    check(
        &format!("{CENTRED}; Enable TEXTURE_2D"),
        0.0,
        "$clear; Color3f 1 1 1; TexCoord2f 0.3 0.3; BindBuffer ARRAY_BUFFER {0; InterleavedArrays $interleaved {0|64} FLOAT1|5000; InterleavedArrays $interleaved 0 8}
        DrawArrays TRIANGLES 0 12; PICTURE; GetIntegerv VERTEX_ARRAY_STRIDE ?; GetPointerv VERTEX_ARRAY_POINTER ?
        GetPointerv COLOR_ARRAY_POINTER ?; GetPointerv NORMAL_ARRAY_POINTER ?; IsEnabled COLOR_ARRAY; IsEnabled NORMAL_ARRAY",
    );
}

#[test]
fn ranges_and_several_draws_at_once() {
    check(
        &format!("{CENTRED}; EnableClientState COLOR_ARRAY"),
        0.0,
        "$clear; {DrawRangeElements TRIANGLES 0 15 6 $indices|MultiDrawArrays TRIANGLE_STRIP [0 9 5] [4 0 3] 3|
            MultiDrawElements TRIANGLES [3 3] UNSIGNED_BYTE [BYTE[1 5 2] BYTE[7 0 9]] 2|
            BindBuffer ELEMENT_ARRAY_BUFFER 5001; MultiDrawElements TRIANGLES [3 3] UNSIGNED_BYTE [0 9] 2}; PICTURE",
    );
}

#[test]
fn render_mode_fills_the_programs_buffers() {
    let triangle = "Begin TRIANGLES; Vertex3f 0 0 0.5; Vertex3f 0.5 0 0; Vertex3f 0 0.5 -0.5; End";
    for api in Api::ALL {
        for size in [100, 5] {
            let mut pair = Pair::new(api);
            // One past the buffer's end shows that nothing is written there.
            for (kind, script, slack) in [
                (
                    "UNSIGNED_INT",
                    format!("SelectBuffer {size} _; RenderMode SELECT; PushName 7; {triangle}; PushName 9"),
                    1024.0,
                ),
                ("FLOAT", format!("FeedbackBuffer {size} 0x602 _; RenderMode FEEDBACK; PassThrough 3"), 1e-4),
            ] {
                assert_eq!(pair.run(&format!("{script}; {triangle}; RenderMode RENDER")), Ok(()));
                let (ours, theirs) = (pair.ours.report(kind, size + 1), pair.driver_report(kind, size + 1));
                // Only depths, which are large as integers, are inexact.
                let agree =
                    |(a, b): (&f64, &f64)| a == b || (a - b).abs() <= slack && (kind == "FLOAT" || *b > 1e6);
                assert!(ours.iter().zip(&theirs).all(agree), "{ours:?} and the driver's {theirs:?}");
            }
        }
    }
}
