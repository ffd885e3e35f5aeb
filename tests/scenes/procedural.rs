//! The scenes whose shapes are read, grown or sampled: models, grammars, fractals and point clouds.

use glclassic::{
    cg::{
        Bounds, Mesh, Spread,
        fractal::{Fractal, MOST_PIECES},
        lsystem::{self, LSystem, LSystemError},
        shape_grammar::{self, Grammar},
    },
    prelude::*,
    scene::{obj::Obj, palette},
    testing::Api,
};

use crate::{
    measure::bounds_of,
    session::{Session, assert_matches_driver},
};

#[test]
fn the_presets_are_drawn_as_the_driver_draws_them() {
    assert_matches_driver("08/obj", &["model=cube", "model=cube materials=off edges=on"]);
    assert_matches_driver("08/lsystem", &["preset=hilbert_3d generations=2 drawn=0.7"]);
    assert_matches_driver("08/shape_grammar", &["preset=temple"]);
    assert_matches_driver("13/fractals", &["fractal=tetrahedron pull_apart=0.5", "fractal=carpet"]);
}

#[test]
fn each_closed_piece_adds_two_to_eulers_sum() {
    let tables =
        glclassic::cg::MeshTables::new(&Mesh::cube(1.0).joined(Mesh::cube(3.0)).joined(Mesh::dodecahedron()));
    assert_eq!(tables.piece_count(), 3);
    assert_eq!(tables.positions.len() + tables.faces.len() - tables.edge_count(), 6);
}

#[test]
fn the_face_under_the_pointer_is_outlined() {
    let mut session = Session::new("08/obj", Api::Core, "model=cube materials=off");
    let mut outline = |pointer| {
        let image = session.show(&format!("pointer={pointer}"));
        bounds_of(&image, palette::YELLOW, |at| at.x < 355.0)
    };
    let (front, side) = (outline("-0.2,0"), outline("0.55,0"));
    assert!(front[0].x + 150.0 < side[0].x && front[1].x + 50.0 < side[1].x, "{front:?} {side:?}");
}

#[test]
fn a_file_without_faces_shows_its_own_points() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scan.obj");
    for (color, expected) in [("", palette::TEAL), (" 1 0 0", Vec3::X)] {
        std::fs::write(&path, format!("v 10 0 0{color}\nv 30 0 0{color}")).unwrap();
        let image = Session::new("13/points", Api::Core, &format!("file={}", path.display())).show("");
        let [low, high] = bounds_of(&image, expected, |at| at.x < 396.0);
        assert!(high.x - low.x > 200.0, "{low} {high}");
    }
}

#[test]
fn l_systems_give_their_known_words() {
    let words = |axiom, rules| [0, 1, 2, 3].map(|n| LSystem::parse(axiom, rules).unwrap().grow(n).word);
    assert_eq!(words("A", "A -> AB\n\n B → A"), ["A", "AB", "ABA", "ABAAB"]);
    assert_eq!(words("F", "F=F+G\r\nG=F−G"), ["F", "F+G", "F+G+F-G", "F+G+F-G+F+G-F-G"]);
    assert_eq!(words("-é", "- -> é-\né ->"), ["-é", "é-", "é-", "é-"]);
}

#[test]
fn kochs_curve_grows_by_four_thirds() {
    let koch = LSystem::parse("F", "F -> F+F--F+F").unwrap();
    for n in 0..7 {
        let lines = lsystem::lines(&lsystem::steps(&koch.grow(n).word, 60.0, 1.0).unwrap());
        let length: f32 = lines.iter().map(|[from, to]| from.distance(*to)).sum();
        let ratio = length / lines[lines.len() - 1][1].length();
        assert!((ratio / (4.0_f32 / 3.0).powi(n as i32) - 1.0).abs() < 1e-3, "{n}: {ratio}");
    }
}

#[test]
fn the_turtle_branches_and_fills_a_cube() {
    let ends = |word: &str| {
        Vec::from_iter(
            lsystem::lines(&lsystem::steps(word, 90.0, 0.5).unwrap())
                .iter()
                .map(|line| (2.0 * line[1]).round().as_ivec3().to_array()),
        )
    };
    assert_eq!(ends("F[+F][!^F]f/&F"), [[0, 2, 0], [-2, 2, 0], [0, 2, 1], [-2, 4, 0]]);
    let hilbert = LSystem::parse("X", r"X -> ^\XF^\XFX-F^//XFX&F+//XFX-F/X-/").unwrap();
    let cells: std::collections::HashSet<_> = ends(&hilbert.grow(3).word).into_iter().collect();
    assert!(cells.len() == 511 && cells.iter().flatten().all(|at| at.abs() <= 14));
}

