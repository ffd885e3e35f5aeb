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

/// The name and colour of each part that these uses make of this library, and the warnings.
fn used(library: impl AsRef<[u8]>, uses: &[&str]) -> (Vec<(String, Vec3)>, Vec<String>) {
    let folder = Folder::new();
    folder.write("m.mtl", library);
    let faces: String = uses.iter().map(|name| format!("usemtl {name}\nf 1 2 3\n")).collect();
    let obj = Obj::read(folder.write("m.obj", format!("mtllib m.mtl\n{SQUARE}{faces}"))).unwrap();
    (obj.parts.iter().map(|part| (part.material.name.clone(), part.material.diffuse)).collect(), obj.warnings)
}

#[test]
fn a_hash_is_part_of_a_name_where_both_files_have_it() {
    for names in [["Color #FF0000", "Color #FFFF00"], ["Wall # A", "Wall # B"], ["Color", "Color #F00"]] {
        let library = format!("newmtl {}\nKd 1 0 0\nnewmtl {}\nKd 0 1 0", names[0], names[1]);
        let expected = vec![(names[0].into(), Vec3::X), (names[1].into(), Vec3::Y)];
        assert_eq!(used(library, &names), (expected, vec![]));
    }
    let library = "newmtl Color #F00 # red\nKd 1 0 0\nnewmtl oak #dark\nKd 0 1 0\nnewmtl ash\nKd 0 0 1";
    let (parts, warnings) = used(library, &["color #f00 # roof", "oak", "ash #floor", "Color #FF0"]);
    assert_eq!(
        parts[..3],
        [("Color #F00".into(), Vec3::X), ("oak".into(), Vec3::Y), ("ash".into(), Vec3::Z)]
    );
    assert!(warnings.len() == 1 && warnings[0].ends_with("the material `Color #FF0`"), "{warnings:?}");
}

#[test]
fn names_that_mean_one_material_make_one_part() {
    let library = "newmtl Old Oak\nKd 1 0 0\nnewmtl ash\nKd 0 1 0\nnewmtl Ash\nKd 0 0 1";
    let (parts, warnings) = used(library, &["Old Oak", "Ash", "old_oak", "ash", "\"OLD OAK\" # door"]);
    assert_eq!(parts, [("Old Oak".into(), Vec3::X), ("Ash".into(), Vec3::Z), ("ash".into(), Vec3::Y)]);
    assert_eq!(warnings, [""; 0]);
}

#[test]
fn names_of_files_may_have_a_hash_and_either_form_of_an_accent() {
    let folder = Folder::new();
    for (on_disk, named) in [("oak #a", "oak #a"), ("tu\u{308}r/o\u{308}l", "Tür/öl"), ("é", "e\u{301}")] {
        folder.picture(&format!("{on_disk}.png"), [2, 2]);
        folder.write(&format!("{on_disk}.mtl"), format!("newmtl m\nmap_Kd {named}.png # old"));
        let obj = Obj::read(folder.write("m.obj", format!("mtllib {named}.mtl\n{SQUARE}usemtl m\nf 1 2 3")))
            .unwrap();
        assert!(obj.parts[0].material.texture.is_some(), "{:?}", obj.warnings);
    }
}

#[test]
fn options_may_follow_the_name_of_a_map() {
    let folder = Folder::new();
    for name in ["wood.png", "old -s wood.png", "v1.2 -old.png"] {
        folder.picture(name, [2, 2]);
        let map = |text| material(&folder, &format!("map_Kd {text}")).texture.unwrap();
        assert_eq!(map(name.to_string()).scale, Vec2::ONE);
        assert_eq!(
            map(format!("-clamp on {name}\t-s 2 3 1 -o -0.5 0 # tiled")),
            map(format!("-clamp on -s 2 3 1 -o -0.5 0 {name}"))
        );
    }
}

#[test]
fn an_emission_goes_with_its_map() {
    let folder = Folder::new();
    let cases = ["Ke 1 1 1\nmap_Ke glow.png", "map_Ke glow.png\nKe 1 1 1", "Ke 1 1 1\nmap_Ke"];
    assert_eq!(cases.map(|it| material(&folder, it).emission), [Vec3::ZERO, Vec3::ZERO, Vec3::ONE]);
}

#[test]
fn a_folders_backslash_does_not_swallow_the_next_line() {
    for map in ["map_Kd textures\\", "MAP_KA C:\\maps 2\\", "bump \\\n textures\\"] {
        let (parts, _) = used(format!("newmtl a\nKd 1 0\\\n0\n{map}\nnewmtl b\nKd 0 0 1"), &["a", "b"]);
        assert_eq!(parts, [("a".into(), Vec3::X), ("b".into(), Vec3::Z)], "{map}");
    }
}

#[test]
fn a_library_in_utf_16_is_read_without_its_mark_and_a_binary_one_is_named() {
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let library = Vec::from_iter("newmtl m\nKd 1 0 0\n".encode_utf16().flat_map(bytes));
        assert_eq!(used(library, &["m"]), (vec![("m".into(), Vec3::X)], vec![]));
    }
    let (_, warnings) = used(b"newmtl m\n\x07\0\0\x01", &["m"]);
    assert!(warnings.len() == 1 && warnings[0].contains("m.mtl:2: this is not text"), "{warnings:?}");
}

#[test]
fn a_large_texture_is_shrunk_and_one_past_the_limit_is_refused_by_its_header() {
    let folder = Folder::new();
    folder.picture("wide.png", [16_384, 2]);
    assert_eq!(material(&folder, "map_Kd wide.png").texture.unwrap().image.dimensions(), (8192, 2));

    let size = [16_385_u16, 16_384].map(u16::to_le_bytes).concat();
    folder.write("vast.tga", [&[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0], &size[..], &[24, 0]].concat());
    let warnings = Obj::read(folder.square("map_Kd vast.tga")).unwrap().warnings;
    assert!(warnings[0].contains("16385 × 16384 pixels; from one to 268 million"), "{warnings:?}");
}
