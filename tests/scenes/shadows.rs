//! Shadow maps against rays, against GL's own lighting, and against similar triangles.

use glclassic::{
    app::prelude::*,
    cg::{Bvh, Ray},
    scene::Caster,
    testing::{Api, Difference, Offscreen, Tolerance},
};
use image::imageops::crop_imm;

use crate::session;

const SIZE: [u32; 2] = [320, 240];

fn block(center: [f32; 3], size: [f32; 3]) -> Mesh {
    Mesh::cube(1.0).transformed(Mat4::from_translation(center.into()) * Mat4::from_scale(size.into()))
}

fn still_life() -> Mesh {
    let ring = Mesh::torus(0.25, 0.8, 12, 24).transformed(Mat4::from_translation(vec3(-1.6, 1.1, 0.5)));
    let ball = Mesh::sphere(0.7, 24, 12).transformed(Mat4::from_translation(vec3(0.3, 0.7, 1.8)));
    let blocks = [block([0.0, -0.1, 0.0], [8.0, 0.2, 8.0]), block([1.5, 1.0, -0.8], [0.5, 2.0, 1.5])];
    blocks.into_iter().fold(ring.joined(ball), Mesh::joined).triangulated()
}

/// A camera, and a light whose ambient term is 0 and whose diffuse term saturates: a pixel is white where the light
/// is seen, and black elsewhere.
fn open(api: Api, eye: [f32; 3], center: [f32; 3], light: Vec4) -> Offscreen {
    let mut gl = Offscreen::open(api, SIZE, Visual::default()).unwrap();
    gl.set_strict(true);
    gl.matrix_mode(MatrixMode::Projection);
    glu::perspective(&mut gl, 45.0, 4.0 / 3.0, 0.5, 80.0);
    gl.matrix_mode(MatrixMode::Modelview);
    glu::look_at(&mut gl, eye, center, Vec3::Y);
    [Capability::DepthTest, Capability::Lighting, Light::L0.into()].into_iter().for_each(|it| gl.enable(it));
    gl.light(Light::L0, LightParam::Position, light);
    gl.light(Light::L0, LightParam::Diffuse, Vec4::splat(20.0));
    gl.light_model(LightModelParam::Ambient, Vec4::W);
    gl
}

/// What rays say of one pixel.
struct Truth {
    at: [u32; 2],
    is_lit: bool,
    /// Whether all is the same within two texels of its map.
    is_plain: bool,
    is_drawn_lit: bool,
}

/// Draws the mesh with shadows, and casts rays for each pixel of it that faces the light.
fn compare(gl: &mut Offscreen, shadows: &mut Shadows, mesh: &Mesh, light: Vec4) -> Vec<Truth> {
    gl.clear(ClearMask::all());
    let faceted = mesh.faceted();
    shadows.draw(gl, [Light::L0], |gl| shapes::solid(gl, &faceted));
    let (image, bvh) = (gl.image(), Bvh::new(&faceted));
    let (view, projection) = (gl.matrix(MatrixMode::Modelview), gl.matrix(MatrixMode::Projection));
    let towards =
        |point: Vec3| if light.w == 0.0 { 100.0 * light.truncate() } else { light.truncate() - point };
    let sees = |point: Vec3| !bvh.blocks(Ray::new(point, towards(point)), 0.0..1.0);
    let judge = |(x, y): (u32, u32)| {
        let unproject =
            |z| glu::un_project([x as f32 + 0.5, y as f32 + 0.5, z], view, projection, [0, 0, 320, 240]);
        let ray = Ray::new(unproject(0.0)?, unproject(1.0)? - unproject(0.0)?);
        let hit = bvh.cast(ray, 0.0..1.0)?.vertex(&faceted);
        let (point, normal) = (hit.position + 1e-4 * hit.normal, hit.normal);
        // Faces that are nearly edge-on to the light are dark either way.
        (normal.dot(towards(point).normalize()) > 0.07).then_some(())?;
        let to_map = shadows.maps().iter().map(|map| (map.from_eye * view, map.corners));
        let (to_map, [min, max]) =
            to_map.max_by(|a, b| (a.0 * point.extend(1.0)).w.total_cmp(&(b.0 * point.extend(1.0)).w))?;
        let (place, texel, back) =
            (to_map.project_point3(point), (max - min) / shadows.size as f32, to_map.as_dmat4().inverse());
        // The ray of the light through a place in the map, as far as the plane of this face.
        let beside = |step: usize| {
            let at = place.truncate()
                + (1 + step / 8) as f32 * texel * Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_4);
            let through = back.project_point3(at.extend(place.z).as_dvec3()).as_vec3();
            through + towards(through) * (point - through).dot(normal) / towards(through).dot(normal)
        };
        let is_lit = sees(point);
        let is_plain = (0..16).all(|step| sees(beside(step)) == is_lit);
        Some(Truth { at: [x, y], is_lit, is_plain, is_drawn_lit: image[(x, SIZE[1] - 1 - y)][0] > 127 })
    };
    (0..SIZE[0])
        .step_by(2)
        .flat_map(|x| (0..SIZE[1]).step_by(2).map(move |y| (x, y)))
        .filter_map(judge)
        .collect()
}

