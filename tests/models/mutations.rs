//! Good files, damaged at random: each is refused with a line, or gives a model that can be drawn.

use fastrand::Rng;
use glclassic::{
    scene::{Model, obj::Obj},
    testing::Offscreen,
};

const OBJ: &str = "mtllib m.mtl\nv 0 0 0\nv 4 2 0 1\nv 0 4 0 1 0 0\nv 2 2 0.5\nv 1 1 3\nvt 0 0\nvt 1 1\nvn 0 0 1\n\
    usemtl a b\ns 1\nf 1 2 3 4\nf -1/-1 -2/1 \\\n-3/2\ng two\nusemtl c\ns off\nf 1//1 2//1 5//1 3//1 4//1\nl 1 2 5\np 3 # dot\n";
const MTL: &str =
    "newmtl a b\nKd 1 0.5 0\nKs 1\nNs 20\nd 0.5\nnewmtl c\nmap_Kd -s 2 2 1 -clamp on t.png\nmap_d t.png\n";
const PICTURE: &[u8] = include_bytes!("../../assets/bricks.png");
const WORDS: [&str; 22] = [
    "0",
    "-1",
    "1",
    "3e38",
    "-3e38",
    "1e-44",
    "nan",
    "4294967297",
    "-9223372036854775808",
    "/",
    "//",
    "\\\n",
    "\r",
    "\n",
    "#",
    " ",
    "\u{feff}",
    "\u{2003}",
    "é",
    "\0",
    ",",
    ".mtl ",
];

fn damaged(file: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..random.usize(..4) {
        let start = random.usize(..=file.len());
        let place = start..file.len().min(start + random.usize(..3));
        let with = match random.u8(..4) {
            0 => vec![random.u8(..)],
            1 => file.iter().skip(random.usize(..=file.len())).take(random.usize(..24)).copied().collect(),
            _ => WORDS[random.usize(..WORDS.len())].into(),
        };
        file.splice(place, with);
    }
    file.truncate(if random.u8(..16) == 0 { random.usize(..=file.len()) } else { usize::MAX });
    file
}

#[test]
fn no_damage_panics_or_gives_an_unsound_model() {
    let (mut gl, mut read) = (Offscreen::new(8, 8), 0);
    const ROUNDS: u64 = 20_000;
    for seed in 0..ROUNDS {
        let mut random = Rng::with_seed(seed);
        let [obj, mtl] = [OBJ, MTL].map(|file| damaged(file.as_bytes(), &mut random));
        let picture = if seed % 20 == 0 { damaged(PICTURE, &mut random) } else { Vec::new() };
        let obj = match Obj::from_memory("m.obj", &[("m.obj", &obj), ("m.mtl", &mtl), ("t.png", &picture)]) {
            Ok(obj) => obj,
            Err(error) => {
                assert!(error.line.is_some(), "{seed}: {error}");
                continue;
            }
        };
        for part in &obj.parts {
            let vertices = &part.mesh.vertices;
            assert!(
                vertices
                    .iter()
                    .all(|it| it.position.is_finite() && it.normal.is_finite() && it.uv.is_finite()),
                "{seed}"
            );
            assert!(
                part.mesh.faces.iter().flatten().all(|&index| vertices[index].normal.is_normalized()),
                "{seed}"
            );
            assert!(
                part.lines.iter().flatten().chain(&part.points).all(|&index| index < vertices.len()),
                "{seed}"
            );
            assert!([0, vertices.len()].contains(&part.colors.len()), "{seed}");
        }
        if seed % 20 == 0 {
            let model = Model::new(&mut gl, &obj.parts);
            model.draw(&mut gl);
            model.delete(&mut gl);
        }
        read += 1;
    }
    assert!((ROUNDS / 10..ROUNDS * 9 / 10).contains(&read), "{read}");
}
