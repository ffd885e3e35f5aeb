use glclassic::prelude::*;

use crate::harness::*;

fn lit(gl: &mut Gl) {
    camera(gl);
    gl.enable(Capability::Lighting);
    gl.enable(Light::L0);
}

fn shiny(gl: &mut Gl) {
    lit(gl);
    gl.light(Light::L0, LightParam::Position, [1.0, 2.0, 1.5, 1.0]);
    gl.light(Light::L0, LightParam::Ambient, [0.3, 0.1, 0.2, 1.0]);
    for (index, (face, name)) in
        pairs([Face::Front, Face::Back], all::<MaterialParam>().take(4)).into_iter().enumerate()
    {
        gl.material(face, name, hue(index) * if name == MaterialParam::Emission { 0.1 } else { 0.7 });
    }
    gl.material(Face::FrontAndBack, MaterialParam::Shininess, 12.0);
}

#[test]
fn light_0_starts_white_from_z_and_the_others_black() {
    on_both_hosts(Visual::default(), |gl| {
        gl.enable(Capability::Lighting);
        all::<Light>().skip(1).for_each(|light| gl.enable(light));
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.assert_pixel(5, 5, [10; 3]);
        gl.enable(Light::L0);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.assert_pixel(5, 5, [214; 3]);
    });
}

#[test]
fn directional_point_and_spot_lights() {
    each(pairs(pairs([0.0, 1.0, 2.0], [180.0, 30.0]), [0.0, 0.2]), |gl, ((w, cutoff), falloff)| {
        shiny(gl);
        gl.light(Light::L0, LightParam::Position, [1.0, 2.0, 1.5, w]);
        gl.light(Light::L0, LightParam::SpotDirection, [-0.6, -2.0, -1.2]);
        gl.light(Light::L0, LightParam::SpotCutoff, cutoff);
        gl.light(Light::L0, LightParam::SpotExponent, 6.0);
        gl.light(Light::L0, LightParam::ConstantAttenuation, 1.0 - falloff * 3.0);
        gl.light(Light::L0, LightParam::LinearAttenuation, falloff);
        gl.light(Light::L0, LightParam::QuadraticAttenuation, falloff / 2.0);
        // The light must stay where it was put.
        gl.rotate(40.0, [1.0, 0.3, 0.0]);
        torus(gl);
    });
}

#[test]
fn eight_lights_add_up() {
    once(|gl| {
        shiny(gl);
        for light in all::<Light>() {
            let around = Vec2::from_angle(light.index() as f32) * 2.0;
            gl.enable(light);
            gl.light(light, LightParam::Position, [around.x, 1.0, around.y, (light.index() % 2) as f32]);
            gl.light(light, LightParam::Diffuse, hue(light.index()) * 0.3);
            gl.light(light, LightParam::Specular, hue(light.index() + 3) * 0.3);
        }
        torus(gl);
    });
}

#[test]
fn light_models() {
    each(
        pairs(pairs([false, true], [false, true]), pairs(all::<ColorControl>(), all::<ShadeModel>())),
        |gl, ((local, two_sided), (control, model))| {
            shiny(gl);
            texture(gl, InternalFormat::Rgb, 1);
            gl.shade_model(model);
            gl.light_model(LightModelParam::Ambient, [0.1, 0.3, 0.2, 1.0]);
            gl.light_model(LightModelParam::LocalViewer, local);
            gl.light_model(LightModelParam::TwoSide, two_sided);
            gl.light_model(LightModelParam::ColorControl, control);
            torus(gl);
        },
    );
}

#[test]
fn the_corners_of_back_faces_take_the_back_colour() {
    once(|gl| {
        shiny(gl);
        gl.light_model(LightModelParam::TwoSide, true);
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Point);
        gl.enable(Capability::CullFace);
        gl.cull_face(Face::Front);
        torus(gl);
    });
}

#[test]
fn color_material() {
    let colors = all::<MaterialParam>().take(4).chain([MaterialParam::AmbientAndDiffuse]);
    each(pairs([Face::Front, Face::FrontAndBack], colors), |gl, (face, name)| {
        shiny(gl);
        gl.light_model(LightModelParam::TwoSide, true);
        gl.color_material(face, name);
        gl.enable(Capability::ColorMaterial);
        torus(gl);
        // The last colour stays in the material.
        gl.disable(Capability::ColorMaterial);
        gl.color([0.0, 0.0, 0.0]);
        gl.rect([-1.0, -1.2], [1.0, -0.7]);
    });
}