fn share_wrong<'a>(truths: impl Iterator<Item = &'a Truth> + Clone) -> f64 {
    truths.clone().filter(|it| it.is_lit != it.is_drawn_lit).count() as f64 / truths.count() as f64
}

#[test]
fn each_kind_of_light_agrees_with_rays_and_no_bias_gives_acne() {
    let (mesh, above) = (still_life(), vec4(-3.0, 5.0, -2.0, 1.0));
    let lights = [
        ("directional", above.with_w(0.0), 180.0, 1),
        ("spot", above, 58.0, 1),
        ("point beside the scene", vec4(-8.0, 9.0, 2.0, 1.0), 180.0, 1),
        ("point within it", vec4(-0.2, 1.4, -0.3, 1.0), 180.0, 6),
    ];
    for ((name, light, cutoff, maps), api) in
        lights.into_iter().flat_map(|light| Api::ALL.map(|api| (light, api)))
    {
        let (mut gl, mut shadows) = (open(api, [3.0, 6.0, 8.0], [0.0; 3], light), Shadows::default());
        gl.light(Light::L0, LightParam::SpotDirection, -light.truncate());
        gl.light(Light::L0, LightParam::SpotCutoff, cutoff);
        let truths = compare(&mut gl, &mut shadows, &mesh, light);
        let plain = truths.iter().filter(|it| it.is_plain);
        let (count, dark) = (plain.clone().count(), plain.clone().filter(|it| !it.is_lit).count());
        assert!(shadows.maps().len() == maps && count > 5000 && dark > 300, "{name}: {dark} of {count}");
        assert!(share_wrong(plain.clone()) < 0.005, "{name} on {api:?}: {}", share_wrong(plain));

        (shadows.constant_bias, shadows.slope_bias, shadows.pcf) = (0.0, 0.0, 0);
        let truths = compare(&mut gl, &mut shadows, &mesh, light);
        assert!(share_wrong(truths.iter().filter(|it| it.is_plain && it.is_lit)) > 0.1, "{name} on {api:?}");
    }
}

