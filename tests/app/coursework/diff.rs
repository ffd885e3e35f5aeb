//! `glclassic diff`.

use image::{Rgb, RgbImage};

use super::text;
use crate::command_line::glclassic;

#[test]
fn the_share_of_differing_pixels_decides_the_status() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, picture: RgbImage| picture.save(folder.path().join(name)).unwrap();
    save("a.png", RgbImage::from_pixel(20, 10, Rgb([100; 3])));
    save("b.png", RgbImage::from_fn(20, 10, |x, y| Rgb([100, 100, if x < 3 && y == 0 { 110 } else { 102 }])));
    save("small.png", RgbImage::new(10, 10));
    std::fs::write(folder.path().join("text.png"), "no picture").unwrap();

    for (arguments, status, words) in [
        ("a.png a.png", 0, "0.000% of the pixels"),
        ("a.png b.png --out d.png", 1, "1.500% of the pixels differ by more than 2/255 (3 of 200)"),
        ("a.png b.png --max-share 1.5", 0, "1.500%"),
        ("a.png b.png --max-share 1.4%", 1, "1.500%"),
        ("a.png b.png --tolerance 10", 0, "0.000%"),
        ("a.png b.png --tolerance 1", 1, "100.000%"),
        ("a.png small.png", 1, "the sizes differ: 20x10 and 10x10"),
        ("a.png none.png", 2, "cannot read none.png"),
        ("text.png a.png", 2, "cannot read text.png"),
        ("a.png b.png --out ./b.png", 2, "would replace b.png"),
        ("a.png b.png --out no/d.png", 2, "there is no folder no"),
        ("a.png b.png --out d.jpg", 2, "ends in .png"),
        ("a.png b.png --max-share 101", 2, "a percentage"),
    ] {
        let output = glclassic(folder.path(), &format!("diff {arguments}")).output().unwrap();
        let said = text(if status == 2 { &output.stderr } else { &output.stdout });
        assert!(output.status.code() == Some(status) && said.contains(words), "{arguments}: {said}");
    }
    let marked = image::open(folder.path().join("d.png")).unwrap().into_rgb8();
    assert_eq!([marked[(2, 0)].0, marked[(3, 0)].0], [[255, 0, 0], [25; 3]]);
}