#[test]
fn l_systems_stop_at_their_caps_and_name_mistakes() {
    let grow = |rules| LSystem::parse("F", rules).unwrap().grow(usize::MAX);
    let doubled = grow("F -> FF");
    assert_eq!((doubled.generations, doubled.word.len()), (17, 1 << 17));
    assert_eq!(grow("F -> F+").generations, lsystem::MOST_GENERATIONS);
    assert_eq!(LSystem::parse("F", "F -> F\nFG -> F"), Err(LSystemError::NoRule(2)));
    assert_eq!(LSystem::parse("F", "F -> F\nF -> G"), Err(LSystemError::TwoRules('F')));
    assert_eq!(lsystem::steps("[F]]", 9.0, 1.0), Err(LSystemError::Unbalanced));
    assert_eq!(lsystem::steps(&grow("F -> [F]").word, 9.0, 1.0), Err(LSystemError::TooDeep));
    // The deepest nesting fits on the matrix stack, with the turtle's marker on top.
    Session::new("08/lsystem", Api::Core, "axiom=A rules=A->[F+[FLA]] generations=14 drawn=0.8");
}

const LOT: Bounds = Bounds { min: vec3(-3.0, 0.0, 1.0), max: vec3(7.0, 6.0, 5.0) };

#[test]
fn rules_cut_where_they_say() {
    let cuts = |rules: &str| {
        let grammar = Grammar::parse(rules).unwrap();
        let shapes = grammar.derive(grammar.start(LOT, 0), 9).shapes;
        Vec::from_iter(
            shapes.iter().filter(|it| &*it.name == "b").map(|it| [it.bounds.min.x, it.bounds.max.x]),
        )
    };
    assert_eq!(cuts("A -> split x 2 b, ~1 b, ~3 b"), [[-3.0, -1.0], [-1.0, 1.0], [1.0, 7.0]]);
    assert_eq!(cuts("A -> split x 15 b, ~1 b, 5 b"), [[-3.0, 4.5], [4.5, 7.0]]);
    assert_eq!(cuts("A -> repeat x 4.5 b"), [[-3.0, 2.0], [2.0, 7.0]]);
    // The walls behind, left, right and in front: their z points outwards, and their x to the right.
    assert_eq!(
        cuts("A -> sides 1 W, c, c\nW -> split z ~1 c, 0.5 b"),
        [[-2.0, 6.0], [-3.0, -2.5], [6.5, 7.0], [-2.0, 6.0]]
    );
    assert_eq!(
        cuts("A -> sides 1 W, c, c\nW -> split x 1 b, ~1 c"),
        [[5.0, 6.0], [-3.0, -2.0], [6.0, 7.0], [-2.0, -1.0]]
    );
}

#[test]
fn children_tile_their_parent() {
    let volume = |bounds: Bounds| f64::from(bounds.size().element_product());
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let rule = |from: &str| {
            let [a, b, c] = [(); 3].map(|()| random.choice(["A", "B", "C", "end"]).unwrap());
            let (axis, size, other) =
                (random.choice(["x", "y", "z"]).unwrap(), 1.0 + 5.0 * random.f32(), 0.1 + random.f32());
            match random.u8(..4) {
                0 => format!("{from} -> split {axis} {size} {a}, ~{other} {b}, ~1 {c}\n"),
                1 => format!("{from} -> split {axis} {size} {a}, {other} {b}\n"),
                2 => format!("{from} -> repeat {axis} {size} {a}\n"),
                _ => format!("{from} -> sides {} {a}, {b}, {c}\n", 2.0 * other),
            }
        };
        let grammar = Grammar::parse(&["A", "A", "B", "B", "C"].map(rule).concat()).unwrap();
        let mut parent = grammar.start(LOT, seed);
        for _ in 0..6 {
            let children = grammar.derive(parent.clone(), 1).shapes;
            let filled: f64 = children.iter().map(|child| volume(child.bounds)).sum();
            assert!((filled / volume(parent.bounds) - 1.0).abs() < 1e-5, "{seed}");
            for (index, child) in children.iter().map(|child| child.bounds).enumerate() {
                assert_eq!(child.union(parent.bounds), parent.bounds, "{seed}");
                for other in children[..index].iter().map(|other| other.bounds) {
                    assert_eq!(
                        volume(Bounds { min: child.min.max(other.min), max: child.max.min(other.max) }),
                        0.0,
                        "{seed}"
                    );
                }
            }
            parent = random.choice(children).unwrap();
        }
    }
}

#[test]
fn grammars_stop_at_their_caps_and_name_mistakes() {
    for (rules, steps) in [
        ("A -> A", shape_grammar::MOST_STEPS),
        ("A -> split x ~1 A, ~1 A", 15),
        ("A -> repeat x 0.000001 b", 0),
    ] {
        let grammar = Grammar::parse(rules).unwrap();
        let derivation = grammar.derive(grammar.start(LOT, 0), usize::MAX);
        assert_eq!((derivation.capped, derivation.steps), (true, steps), "{rules}");
    }
    for (rule, words) in [
        ("A -> split w 1 b", "not x, y or z"),
        ("A -> repeat x 0 b", "no size"),
        ("A -> split x b", "a size before"),
        ("A b", "->"),
    ] {
        let error = Grammar::parse(&format!("# houses\n{rule}")).unwrap_err();
        assert!(error.line == 2 && error.cause.contains(words), "{error}");
    }
}