#[test]
fn a_perspective_map_errs_less_near_the_camera() {
    let post = |row: i32| block([-1.0, 1.0, 8.0 - 1.3 * row as f32], [0.3, 2.0, 0.3]);
    let mesh =
        (0..30).map(post).fold(block([0.0, -0.1, -10.0], [30.0, 0.2, 44.0]), Mesh::joined).triangulated();
    let light = vec4(-1.0, 1.0, 0.3, 0.0);
    let [uniform, perspective] = [false, true].map(|perspective| {
        let (mut gl, mut shadows) =
            (open(Api::Core, [0.0, 2.0, 11.0], [0.0, 0.0, 4.0], light), Shadows::default());
        shadows.perspective = perspective;
        let truths = compare(&mut gl, &mut shadows, &mesh, light);
        assert!(share_wrong(truths.iter().filter(|it| it.is_plain)) < 0.005, "{perspective}");
        (shadows.size, shadows.pcf) = (256, 0);
        let truths = compare(&mut gl, &mut shadows, &mesh, light);
        share_wrong(truths.iter().filter(|it| it.at[1] < SIZE[1] / 2))
    });
    assert!(perspective < uniform / 2.0, "{perspective} against {uniform}");
}

#[test]
fn a_penumbra_is_as_wide_as_similar_triangles_say() {
    const SAMPLES: usize = 21;
    for (width, lamp, card) in [(2.0, 12.0, 4.0), (3.0, 12.0, 2.0)] {
        let mut gl = open(Api::Core, [0.0, 1.9, 1.0], [0.0; 3], vec4(0.0, lamp, 0.0, 1.0));
        gl.light(Light::L0, LightParam::Diffuse, Vec4::splat(1.2));
        let mesh =
            block([0.0, -0.1, 0.0], [4.0, 0.2, 4.0]).joined(block([-1.0, card, 0.0], [2.0, 0.001, 4.0]));
        let caster = Caster::area(Light::L0, [width * Vec3::X, width * Vec3::Z], SAMPLES);
        let mut shadows = Shadows::default();
        shadows.size = 512;
        shadows.draw(&mut gl, [caster], |gl| shapes::solid(gl, &mesh));

        let image = gl.image();
        let row = Vec::from_iter((0..SIZE[0]).map(|x| f32::from(image[(x, SIZE[1] / 2)][0]) / 245.0));
        let per_pixel = 2.0 * 1.9_f32.hypot(1.0) * 22.5_f32.to_radians().tan() / SIZE[1] as f32;
        // Visibility rises evenly across it, so its middle half lies between a quarter and three quarters.
        let measured =
            2.0 * per_pixel * row.iter().filter(|light| (0.25..0.75).contains(*light)).count() as f32;
        let expected = width * card / (lamp - card);
        assert!((measured / expected - 1.0).abs() < 2.0 / SAMPLES as f32, "{measured} is not {expected}");
    }
}

#[test]
fn where_no_shadow_falls_it_is_fixed_function_lit_per_pixel() {
    let mut gl = open(Api::Gles, [0.0, 0.0, 7.0], [0.0; 3], vec4(1.0, 2.0, 3.0, 1.0));
    gl.light(Light::L0, LightParam::Diffuse, Vec4::ONE);
    gl.light(Light::L0, LightParam::LinearAttenuation, 0.1);
    gl.light_model(LightModelParam::Ambient, Vec4::splat(0.3));
    gl.enable(Light::L3);
    gl.light(Light::L3, LightParam::Diffuse, [0.0, 0.5, 0.2, 1.0]);
    gl.light(Light::L3, LightParam::Position, [0.0, 0.0, 5.0, 1.0]);
    gl.light(Light::L3, LightParam::SpotCutoff, 25.0);
    gl.light(Light::L3, LightParam::SpotExponent, 30.0);
    gl.enable(Capability::Normalize);
    texture::from_image(&mut gl, &texture::checkerboard(8, [palette::RED, palette::INK]));
    let changes: [fn(&mut Gl); 6] = [
        |gl| gl.material(Face::Front, MaterialParam::Specular, Vec4::ONE),
        |gl| gl.enable(Capability::ColorMaterial),
        |gl| gl.enable(Capability::Texture2D),
        |gl| gl.light_model(LightModelParam::ColorControl, ColorControl::SeparateSpecularColor),
        |gl| gl.enable(Capability::Fog),
        |gl| gl.disable(Capability::Lighting),
    ];
    gl.material(Face::Front, MaterialParam::Shininess, 20.0);
    gl.fog(FogParam::Density, 0.1);
    let scene = |gl: &mut Gl| {
        for (index, change) in changes.iter().enumerate() {
            change(gl);
            gl.color(palette::series(index));
            let place = vec3((index % 3) as f32 * 2.0 - 2.0, (index / 3) as f32 * 2.0 - 1.0, 0.0);
            shapes::solid(
                gl,
                &Mesh::sphere(0.9, 16, 8).transformed(Mat4::from_translation(place)).triangulated(),
            );
        }
    };
    Shadows::default().draw(&mut gl, [Light::L1], scene);
    let shaded = gl.image();
    gl.clear(ClearMask::all());
    gl.enable(Capability::PerPixelLighting);
    scene(&mut gl);
    let difference = Difference::between(&shaded, &gl.image(), Tolerance::default());
    assert!(difference.is_match(), "{difference}");
}