/// Mesa 22 overexposes back faces whose material alone varies, so it cannot judge this.
#[test]
fn color_material_on_the_back_alone() {
    on_both_hosts(Visual::default(), |gl| {
        [Capability::Lighting, Capability::ColorMaterial].into_iter().for_each(|it| gl.enable(it));
        gl.light_model(LightModelParam::TwoSide, true);
        gl.color_material(Face::Back, MaterialParam::Emission);
        gl.material(Face::FrontAndBack, MaterialParam::Ambient, Vec4::ZERO);
        gl.color([0_u8, 100, 0]);
        gl.rect([-1.0, -1.0], [0.0, 1.0]);
        gl.rect([1.0, -1.0], [0.0, 1.0]);
        gl.assert_pixel(10, 10, [0, 0, 0]);
        gl.assert_pixel(100, 10, [0, 100, 0]);
    });
}

#[test]
fn normals_follow_scaling() {
    each(
        pairs(
            [Capability::Dither, Capability::Normalize, Capability::RescaleNormal],
            [Vec3::splat(0.7), vec3(1.1, 0.5, -0.8)],
        ),
        |gl, (switch, scale)| {
            shiny(gl);
            gl.enable(switch);
            gl.scale(scale);
            torus(gl);
        },
    );
}

#[test]
fn materials_change_between_vertices() {
    once(|gl| {
        lit(gl);
        gl.primitive(Primitive::TriangleStrip, |gl| {
            for index in 0..300 {
                gl.material(Face::Front, MaterialParam::Diffuse, hue(index));
                gl.material(Face::Front, MaterialParam::Emission, hue(index + 1) * 0.2);
                gl.vertex([index as f32 / 150.0 - 1.0, (index % 2) as f32]);
            }
        });
    });
}

#[test]
fn per_pixel_lighting_is_the_equation_at_each_pixel() {
    on_both_hosts(Visual::default(), |gl| {
        let light = vec3(0.2, -0.1, 0.6);
        [Capability::Lighting, Capability::Light0, Capability::PerPixelLighting]
            .into_iter()
            .for_each(|it| gl.enable(it));
        gl.light(Light::L0, LightParam::Position, light.extend(1.0));
        gl.light_model(LightModelParam::TwoSide, true);
        gl.material(Face::FrontAndBack, MaterialParam::Specular, [0.0, 0.0, 0.5, 1.0]);
        gl.material(Face::FrontAndBack, MaterialParam::Shininess, 30.0);
        // Two objects in one batch, of which the right one shows its back.
        gl.material(Face::Front, MaterialParam::Diffuse, [0.9, 0.0, 0.0, 1.0]);
        gl.rect([-1.0, -1.0], [0.0, 1.0]);
        gl.material(Face::Back, MaterialParam::Diffuse, [0.5, 0.0, 0.0, 1.0]);
        gl.normal(Vec3::NEG_Z);
        gl.rect([1.0, -1.0], [0.0, 1.0]);
        for (x, y) in [(10, 10), (60, 58), (76, 57), (120, 100)] {
            let l = (light - ((vec2(x as f32, y as f32) + 0.5) / 64.0 - 1.0).extend(0.0)).normalize();
            let diffuse = if x < 64 { 0.9 } else { 0.5 } * l.z;
            let color = vec3(diffuse, 0.0, 0.5 * (l + Vec3::Z).normalize().z.powi(30)) + 0.04;
            gl.assert_pixel(x, y, color.to_array().map(|channel| (channel * 255.0).round() as u8));
        }
    });
}

#[test]
fn fog() {
    each(pairs(all::<FogMode>(), all::<FogSource>()), |gl, (mode, source)| {
        camera(gl);
        gl.enable(Capability::Fog);
        gl.fog(FogParam::Mode, mode);
        gl.fog(FogParam::CoordSrc, source);
        gl.fog(FogParam::Color, [0.2, 0.5, 0.9, 1.0]);
        gl.fog(FogParam::Density, 0.3);
        gl.fog(FogParam::Start, 2.0);
        gl.fog(FogParam::End, 4.5);
        gl.fog_coord(2.7);
        torus(gl);
    });
}

#[test]
fn the_secondary_colour_is_added_after_texturing() {
    once(|gl| {
        texture(gl, InternalFormat::Rgba, 2);
        gl.enable(Capability::ColorSum);
        gl.secondary_color([0.4, 0.0, 0.2]);
        square(gl, 0.0, 1.0);
    });
}