#[test]
fn a_building_is_saved_without_its_air() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("town.obj");
    let mut session = Session::new("08/shape_grammar", Api::Core, "lot=10,4,6");
    session.runner.set("rules", "A -> split y 1 wall, ~1 air").unwrap();
    session.runner.set("save_as", path.to_str().unwrap()).unwrap();
    session.show("");
    let saved = Obj::read(path).unwrap();
    assert_eq!((saved.triangle_count(), saved.bounds.size()), (12, vec3(10.0, 1.0, 6.0)));
}

#[test]
fn fractals_have_their_counts_and_volumes_at_each_level() {
    let shapes = [
        (Fractal::Triangle, 3_usize, 1, 3.0_f32.sqrt() / 4.0, 0.75_f32, 1.585),
        (Fractal::Carpet, 8, 1, 1.0, 8.0 / 9.0, 1.893),
        (Fractal::Cross, 5, 1, 1.0, 5.0 / 9.0, 1.465),
        (Fractal::Tetrahedron, 4, 4, 2.0_f32.sqrt() / 12.0, 0.5, 2.0),
        (Fractal::Sponge, 20, 6, 1.0, 20.0 / 27.0, 2.727),
    ];
    for (fractal, copies, faces, whole, kept, dimension) in shapes {
        let outline = |mesh: &Mesh| Bounds::of(mesh.vertices.iter().map(|vertex| vertex.position)).size();
        for level in 0..4 {
            let mesh = fractal.mesh(level).unwrap();
            let away = |face: &Vec<usize>| if faces == 1 { Vec3::Z } else { mesh.face_center(face) / 3.0 };
            let bulk: f64 =
                mesh.faces.iter().map(|face| f64::from(mesh.area_vector(face).dot(away(face)))).sum();
            assert_eq!(mesh.faces.len(), faces * copies.pow(level));
            assert!(
                (bulk as f32 / (whole * kept.powi(level as i32)) - 1.0).abs() < 1e-3,
                "{fractal:?} {level}: {bulk}"
            );
            assert!(outline(&mesh).abs_diff_eq(outline(&fractal.mesh(0).unwrap()), 1e-5));
        }
        assert!((fractal.dimension() - dimension).abs() < 1e-3);
        let deepest = fractal.mesh(u32::MAX).unwrap_err().deepest;
        assert!((copies.pow(deepest)..copies.pow(deepest + 1)).contains(&MOST_PIECES));
    }
}

#[test]
fn the_carpet_on_the_screen_loses_a_ninth_at_each_level() {
    let mut session = Session::new("13/fractals", Api::Core, "fractal=carpet");
    let areas = [0, 1, 2].map(|level| {
        let image = session.show(&format!("level={level}"));
        image
            .enumerate_pixels()
            .filter(|&(x, _, pixel)| x < 355 && pixel.0[..3].iter().any(|&it| it > 135))
            .count() as f32
    });
    assert!(areas.windows(2).all(|pair| (pair[1] / pair[0] - 8.0 / 9.0).abs() < 0.01), "{areas:?}");
}

#[test]
fn samples_are_uniform_by_area() {
    const COUNT: usize = 40_000;
    // χ² over 20 cells of equal area, of which 99.9% of uniform samples stay under 43.8.
    let chi_squared = |mesh: &Mesh, spread, cell: fn(Vec3) -> f32| {
        let mut counts = [0.0; 20];
        mesh.sample_points(COUNT, spread, 7)
            .iter()
            .for_each(|it| counts[(cell(it.position) as usize).min(19)] += 1.0);
        counts
            .iter()
            .map(|count: &f32| (count - COUNT as f32 / 20.0).powi(2) * 20.0 / COUNT as f32)
            .sum::<f32>()
    };
    // A sphere's zones of equal height have equal areas. The cells of a square cut across its two triangles.
    let (sphere, zone) = (Mesh::sphere(1.0, 128, 128), (|at| 10.0 * (at.z + 1.0)) as fn(Vec3) -> f32);
    let square = Mesh::surface(1, 1, |uv| (uv.extend(0.0), Vec3::Z));
    for spread in [Spread::ByArea, Spread::Stratified] {
        assert!(chi_squared(&sphere, spread, zone) < 43.8);
        assert!(chi_squared(&square, spread, |at| 5.0 * (4.0 * at.x).floor() + 5.0 * at.y) < 43.8);
    }
    assert!(chi_squared(&sphere, Spread::Stratified, zone) < 2.0);
    assert!(chi_squared(&sphere, Spread::ByTriangle, zone) > 1000.0);
    assert!(
        sphere.sample_points(99, Spread::ByArea, 1).iter().all(|it| it.normal.abs_diff_eq(it.position, 1e-3))
    );
    assert_eq!(Mesh::sphere(0.0, 4, 4).sample_points(9, Spread::ByArea, 1), []);
}