/// Enables a texture of four texels on a unit, with coordinates that are generated from the position.
fn dress(gl: &mut Gl, unit: TextureUnit, format: InternalFormat, mode: TexEnvMode) {
    const TEXELS: [u8; 16] = [250, 90, 40, 200, 120, 240, 90, 90, 200, 130, 250, 150, 230, 230, 60, 250];
    gl.active_texture(unit);
    gl.tex_image_2d(TextureTarget::Texture2D, 0, format, Pixels::new([2, 2], PixelFormat::Rgba, &TEXELS));
    gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Linear);
    gl.tex_env(TexEnvParam::Mode, mode);
    gl.tex_env(TexEnvParam::Color, [0.1, 0.9, 0.5, 0.7]);
    [Capability::Texture2D, Capability::TextureGenS, Capability::TextureGenT]
        .into_iter()
        .for_each(|it| gl.enable(it));
}

#[test]
fn any_state_has_gls_own_pixels_in_the_light_and_those_without_the_light_in_shadow() {
    use InternalFormat::*;
    use TexEnvMode::*;
    use TextureUnit::*;
    let states: [fn(&mut Gl); 5] = [
        |gl| gl.shade_model(ShadeModel::Flat),
        |gl| dress(gl, T0, Alpha, Replace),
        |gl| dress(gl, T0, Intensity, Blend),
        |gl| {
            dress(gl, T1, LuminanceAlpha, Combine);
            dress(gl, T7, Rgba, Decal);
        },
        |gl| {
            gl.shade_model(ShadeModel::Flat);
            TextureUnit::ALL.iter().for_each(|&unit| dress(gl, unit, Luminance, Modulate));
            dress(gl, T3, Rgb, Add);
        },
    ];
    // A roof that is out of sight leaves the left half of a floor in the dark. The floor's normals are too long.
    let floor = Mesh::surface(5, 5, |at| {
        (vec3(6.0 * at.x - 3.0, 0.0, 1.5 - 3.0 * at.y), vec3(at.x - 0.5, 1.2, at.y))
    });
    let (floor, roof) = (floor.triangulated(), block([-3.0, 7.0, 0.0], [6.0, 0.1, 8.0]));
    for api in Api::ALL {
        let (mut gl, mut shadows) =
            (open(api, [0.0, 5.0, 0.5], [0.0; 3], vec4(0.0, 20.0, 0.0, 1.0)), Shadows::default());
        shadows.size = 256;
        gl.light(Light::L0, LightParam::Diffuse, Vec4::splat(0.7));
        gl.enable(Light::L2);
        gl.light(Light::L2, LightParam::Position, [-1.0, 1.0, 0.0, 1.0]);
        gl.light(Light::L2, LightParam::Diffuse, [0.3, 0.1, 0.2, 1.0]);
        gl.light_model(LightModelParam::Ambient, Vec4::ONE);
        gl.enable(Capability::PerPixelLighting);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        for (number, state) in states.iter().enumerate() {
            let scene = |gl: &mut Gl| {
                shapes::solid(gl, &roof);
                state(gl);
                shapes::solid(gl, &floor);
            };
            let mut picture = |draw: &mut dyn FnMut(&mut Gl)| {
                gl.clear(ClearMask::all());
                gl.with_attribs(AttribMask::ALL, draw);
                gl.image()
            };
            let shadowed = picture(&mut |gl| shadows.draw(gl, [Light::L0], scene));
            let lit = picture(&mut |gl| scene(gl));
            let dark = picture(&mut |gl| {
                gl.disable(Light::L0);
                scene(gl)
            });
            for (left, expected, other) in [(0, &dark, &lit), (175, &lit, &dark)] {
                let [shadowed, expected, other] =
                    [&shadowed, expected, other].map(|it| crop_imm(it, left, 0, 145, SIZE[1]).to_image());
                let difference = Difference::between(&shadowed, &expected, Tolerance::default());
                assert!(difference.is_match(), "state {number} on {api:?}, from {left}: {difference}");
                assert!(
                    !Difference::between(&shadowed, &other, Tolerance::default()).is_match(),
                    "state {number}"
                );
            }
        }
    }
}

