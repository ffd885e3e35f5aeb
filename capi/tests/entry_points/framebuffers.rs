//! Framebuffer objects, packed depths and stencil values, sRGB, and images in buffer objects.

use crate::pair::check;

const OBJECTS: &str = "BindFramebuffer FRAMEBUFFER 1; BindRenderbuffer RENDERBUFFER 1;
    RenderbufferStorage RENDERBUFFER RGBA8 16 16; FramebufferRenderbuffer FRAMEBUFFER COLOR_ATTACHMENT0 RENDERBUFFER 1;
    BindRenderbuffer RENDERBUFFER 2; RenderbufferStorage RENDERBUFFER DEPTH24_STENCIL8 16 16;
    BindTexture TEXTURE_2D 1; TexImage2D TEXTURE_2D 0 RGB8 8 8 0 RGBA UNSIGNED_BYTE noise1;
    BindTexture TEXTURE_3D 2; TexImage3D TEXTURE_3D 0 RGBA8 8 8 2 0 RGBA UNSIGNED_BYTE noise2;
    BindTexture TEXTURE_CUBE_MAP 3; TexImage2D TEXTURE_CUBE_MAP_POSITIVE_X 0 RGBA8 8 8 0 RGBA UNSIGNED_BYTE noise3";
const STATUS: &str = "CheckFramebufferStatus FRAMEBUFFER";
const PACKED: &str = "DEPTH_STENCIL UNSIGNED_INT_24_8";

#[test]
fn attachments_are_checked_and_reported() {
    let about = |name| {
        format!(
            "GetFramebufferAttachmentParameteriv FRAMEBUFFER COLOR_ATTACHMENT1 FRAMEBUFFER_ATTACHMENT_{name} ?"
        )
    };
    let questions =
        "OBJECT_TYPE OBJECT_NAME TEXTURE_LEVEL TEXTURE_LAYER TEXTURE_CUBE_MAP_FACE COLOR_ENCODING";
    check(
        OBJECTS,
        0.0,
        &format!(
            "FramebufferTexture2D FRAMEBUFFER COLOR_ATTACHMENT1 0 0 0; Framebuffer{{
                Texture2D FRAMEBUFFER COLOR_ATTACHMENT1 {{TEXTURE_2D {{1|2|9}} {{0|1|-1|99}}|TEXTURE_CUBE_MAP_NEGATIVE_Y 3 0}}|
                Texture3D FRAMEBUFFER COLOR_ATTACHMENT1 TEXTURE_3D 2 0 {{1|2|-1}}|
                TextureLayer FRAMEBUFFER COLOR_ATTACHMENT1 {{1|2}} 0 1|
                Renderbuffer FRAMEBUFFER COLOR_ATTACHMENT1 RENDERBUFFER {{0|1|2|9}}}}; {STATUS}; {}",
            Vec::from_iter(questions.split(' ').map(about)).join("; ")
        ),
    );
}

#[test]
fn renderbuffers_report_their_storage() {
    check(
        OBJECTS,
        0.0,
        "RenderbufferStorageMultisample RENDERBUFFER {0|4} {RGBA8|RGB8|ALPHA8|DEPTH_COMPONENT24|DEPTH24_STENCIL8|
            STENCIL_INDEX8|COMPRESSED_RGB} {5|-1|1000000} 3
        GetRenderbufferParameteriv RENDERBUFFER RENDERBUFFER_{WIDTH|SAMPLES|INTERNAL_FORMAT|{RED|ALPHA|DEPTH|STENCIL}_SIZE} ?",
    );
}

#[test]
fn the_buffers_of_a_framebuffer_object_are_its_own() {
    check(
        OBJECTS,
        0.0,
        "{DrawBuffer {NONE|BACK|COLOR_ATTACHMENT3}|ReadBuffer {NONE|FRONT|COLOR_ATTACHMENT3|COLOR_ATTACHMENT0}|
            DrawBuffers {0|2|-1|99} [{NONE|COLOR_ATTACHMENT1|FRONT|BACK_LEFT} COLOR_ATTACHMENT1]|
            FramebufferRenderbuffer FRAMEBUFFER {DEPTH|STENCIL|DEPTH_STENCIL}_ATTACHMENT RENDERBUFFER {2|0}}
        GetIntegerv DRAW_BUFFER ?; GetIntegerv DRAW_BUFFER1 ?; GetIntegerv READ_BUFFER ?; GetIntegerv DEPTH_BITS ?
        GetIntegerv STENCIL_BITS ?; GetIntegerv READ_FRAMEBUFFER_BINDING ?; $clear; ReadPixels 0 0 1 1 RGBA UNSIGNED_BYTE ?",
    );
}

#[test]
fn blits_are_checked() {
    check(
        &format!("{OBJECTS}; RenderbufferStorageMultisample RENDERBUFFER 4 RGBA8 16 16; BindFramebuffer READ_FRAMEBUFFER 2"),
        0.0,
        "FramebufferRenderbuffer READ_FRAMEBUFFER COLOR_ATTACHMENT0 RENDERBUFFER {0|1|2}
        BlitFramebuffer 0 0 4 4 8 8 {12|16} 12 {0|COLOR_BUFFER_BIT|DEPTH_BUFFER_BIT|ACCUM_BUFFER_BIT} {NEAREST|LINEAR}
        ReadPixels 0 0 1 1 RGBA UNSIGNED_BYTE _",
    );
}

