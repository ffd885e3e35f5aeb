//! Users' shaders together with the fixed stages around them.

use glclassic::{
    prelude::{ShaderStage::*, *},
    testing::Tolerance,
};

use crate::{
    harness::*,
    programs::{PLAIN_VERTEX, use_shaders, use_textbook},
};

#[test]
fn fixed_function_goes_on_around_a_program() {
    type Setting = (&'static str, fn(&mut Gl));
    let settings: [Setting; 8] = [
        ("alpha test", |gl| {
            gl.material(Face::Front, MaterialParam::Diffuse, [1.0, 0.0, 0.0, 0.3]);
            square(gl, 0.0, 1.0);
            gl.enable(Capability::AlphaTest);
            gl.alpha_func(CompareFunc::Greater, 0.5);
            gl.rect([-2.0, -2.0], [2.0, 2.0]);
            gl.material(Face::Front, MaterialParam::Diffuse, [0.0, 1.0, 0.0, 0.7]);
            // Mesa does not show a program the new material until something else changes too.
            gl.rotate(10.0, Vec3::Y);
        }),
        ("clip planes", |gl| {
            gl.clip_plane(ClipPlane::P4, [1.0, 0.3, 0.2, 0.3]);
            gl.enable(ClipPlane::P4);
        }),
        ("polygon stipple", |gl| {
            gl.polygon_stipple(Pixels::bitmap([32, 32], &noise(128, 2)));
            gl.enable(Capability::PolygonStipple);
        }),
        ("colour material", |gl| {
            // Drivers follow only the colour that is current when they draw.
            gl.enable(Capability::ColorMaterial);
            gl.color([0.2, 0.4, 0.9]);
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            gl.translate([0.0, 9.0, 0.0]);
        }),
        ("points of the front", |gl| gl.polygon_mode(Face::Front, PolygonMode::Point)),
        ("points of the back", |gl| {
            gl.polygon_mode(Face::Back, PolygonMode::Point);
            gl.point_size(3.0);
        }),
        ("a list", |gl| {
            gl.new_list(1, ListMode::Compile);
            gl.set_uniform("layer.strength", 0.0);
            (0..2).for_each(|_| torus(gl));
            gl.end_list();
            gl.call_list(1);
            gl.rotate(90.0, Vec3::Z);
        }),
        ("culling", |gl| gl.enable(Capability::CullFace)),
    ];
    each(settings, |gl, (_, set)| {
        camera(gl);
        use_textbook(gl);
        set(gl);
        torus(gl);
    });
}

#[test]
fn wide_and_stippled_lines_follow_the_vertex_shader() {
    // The specification leaves the ends of wide lines open.
    each_within(Visual::default(), Tolerance { levels: 2, share: 0.05 }, [false, true], |gl, stippled| {
        let vertex = "varying vec3 tint; void main() { tint = gl_Color.bgr; gl_Position = gl_Vertex.yxzw * gl_Vertex.w; }";
        use_shaders(
            gl,
            &[(Vertex, vertex), (Fragment, "varying vec3 tint; void main() { gl_FragColor = tint.rgbb; }")],
        );
        gl.line_width(3.0);
        gl.line_stipple(8, if stippled { 0x0F0F } else { 0xFFFF });
        gl.enable(Capability::LineStipple);
        gl.primitive(Primitive::Lines, |gl| {
            for index in 0..12 {
                gl.color(hue(index));
                gl.vertex([index / 2, index % 2 * 5].map(|step| step as f32 * 0.3125 - 0.8));
            }
        });
    });
}

#[test]
fn a_vertex_shader_alone_feeds_texturing_fog_and_colours() {
    each(pairs(all::<ShadeModel>(), [false, true]), |gl, (shading, two_sided)| {
        // The colours' sum stays below 1, since Mesa does not clamp it before the fog.
        let vertex = "void main() {
            gl_Position = ftransform();
            gl_FrontColor = gl_Color * 1.2 - 0.45;
            gl_BackColor = gl_Color.bgra * 0.75;
            gl_FrontSecondaryColor = gl_BackSecondaryColor = vec4(gl_Normal, 1.0) * 0.2;
            gl_TexCoord[0] = gl_MultiTexCoord0.tspq;
            gl_FogFragCoord = gl_Vertex.x + 1.0;
        }";
        use_shaders(gl, &[(Vertex, vertex)]);
        texture(gl, InternalFormat::Rgb, 4);
        [Capability::Fog, Capability::ColorSum].into_iter().for_each(|it| gl.enable(it));
        gl.fog(FogParam::Density, 0.3);
        gl.shade_model(shading);
        if two_sided {
            gl.enable(Capability::VertexProgramTwoSide);
        }
        camera(gl);
        // Flat quads are split along the other diagonal, which moves their texture.
        if shading == ShadeModel::Smooth {
            torus(gl);
        }
        gl.translate([-0.5, 0.0, 0.0]);
        square(gl, 0.0, 1.0);
        gl.translate([1.0, 0.0, -0.5]);
        gl.rotate(170.0, Vec3::Y);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn a_fragment_shader_alone_is_fed_by_lighting_and_texgen() {
    each(
        ["gl_Color", "gl_SecondaryColor + 0.2", "gl_TexCoord[3]", "vec4(gl_FogFragCoord * 0.2)"],
        |gl, value| {
            use_shaders(
                gl,
                &[(Fragment, &format!("void main() {{ gl_FragColor = vec4(({value}).rgb, 1.0); }}"))],
            );
            [Capability::Lighting, Capability::Light0].into_iter().for_each(|it| gl.enable(it));
            gl.light_model(LightModelParam::ColorControl, ColorControl::SeparateSpecularColor);
            gl.light_model(LightModelParam::TwoSide, true);
            gl.material(Face::FrontAndBack, MaterialParam::Specular, [0.7, 0.5, 0.3, 1.0]);
            gl.material(Face::FrontAndBack, MaterialParam::Shininess, 5.0);
            gl.active_texture(TextureUnit::T3);
            gl.enable(Capability::TextureGenS);
            gl.enable(Capability::TextureGenT);
            camera(gl);
            torus(gl);
        },
    );
}

#[test]
fn sprites_take_their_size_and_coordinates() {
    each(all::<SpriteOrigin>(), |gl, origin| {
        let vertex = "void main() { gl_Position = gl_Vertex; gl_PointSize = 24.0 + 16.0 * gl_Vertex.x; }";
        use_shaders(
            gl,
            &[
                (Vertex, vertex),
                (Fragment, "#version 120\nvoid main() { gl_FragColor = vec4(gl_PointCoord, 1, 1); }"),
            ],
        );
        [Capability::PointSprite, Capability::VertexProgramPointSize]
            .into_iter()
            .for_each(|it| gl.enable(it));
        gl.point_parameter(PointParam::SpriteCoordOrigin, origin);
        gl.primitive(Primitive::Points, |gl| [-0.5, 0.0, 0.5].into_iter().for_each(|x| gl.vertex([x, x])));
    });
}

#[test]
fn the_raster_position_and_bitmaps_go_through_a_program() {
    once(|gl| {
        let vertex = "void main() { gl_Position = gl_Vertex.yxzw; gl_FrontColor = gl_Color.gbra; }";
        use_shaders(gl, &[(Vertex, vertex)]);
        gl.color([1.0, 0.5, 0.2]);
        gl.raster_pos([-0.5, 0.25]);
        use_shaders(gl, &[(Fragment, "void main() { gl_FragColor = gl_Color * gl_FragCoord.x / 128.0; }")]);
        gl.bitmap(Pixels::bitmap([32, 32], &noise(128, 7)), [0.0, 0.0], [0.0, 0.0]);
    });
}

#[test]
fn selection_sees_what_the_vertex_shader_moves() {
    on_both_hosts(Visual::default(), |gl| {
        let vertex = "uniform float shift; varying float v; void main() { gl_Position = gl_Vertex; v = gl_Position.x += shift; }";
        use_shaders(
            gl,
            &[(Vertex, vertex), (Fragment, "varying float v; void main() { gl_FragColor = vec4(v); }")],
        );
        gl.select_buffer(100);
        gl.render_mode(RenderMode::Select);
        gl.push_name(0);
        for name in 0..4 {
            gl.load_name(name);
            gl.set_uniform("shift", -2.0 * name as f32);
            gl.rect([3.5, 0.0], [4.5, 1.0]);
        }
        assert_eq!(gl.render_mode(RenderMode::Render), 1);
        assert_eq!(gl.hits()[0].names, [2]);
    });
}

#[test]
fn a_second_pass_by_a_program_lands_on_the_same_depths() {
    for vertex in
        [PLAIN_VERTEX, &PLAIN_VERTEX.replace("ftransform()", "gl_ModelViewProjectionMatrix * gl_Vertex")]
    {
        on_both_hosts(Visual::default(), |gl| {
            camera(gl);
            torus(gl);
            let first = gl.image();
            gl.clear(ClearMask::COLOR);
            gl.depth_func(CompareFunc::Equal);
            use_shaders(gl, &[(Vertex, vertex)]);
            torus(gl);
            assert!(first == gl.image() && first.pixels().any(|pixel| pixel.0 != [0; 4]));
        });
    }
}

/// The specification leaves this open, and Mesa holds the planes of eye space against the position in clip space.
#[test]
fn without_a_clip_vertex_planes_cut_where_they_do_in_fixed_function() {
    // A projection that flattens cannot be undone, so there the plane is taken to lie in clip space.
    for (depth, first_column) in [(0.5, 56), (0.0, 48)] {
        on_both_hosts(Visual::default(), |gl| {
            use_shaders(gl, &[(Vertex, PLAIN_VERTEX)]);
            gl.matrix_mode(MatrixMode::Projection);
            gl.scale([0.5, 1.0, depth]);
            gl.clip_plane(ClipPlane::P0, [1.0, 0.0, 0.0, 0.25]);
            gl.enable(ClipPlane::P0);
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            gl.assert_pixel(first_column - 1, 64, [0; 3]);
            gl.assert_pixel(first_column, 64, [255; 3]);
        });
    }
}