#[test]
fn too_many_maps_are_refused_and_an_empty_scene_is_no_error() {
    let (mut gl, mut shadows) =
        (open(Api::Core, [0.0, 3.0, 7.0], [0.0; 3], vec4(0.0, 9.0, 0.0, 1.0)), Shadows::default());
    shadows.draw(&mut gl, [Light::L0], |_| {});
    assert_eq!(gl.take_diagnostics(), []);
    shadows.draw(&mut gl, [Caster::area(Light::L0, [Vec3::X, Vec3::Z], usize::MAX)], |gl| {
        shapes::solid_cube(gl, 2.0)
    });
    assert_eq!(
        Vec::from_iter(gl.take_diagnostics().iter().map(|it| it.problem)),
        [Problem::TooManyShadowMaps]
    );
    gl.assert_pixel(160, 145, [255; 3]);
}

#[test]
fn what_only_the_light_sees_is_not_picked() {
    let mut gl = open(Api::Core, [0.0, 0.0, 7.0], [0.0, 0.0, 14.0], Vec4::Y);
    gl.select_buffer(16);
    gl.render_mode(RenderMode::Select);
    Shadows::default().draw(&mut gl, [Light::L0], |gl| shapes::solid_cube(gl, 1.0));
    assert_eq!(gl.render_mode(RenderMode::Render), 0);
}

#[test]
fn a_list_gets_the_scene_without_shadows() {
    let mut gl = Offscreen::new(16, 16);
    let list = gl.gen_lists(1);
    gl.new_list(list, ListMode::Compile);
    Shadows::default().draw(&mut gl, [Light::L0], |gl| gl.rect([-1.0; 2], [1.0; 2]));
    gl.end_list();
    gl.call_list(list);
    gl.assert_pixel(8, 8, [255; 3]);
}

#[test]
fn six_maps_give_the_same_picture_on_both_hosts() {
    let [core, es] =
        Api::ALL.map(|api| session::Session::new("12/shadow_map", api, "bulb=on map_size=256").gl.image());
    let difference = Difference::between(&es, &core, Tolerance::default());
    assert!(difference.is_match(), "{difference}");
}

#[test]
fn the_classic_way_matches_the_driver() {
    for api in Api::ALL {
        let mut classic = session::Session::new("12/shadow_map", api, "method=texgen bulb=on map_size=256");
        classic.gl.light_only_vertices();
        classic.show("");
        classic.gl.assert_matches_driver(Tolerance::default());
    }
}

/// The number after a word in a light's text.
fn number_after(text: &str, word: &str) -> f32 {
    let line = text.lines().find_map(|line| line.strip_prefix(word)).unwrap();
    line.trim_start().split('%').next().unwrap().parse().unwrap()
}