#[test]
fn depths_and_stencil_values_travel_together() {
    // ES reads depths as floats, which are sure to keep the last bit only of near ones.
    let near = "UNSIGNED_INT[0x123456ff 0x0fedcb31 0x00000180 0x1a2b3c4d 0x00ffff01 0x10000000 0x07070707]";
    check(
        "WindowPos2i 0 0",
        0.0,
        &format!(
            "{{TexImage2D TEXTURE_2D 0 DEPTH24_STENCIL8 5 3 0 {PACKED} {near}; TexSubImage2D TEXTURE_2D 0 1 1 2 2 {PACKED} {near}|
                DrawPixels 8 8 STENCIL_INDEX UNSIGNED_BYTE noise3; CopyTexImage2D TEXTURE_2D 0 DEPTH24_STENCIL8 1 1 5 3 0}}
            GetTexImage TEXTURE_2D 0 {PACKED} ?UNSIGNED_INT; ReadPixels 0 0 9 9 {PACKED} ?UNSIGNED_INT"
        ),
    );
    check("", 0.0, "DrawPixels 1 1 {DEPTH_STENCIL UNSIGNED_INT|DEPTH_COMPONENT UNSIGNED_INT_24_8} noise1");
}

#[test]
fn srgb_textures_are_stored_encoded_and_sampled_decoded() {
    check(
        "Enable TEXTURE_2D; TexParameteri TEXTURE_2D TEXTURE_MIN_FILTER NEAREST; TexParameteri TEXTURE_2D TEXTURE_MAG_FILTER NEAREST",
        0.0,
        "TexImage2D TEXTURE_2D 0 {SRGB8|SRGB8_ALPHA8|SLUMINANCE8|SLUMINANCE8_ALPHA8} 4 4 0 RGBA UNSIGNED_BYTE noise1
        CopyTexSubImage2D TEXTURE_2D 0 0 0 20 20 1 1; GetTexImage TEXTURE_2D 0 RGBA UNSIGNED_BYTE _
        Begin TRIANGLES; TexCoord2f 0 0; Vertex2f -1 -1; TexCoord2f 1 0; Vertex2f 1 -1; TexCoord2f 0.5 1; Vertex2f 0 1; End
        PICTURE; TexSubImage2D TEXTURE_2D 0 0 0 1 1 RGBA UNSIGNED_BYTE noise2; GetTexImage TEXTURE_2D 0 RGBA UNSIGNED_BYTE ?",
    );
}

#[test]
fn pointers_are_offsets_into_a_bound_pixel_buffer() {
    let set_up = "WindowPos2i 1 1; BindBuffer PIXEL_UNPACK_BUFFER 1; BufferData PIXEL_UNPACK_BUFFER 256 noise1 STATIC_DRAW;
        BindBuffer PIXEL_PACK_BUFFER 2; BufferData PIXEL_PACK_BUFFER 256 noise2 STREAM_READ;
        TexImage2D TEXTURE_2D 0 RGBA8 4 4 0 RGBA UNSIGNED_BYTE 0";
    let offset = "{0|12}";
    check(
        set_up,
        0.0,
        &format!(
            "{{|NewList 1 COMPILE}}; {{
                TexImage2D TEXTURE_2D 0 RGBA8 4 4 0 RGBA UNSIGNED_BYTE {offset}|
                TexSubImage2D TEXTURE_2D 0 1 1 2 2 BGRA UNSIGNED_BYTE {offset}|
                DrawPixels 3 3 RGB UNSIGNED_BYTE {offset}|Bitmap 8 4 0 0 0 0 {offset}|PolygonStipple {offset}
            }}; BufferSubData PIXEL_UNPACK_BUFFER 12 4 [<0 255> 1 2 3]; EndList; CallList 1; DeleteLists 1 1
            GetTexImage TEXTURE_2D 0 RGBA UNSIGNED_BYTE 0; ReadPixels 0 0 4 4 RGBA UNSIGNED_BYTE 64; GetPolygonStipple 128
            GetBufferSubData PIXEL_PACK_BUFFER 0 256 ?"
        ),
    );
    check(
        set_up,
        0.0,
        "{TexImage2D TEXTURE_2D 0 RGBA8 2 2 0 RGBA UNSIGNED_SHORT|DrawPixels 2 2 RGBA UNSIGNED_SHORT|
            ReadPixels 0 0 2 2 RGBA UNSIGNED_SHORT|PixelMapusv PIXEL_MAP_I_TO_I 4|GetPixelMapusv PIXEL_MAP_I_TO_I} {8|3|252}",
    );
    check(
        &format!("{set_up}; MapBuffer PIXEL_PACK_BUFFER READ_ONLY; MapBuffer PIXEL_UNPACK_BUFFER READ_ONLY"),
        0.0,
        "{DrawPixels|ReadPixels 0 0} 2 2 RGBA UNSIGNED_BYTE 0",
    );
}
