//! However a file was saved, it gives what the clean one gives.

use glclassic::{prelude::*, scene::obj::Obj};

use crate::folder::Folder;

const OBJ: &str = "mtllib my looks.mtl\n# Größe\ng Körper\nv 0 0 0\nv 1.5 0 0\nv 1.5 1 0\nv 0 1 -0.25\nvt 0 0\nvt 1 0.5\n\
    vn 0 0 1\nusemtl grüne Farbe\ns 1\nf 1/1/1 2/2/1 3/2/1\nusemtl old wood\nf 1/1 3/2 4/1\nl 1 4\n";
const MTL: &str = "newmtl grüne Farbe\n# grün\nKd 0.25 1 0.5\nNs 20\nnewmtl old wood\nd 0.5\nmap_Kd -s 2 2 1 old wood.png\n";

fn read(obj: &[u8], mtl: &[u8]) -> Obj {
    let folder = Folder::new();
    folder.write("my looks.mtl", mtl);
    folder.picture("old wood.png", [2, 2]);
    Obj::read(folder.write("m.obj", obj)).unwrap()
}

fn each_line(text: &str, change: fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").replace('\n', "\r\n").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn encodings_line_ends_and_spacing_change_nothing() {
    let clean = read(OBJ.as_bytes(), MTL.as_bytes());
    assert_eq!(clean.to_string(), "4 positions, 2 triangles, 1 line, 2 materials, 1 texture");
    assert_eq!((clean.parts[0].material.diffuse, clean.warnings.len()), (vec3(0.25, 1.0, 0.5), 0));

    type Saver = fn(&str) -> Vec<u8>;
    let ways: [(&str, Saver); 17] = [
        ("mark", |text| format!("\u{feff}{text}").into()),
        ("UTF-16 LE", |text| utf_16(text, u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf_16(text, u16::to_be_bytes)),
        ("Latin-1", |text| text.chars().map(|it| it as u8).collect()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("CR CRLF", |text| text.replace('\n', "\r\r\n").into()),
        ("no last newline", |text| text.trim_end().into()),
        ("Ctrl-Z", |text| format!("{text}\x1a").into()),
        ("tabs", |text| each_line(text, |line| line.replacen(' ', "\t", 1))),
        ("padding", |text| each_line(text, |line| format!(" \t{}  \n", line.replacen(' ', "   ", 1)))),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
        ("comments", |text| each_line(text, |line| format!("{line} # f 9 9 9"))),
        ("continued", |text| {
            each_line(text, |line| {
                if line.starts_with('#') { line.into() } else { line.replacen(' ', " \\\r\n ", 1) }
            })
        }),
        ("capitals", |text| each_line(text, |line| line[..1].to_uppercase() + &line[1..])),
        ("decimal commas", |text| text.replace(".5", ",5").replace(".25", ",25").into()),
        ("exponents", |text| text.replace("0.25", "2.5E-001").replace("1.5", "+15e-1").into()),
    ];
    for (name, save) in ways {
        assert_eq!(read(&save(OBJ), MTL.as_bytes()), clean, "OBJ: {name}");
        assert_eq!(read(OBJ.as_bytes(), &save(MTL)), clean, "MTL: {name}");
    }
}

#[test]
fn comments_and_groups_in_gbk_change_nothing() {
    // The last character of the group's name ends in the byte of a backslash.
    let gbk = [b"# \xc4\xa3\xd0\xcd\ng \xd7\xe9\xd5\x5c\n", OBJ.replace('ü', "u").as_bytes()].concat();
    let mtl = MTL.replace('ü', "u");
    assert_eq!(read(&gbk, mtl.as_bytes()), read(OBJ.replace('ü', "u").as_bytes(), mtl.as_bytes()));
}

#[test]
fn a_stray_old_byte_in_one_file_does_not_part_names_in_utf_8() {
    let mixed = [b"# Gr\xf6\xdfe\n", OBJ.as_bytes()].concat();
    assert_eq!(read(&mixed, MTL.as_bytes()), read(OBJ.as_bytes(), MTL.as_bytes()));
}

#[test]
fn names_are_found_in_every_code_page_however_short() {
    use encoding_rs::*;
    let names = [
        (WINDOWS_1251, "дуб"),
        (KOI8_R, "я"),
        (IBM866, "трава"),
        (WINDOWS_1250, "dąb"),
        (WINDOWS_1252, "à"),
        (WINDOWS_1253, "ξύλο"),
        (WINDOWS_1254, "taş"),
        (WINDOWS_1255, "עץ"),
        (WINDOWS_874, "ไม้"),
        // Its second byte is that of a backslash.
        (SHIFT_JIS, "表"),
        (EUC_KR, "돌"),
        (BIG5, "木"),
        (GBK, "砖"),
    ];
    for (encoding, name) in names {
        let folder = Folder::new();
        folder.picture(&format!("{name}/{name}.png"), [2, 2]);
        let obj = format!("mtllib {name}.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl {name}\nf 1 2 3\n");
        let mtl = format!("newmtl {name}\nKd 0 1 0\nmap_Kd {name}\\{name}.png\n");
        for [of_obj, of_mtl] in [[encoding, encoding], [UTF_8, encoding], [encoding, UTF_8]] {
            folder.write(&format!("{name}.mtl"), of_mtl.encode(&mtl).0);
            let read = Obj::read(folder.write("m.obj", of_obj.encode(&obj).0)).unwrap();
            let material = &read.parts[0].material;
            let found = (material.diffuse, material.texture.is_some(), &read.warnings[..]);
            assert_eq!(found, (Vec3::Y, true, &[][..]), "{name} in {of_obj:?} and {of_mtl:?}");
        }
    }
}
