//! What exporters write where they have no value. The rest of the model is read, and a warning names the line.

use glclassic::{prelude::*, scene::obj::Obj};

use crate::folder::{Folder, SQUARE, parse};

const NOT_FINITE: [&str; 8] =
    ["nan", "-NaN", "-nan(ind)", "1.#QNAN0", "-1.#IND00", "1,#INF", "inf", "1e+039"];

/// The model has the square's eight lines before these.
#[track_caller]
fn warned_at(line: usize, statements: &str) -> Obj {
    let obj = parse(&format!("{SQUARE}{statements}"));
    assert!(
        obj.warnings.len() == 1 && obj.warnings[0].starts_with(&format!("m.obj:{line}: ")),
        "{:?}",
        obj.warnings
    );
    obj
}

#[test]
fn a_normal_or_coordinates_that_are_not_finite_keep_their_number() {
    for word in NOT_FINITE {
        let mesh = warned_at(9, &format!("vn {word} {word} {word}\nvn 0 1 0\nf 1//1 2//2 3//2")).mesh();
        assert_eq!(Vec::from_iter(mesh.vertices.iter().map(|it| it.normal)), [Vec3::Z, Vec3::Y, Vec3::Y]);
        let mesh = warned_at(9, &format!("vt 0.5 {word}\nvt 0.25 1\nf 1/5 2/6 3/3")).mesh();
        assert_eq!(
            Vec::from_iter(mesh.vertices.iter().map(|it| it.uv)),
            [Vec2::ZERO, vec2(0.25, 1.0), Vec2::ONE]
        );
    }
}

#[test]
fn only_what_uses_a_position_that_is_not_finite_is_left_out() {
    for numbers in NOT_FINITE.map(|word| format!("0 {word} 0")).into_iter().chain(["1 2 3 0".into()]) {
        let obj = warned_at(9, &format!("v {numbers}\nv 1 2 0\nf 1 2 5\nf 1 2 6\nl 1 2 5 3 4 1\np 5 6"));
        assert_eq!(obj.to_string(), "6 positions, 1 triangle, 3 lines, 1 point");
        assert_eq!((obj.bounds.min, obj.bounds.max), (vec3(-1.0, -1.0, 0.0), vec3(1.0, 2.0, 0.0)));
        assert_eq!(warned_at(9, &format!("v {numbers}")).to_string(), "5 positions, 4 points");
    }
    let colors = &warned_at(10, "v 0 0 1 1 0 0\nv 0 1 1 nan nan nan\np 5 6").parts[0].colors;
    assert_eq!(*colors, [Vec3::X, Vec3::splat(0.8)]);
}

#[test]
fn a_position_that_is_not_finite_may_come_after_the_face_that_uses_it() {
    assert_eq!(warned_at(11, "f 1 2 5\nf 1 2 3\nv nan 0 0").to_string(), "5 positions, 1 triangle");
}

#[test]
fn an_index_of_zero_means_that_there_is_none() {
    for (face, normal, uv) in [
        ("f 1/1/0 2/2/0 3/3/0", Vec3::Z, Vec2::ONE),
        ("f 1/1/1 2/2/0 3/3/1", Vec3::Z, Vec2::ONE),
        ("f 1/0/1 2/0/1 3/0/1", Vec3::Y, Vec2::ZERO),
    ] {
        let last = warned_at(10, &format!("vn 0 1 0\n{face}")).mesh().vertices[2];
        assert_eq!((last.normal, last.uv), (normal, uv), "{face}");
    }
    assert_eq!(warned_at(9, "f 1//-1 2//-1 3//-1").mesh().vertices[0].normal, Vec3::Z);
}

#[test]
fn a_material_keeps_its_default_for_a_number_that_is_not_finite() {
    let obj = Obj::read(Folder::new().square("Kd 1 0 0\nNs -nan(ind)\nd nan")).unwrap();
    let material = &obj.parts[0].material;
    assert_eq!((material.diffuse, material.shininess, material.opacity), (Vec3::X, 32.0, 1.0));
    assert!(obj.warnings[0].contains("m.mtl:3: "), "{:?}", obj.warnings);
}