#[test]
fn the_probes_verdict_is_that_of_the_picture() {
    let cases = [
        ("spot", Api::Core, "pcf=0"),
        ("spot", Api::Gles, "pcf=0 method=texgen"),
        ("sun", Api::Core, "pcf=0 slope_bias=0 constant_bias=0"),
        ("bulb", Api::Core, "pcf=0"),
    ];
    for (light, api, settings) in cases {
        // Off all surfaces, the probe hides no pixel.
        let start = format!("spot=off sun=off map_size=64 probe=0,6,0 {settings}");
        let mut session = session::Session::new("12/shadow_map", api, &start);
        let (dark, image) = (session.show(""), session.show(&format!("{light}=on")));
        let mut counts = [0; 2];
        for (x, y) in (60..260).step_by(23).flat_map(|x| (245..300).step_by(13).map(move |y| (x, y))) {
            let pixel = vec2(x as f32 + 0.5, (session::SIZE[1] - y) as f32 - 0.5);
            session.drag(pixel, pixel);
            let text = session.text(&format!("{light:4} p")).unwrap();
            // A pixel on the edge of a shadow or a solid is a mixture.
            let is_bright = |(x, y)| image[(x, y)] != dark[(x, y)];
            if !text.contains("texel")
                || [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
                    .iter()
                    .any(|&at| is_bright(at) != is_bright((x, y)))
            {
                continue;
            }
            let [r, map, bias] = ["r ", "map", "bias"].map(|word| number_after(&text, word));
            let is_lit = text.contains("is lit");
            assert!(is_lit == (r <= map + bias) || (r - map - bias).abs() < 2e-6, "{text}");
            assert_eq!(is_lit, is_bright((x, y)), "{settings} at {x}, {y}: {text}");
            counts[usize::from(is_lit)] += 1;
        }
        assert!(counts[0] > 0 && counts[1] > 0, "{light} {settings}: {counts:?}");
    }
}

#[test]
fn the_probes_filtered_share_is_as_bright_as_the_picture() {
    for settings in ["pcf=3", "pcf=5", "pcf=5 method=texgen"] {
        let start = format!("spot=off sun=off map_size=128 probe=0,6,0 {settings}");
        let mut session = session::Session::new("12/shadow_map", Api::Core, &start);
        let (dark, image) = (session.show(""), session.show("sun=on"));
        // A row of the floor, from full light into the ball's shadow.
        let light = |x| f32::from(image[(x, 303)][2] - dark[(x, 303)][2]);
        let shares = Vec::from_iter((136..160).step_by(2).map(|x| {
            let pixel = vec2(x as f32 + 0.5, session::SIZE[1] as f32 - 303.5);
            session.drag(pixel, pixel);
            let share = number_after(&session.text("sun  p").unwrap(), "PCF:") / 100.0;
            assert!((share - light(x) / light(120)).abs() < 0.05, "{settings} at {x}: {share}");
            share
        }));
        assert!(shares.iter().any(|share| (0.1..0.9).contains(share)), "{settings}: {shares:?}");
    }
}

#[test]
fn the_probe_shows_the_bias_and_a_map_is_white_near_its_light() {
    let mut session = session::Session::new("12/shadow_map", Api::Core, "spot=off slope_bias=0");
    let [none, some, most] = [0, 20_000, 200_000].map(|units| {
        session.show(&format!("constant_bias={units}"));
        number_after(&session.text("sun  p").unwrap(), "bias")
    });
    // The size of a unit is the driver's choice.
    assert!(none < 1e-5 && some > 1e-3 && (most / some - 10.0).abs() < 0.1, "{none} {some} {most}");
    // The floor's near side, its far side, and nothing.
    let image = session.show("");
    let [near, far, nothing] = [(400, 280), (350, 200), (310, 150)].map(|at| image[at][1]);
    assert!(near > far && far > 50 && nothing < 10, "{near} {far} {nothing}");
}
