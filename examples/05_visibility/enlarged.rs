//! What the chapter's scenes share: getting a small picture from GL, showing one enlarged, and dividing the window.

use glclassic::{
    app::prelude::*,
    cg::raster::Canvas,
    glam::{IVec2, UVec2},
};

pub type Picture = Canvas<[u8; 4]>;

pub fn bytes(color: Vec3) -> [u8; 4] {
    (255.0 * color.extend(1.0)).round().as_u8vec4().to_array()
}

pub fn pixels(picture: &Picture) -> Pixels<'_> {
    Pixels::new(picture.size().as_ivec2().to_array(), PixelFormat::Rgba, picture.values().as_flattened())
}

/// The lower left corner of the framebuffer.
pub fn read(gl: &mut Gl, size: UVec2) -> Picture {
    let mut picture = Canvas::filled(size, [0; 4]);
    gl.read_pixels(
        [0, 0],
        size.as_ivec2().into(),
        PixelFormat::Rgba,
        picture.values_mut().as_flattened_mut(),
    );
    picture
}

/// What `draw` makes of a cleared framebuffer with so many samples a pixel, whatever the window has.
pub fn render(
    gl: &mut Gl,
    size: UVec2,
    samples: i32,
    background: Vec3,
    draw: impl FnOnce(&mut Gl),
) -> Picture {
    use FramebufferTarget::{Both, Draw};
    let [width, height] = size.as_ivec2().to_array();
    let [drawn, resolved] = [(); 2].map(|()| gl.gen_framebuffer());
    let parts = [
        (resolved, Attachment::Color0, InternalFormat::Rgba8, 0),
        (drawn, Attachment::Color0, InternalFormat::Rgba8, samples),
        (drawn, Attachment::Depth, InternalFormat::DepthComponent24, samples),
    ];
    let renderbuffers = parts.map(|(framebuffer, attachment, format, samples)| {
        let renderbuffer = gl.gen_renderbuffer();
        gl.bind_renderbuffer(renderbuffer);
        gl.renderbuffer_storage_multisample(samples, format, [width, height]);
        gl.bind_framebuffer(Both, framebuffer);
        gl.framebuffer_renderbuffer(Both, attachment, renderbuffer);
        renderbuffer
    });
    gl.with_attribs(AttribMask::VIEWPORT | AttribMask::ENABLE | AttribMask::POLYGON, |gl| {
        gl.disable(Capability::ScissorTest);
        gl.viewport(0, 0, width, height);
        gl.clear_color(background);
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        draw(gl);
        // A blit averages each pixel's samples.
        gl.bind_framebuffer(Draw, resolved);
        gl.blit_framebuffer([0, 0, width, height], [0, 0, width, height], ClearMask::COLOR, Filter::Nearest);
    });
    gl.bind_framebuffer(Both, resolved);
    let picture = read(gl, size);
    gl.bind_framebuffer(Both, 0);
    gl.delete_framebuffers(&[drawn, resolved]);
    gl.delete_renderbuffers(&renderbuffers);
    picture
}

/// Shows a picture in the viewport under a title, and leaves the matrices that draw over it in its own pixels.
pub fn show(gl: &mut Gl, glut: &mut Glut, picture: &Picture, title: &str) {
    const TARGET: TextureTarget = TextureTarget::Texture2D;
    let (size, room) = (picture.size().as_vec2(), stage::viewport(gl).1);
    let [side, top] = [6.0, 28.0].map(|points| points * glut.scale());
    let zoom = ((room - vec2(2.0 * side, side + top)) / size).min_element().max(0.01);
    stage::view_2d(gl, Vec2::splat(-0.5 - side / zoom), size - 0.5 + vec2(side, top) / zoom);

    let name = gl.gen_texture();
    gl.unobserved(|gl| {
        gl.with_attribs(AttribMask::ENABLE | AttribMask::TEXTURE, |gl| {
            gl.bind_texture(TARGET, name);
            gl.tex_parameter(TARGET, TexParam::MinFilter, Filter::Linear);
            // Between one and two screen pixels to a texel, uneven squares would add an aliasing of their own.
            gl.tex_parameter(
                TARGET,
                TexParam::MagFilter,
                if zoom < 2.0 { Filter::Linear } else { Filter::Nearest },
            );
            gl.tex_parameter(TARGET, TexParam::WrapS, Wrap::ClampToEdge);
            gl.tex_parameter(TARGET, TexParam::WrapT, Wrap::ClampToEdge);
            gl.tex_image_2d(TARGET, 0, InternalFormat::Rgba, pixels(picture));
            gl.enable(Capability::Texture2D);
            gl.color(Vec3::ONE);
            gl.primitive(Primitive::Quads, |gl| {
                for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                    gl.tex_coord(corner);
                    gl.vertex(corner * size - 0.5);
                }
            });
        });
    });
    gl.delete_textures(&[name]);
    let style = Style::from(palette::INK).size(14.0).offset([0.0, -3.0]);
    glut.label(gl, vec2(size.x / 2.0, size.y) - 0.5, Place::Top, title, style);
}

/// Sets the viewport to one of `columns` × `rows` cells, in the order of reading. They fill an area that is given by
/// its lower left corner and its size.
pub fn cell(gl: &mut Gl, (corner, area): (Vec2, Vec2), [columns, rows]: [usize; 2], index: usize) {
    let size = (area / vec2(columns as f32, rows as f32)).as_ivec2().max(IVec2::ONE);
    let at =
        corner.as_ivec2() + size * IVec2::new((index % columns) as i32, (rows - 1 - index / columns) as i32);
    gl.viewport(at.x, at.y, size.x, size.y);
}

/// Sets the viewport to the left or right half of the window, or to the upper or lower half of an upright one.
pub fn half(gl: &mut Gl, glut: &Glut, index: usize) {
    let window = glut.size();
    cell(gl, (Vec2::ZERO, window), if window.x < window.y { [1, 2] } else { [2, 1] }, index);
}
