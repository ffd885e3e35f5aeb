//! Finding libraries and textures, and what their statements mean.

use glclassic::{
    prelude::*,
    scene::obj::{Material, Obj},
};

use crate::folder::{Folder, SQUARE};

fn material(folder: &Folder, statements: &str) -> Material {
    let obj = Obj::read(folder.square(statements)).unwrap();
    assert_eq!(obj.warnings, [""; 0], "{statements}");
    Material::clone(&obj.parts[0].material)
}

#[test]
fn textures_are_found_by_the_names_of_other_computers() {
    let folder = Folder::new();
    folder.picture("Tex/Old Wood.png", [3, 2]);
    let names = [
        "Tex/Old Wood.png",
        r"Tex\Old Wood.png",
        r".\\tex\\OLD WOOD.PNG",
        "\"Tex/Old Wood.png\"",
        r"C:\Users\me\Desktop\tex\old wood.png",
        "/home/me/model/Tex/Old Wood.png",
    ];
    for name in names {
        assert_eq!(material(&folder, &format!("map_Kd {name}")).texture.unwrap().image.dimensions(), (3, 2));
    }
}

#[test]
fn libraries_are_found_likewise_and_textures_beside_them() {
    let folder = Folder::new();
    folder.write("Looks/My Set.mtl", "newmtl Material #25\nKd 1 0 0\nmap_Kd 木.png");
    folder.write("gbk.mtl", b"newmtl Material #25\nKd 1 0 0\nmap_Kd looks\\\xc4\xbe.png");
    folder.write("more gbk.mtl", b"newmtl Material #25\nKd 1 0 0\nmap_Kd \xce\xc6\xc0\xed.png");
    folder.picture("纹理.png", [2, 2]);
    folder.write("other.mtl", "newmtl Material #26\nKd 0 1 0");
    folder.picture("Looks/木.png", [2, 2]);
    for libraries in
        [r"looks\my set.MTL", "other.mtl Looks/My Set.mtl", "other.mtl\nmtllib gbk.mtl", "more gbk.mtl"]
    {
        let text = format!("{SQUARE}usemtl\tMaterial #25\nf 1 2 3\nmtllib {libraries}");
        let obj = Obj::read(folder.write("m.obj", text)).unwrap();
        let material = &obj.parts[0].material;
        assert_eq!(
            (material.diffuse, material.texture.is_some(), obj.warnings.len()),
            (Vec3::X, true, 0),
            "{libraries}"
        );
    }
}

#[test]
fn the_options_of_a_map_are_no_part_of_its_name() {
    let folder = Folder::new();
    folder.picture("wood.png", [2, 2]);
    folder.picture("2 wood.png", [4, 4]);
    let map = |options| material(&folder, &format!("map_Kd {options}")).texture.unwrap();
    assert_eq!(map("-s 2 3 1 wood.png").scale, vec2(2.0, 3.0));
    assert_eq!(map("-s 2 wood.png").scale, vec2(2.0, 1.0));
    let all = map("-blendu off -mm 0 1 -o -0.5 0.25 0 -clamp on -bm 1 2 wood.png");
    assert_eq!((all.offset, all.clamped, all.image.width()), (vec2(-0.5, 0.25), true, 4));
}

#[test]
fn the_habits_of_exporters_are_understood() {
    let folder = Folder::new();
    folder.picture("wood.png", [2, 2]);
    let material = |statements| material(&folder, statements);
    assert_eq!(material("Kd 0.5").diffuse, Vec3::splat(0.5));
    assert_eq!(material("Kd 0 0 0\nmap_Kd wood.png").diffuse, Vec3::ONE);
    assert_eq!(
        ["d 0.25", "Tr 0.75", "Tr 1", "d 1\nTr 0.5"].map(|it| material(it).opacity),
        [0.25, 0.25, 1.0, 1.0]
    );
    assert_eq!(material("Ns 900\nmap_Kd\nPr 0.5\nmap_Bump -bm 2 absent.png").shininess, 128.0);
    assert_eq!(material("Ks 1 1 1\nillum 1").specular, Vec3::ZERO);
}

#[test]
fn what_is_missing_gets_a_default_and_a_warning_that_names_it() {
    let folder = Folder::new();
    folder.write("broken.png", "no picture");
    let cases = [
        (
            folder.write("a.obj", format!("\nmtllib lost.mtl\n{SQUARE}usemtl m\nf 1 2 3")),
            "a.obj:2: the material library `lost.mtl` is missing",
        ),
        (
            folder.write("b.obj", format!("{SQUARE}usemtl m\nf 1 2 3")),
            "b.obj:9: no library has the material `m`",
        ),
    ];
    let check = |path, words: &str| {
        let obj = Obj::read(path).unwrap();
        assert!(obj.warnings.len() == 1 && obj.warnings[0].contains(words), "{:?}", obj.warnings);
        assert_eq!(
            (obj.parts[0].material.diffuse, &obj.parts[0].material.texture),
            (Material::default().diffuse, &None)
        );
    };
    cases.into_iter().for_each(|(path, words)| check(path, words));
    check(folder.square("map_Kd lost.png"), "m.mtl:2: the texture `lost.png` is missing");
    check(folder.square("map_Kd broken.png"), "broken.png");
}
