use glclassic::{
    glu::{DrawStyle, Normals, Orientation, Quadric},
    prelude::*,
    testing::Api,
};

use crate::system::*;

#[derive(Clone, Copy, Debug)]
enum Shape {
    Sphere,
    Cylinder { base: f32, top: f32 },
    Disk { inner: f32 },
    PartialDisk { inner: f32, sweep: f32 },
}

const SHAPES: [Shape; 8] = [
    Shape::Sphere,
    Shape::Cylinder { base: 0.8, top: 0.8 },
    Shape::Cylinder { base: 0.9, top: 0.0 },
    Shape::Disk { inner: 0.0 },
    Shape::Disk { inner: 0.4 },
    Shape::PartialDisk { inner: 0.0, sweep: 250.0 },
    Shape::PartialDisk { inner: 0.3, sweep: -130.0 },
    Shape::PartialDisk { inner: 0.3, sweep: 400.0 },
];

fn compare(pair: &mut Pair, quadric: Quadric, shape: Shape) {
    let (gl, slices, stacks) = (&mut pair.ours, 11, 5);
    match shape {
        Shape::Sphere => quadric.sphere(gl, 1.1, slices, stacks),
        Shape::Cylinder { base, top } => quadric.cylinder(gl, base, top, 0.9, slices, stacks),
        Shape::Disk { inner } => quadric.disk(gl, inner, 1.1, slices, stacks),
        Shape::PartialDisk { inner, sweep } => {
            quadric.partial_disk(gl, inner, 1.1, slices, stacks, 20.0, sweep)
        }
    }
    pair.system(|| {
        let it = system!(gluNewQuadric() -> Object);
        system!(gluQuadricDrawStyle(it, quadric.draw_style.raw()));
        system!(gluQuadricNormals(it, quadric.normals.raw()));
        system!(gluQuadricOrientation(it, quadric.orientation.raw()));
        system!(gluQuadricTexture(it, u8::from(quadric.texture)));
        let double = f64::from;
        match shape {
            Shape::Sphere => system!(gluSphere(it, 1.1, slices, stacks)),
            Shape::Cylinder { base, top } => {
                system!(gluCylinder(it, double(base), double(top), 0.9, slices, stacks))
            }
            Shape::Disk { inner } => system!(gluDisk(it, double(inner), 1.1, slices, stacks)),
            Shape::PartialDisk { inner, sweep } => {
                system!(gluPartialDisk(it, double(inner), 1.1, slices, stacks, 20.0, double(sweep)));
            }
        }
        system!(gluDeleteQuadric(it));
    });
    pair.assert_match((shape, quadric));
}

fn staged(api: Api) -> Pair {
    let mut pair = Pair::new(api);
    pair.both(|gl| {
        stage(gl);
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Linear);
        let image = noise(64, 1);
        gl.tex_image_2d(
            ImageTarget::Texture2D,
            0,
            InternalFormat::Rgb,
            Pixels::new([4, 4], PixelFormat::Rgba, &image),
        );
    });
    pair
}

#[test]
fn filled_quadrics_are_the_systems() {
    for api in Api::ALL {
        let mut pair = staged(api);
        let mut quadric = Quadric::default();
        for (shape, texture) in SHAPES.into_iter().flat_map(|shape| [(shape, false), (shape, true)]) {
            for (&normals, &orientation) in
                Normals::ALL.iter().cycle().zip(Orientation::ALL.iter().cycle()).take(6)
            {
                // The system turns only x and y of a cone's normal inwards. The next test has ours.
                if matches!((shape, orientation), (Shape::Cylinder { top: 0.0, .. }, Orientation::Inside)) {
                    continue;
                }
                (quadric.normals, quadric.orientation, quadric.texture) = (normals, orientation, texture);
                pair.both(|gl| {
                    gl.normal(Vec3::Z);
                    gl.shade_model(if normals == Normals::Flat {
                        ShadeModel::Flat
                    } else {
                        ShadeModel::Smooth
                    });
                    if texture { gl.enable(Capability::Texture2D) } else { gl.disable(Capability::Texture2D) }
                });
                compare(&mut pair, quadric, shape);
            }
        }
    }
}

/// Without a depth test the last face shows, and smooth shading shows when each flat normal was set.
#[test]
fn faces_and_normals_come_in_the_systems_order() {
    let (mut pair, mut quadric) = (staged(Api::Core), Quadric::default());
    pair.both(|gl| gl.disable(Capability::DepthTest));
    for (normals, model) in [(Normals::Flat, ShadeModel::Smooth), (Normals::Smooth, ShadeModel::Flat)] {
        for (&orientation, texture) in Orientation::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
            (quadric.normals, quadric.orientation, quadric.texture) = (normals, orientation, texture);
            for shape in [SHAPES[0], SHAPES[1], SHAPES[3]] {
                pair.both(|gl| {
                    gl.normal(Vec3::X);
                    gl.shade_model(model);
                });
                compare(&mut pair, quadric, shape);
            }
        }
    }
}

#[test]
fn a_cones_inside_has_the_opposite_normals() {
    let (mut pair, mut quadric) = (Pair::new(Api::Core), Quadric::default());
    for (orientation, side) in [(Orientation::Outside, 1.0), (Orientation::Inside, -1.0)] {
        quadric.orientation = orientation;
        quadric.cylinder(&mut pair.ours, 3.0, 0.0, 4.0, 8, 1);
        assert!(
            pair.ours
                .get(consts::CURRENT_NORMAL)
                .vec4()
                .truncate()
                .abs_diff_eq(side * vec3(0.0, 0.8, 0.6), 1e-6)
        );
    }
}

#[test]
fn lines_and_points_are_the_systems() {
    for api in Api::ALL {
        let (mut pair, mut quadric) = (staged(api), Quadric::default());
        quadric.texture = true;
        // Where two lines meet, the later shows.
        pair.both(|gl| {
            gl.disable(Capability::DepthTest);
            gl.enable(Capability::Texture2D);
        });
        for draw_style in [DrawStyle::Line, DrawStyle::Silhouette, DrawStyle::Point] {
            quadric.draw_style = draw_style;
            for shape in SHAPES {
                // The normals of the system's lines up a cone have no z.
                pair.both(|gl| match shape {
                    Shape::Cylinder { top: 0.0, .. } => gl.disable(Capability::Lighting),
                    _ => gl.enable(Capability::Lighting),
                });
                compare(&mut pair, quadric, shape);
            }
        }
    }
}
