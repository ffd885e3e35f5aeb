//! The boxes of every scene's text, in small and upright pictures.

use glclassic::{
    app::{Runner, Setup, TextBox, prelude::*},
    testing::Offscreen,
};

use super::{entries, start};

const SIZES: [[u32; 2]; 4] = [[480, 300], [390, 700], [520, 680], [960, 600]];
const SMALLEST_EM: f32 = 9.0;

pub fn faults(boxes: &[TextBox], size: [u32; 2]) -> Vec<String> {
    let (window, mut faults) = (Vec2::from(size.map(|side| side as f32)), Vec::new());
    for (index, it) in boxes.iter().enumerate() {
        let [low, high] = [it.center - it.size / 2.0, it.center + it.size / 2.0];
        if low.cmplt(it.viewport[0].max(Vec2::ZERO)).any() || high.cmpgt(it.viewport[1].min(window)).any() {
            faults.push(format!("{:?} is clipped", it.text));
        }
        faults.extend((it.em < SMALLEST_EM).then(|| format!("{:?} is too small", it.text)));
        let hidden = boxes[..index].iter().filter(|other| it.overlaps(other));
        faults.extend(hidden.map(|other| format!("{:?} overlaps {:?}", it.text, other.text)));
    }
    faults
}

#[test]
fn no_text_is_clipped_tiny_or_overlaps() {
    let (mut gl, mut all) = (Offscreen::new(480, 300), Vec::new());
    for entry in entries() {
        let mut runner = start(&entry, &Setup::of(&entry.name), &mut gl);
        for size in SIZES {
            runner.resize(&mut gl, size, 1.0);
            runner.display(&mut gl);
            assert!(!runner.text_boxes().is_empty(), "{}", entry.name);
            all.extend(
                faults(runner.text_boxes(), size).iter().map(|it| format!("{} {size:?}: {it}", entry.name)),
            );
        }
        gl.resize(SIZES[0]);
    }
    assert!(all.is_empty(), "{all:#?}");
}

struct Crowd(usize);

impl Program for Crowd {
    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        glut.text(gl, Place::Top, &"many words ".repeat(12), palette::INK);
        (0..self.0).for_each(|index| {
            glut.label(gl, [1.0, -0.5], Place::Right, &format!("label {index}"), palette::INK)
        });
    }
}

#[test]
fn text_wraps_and_labels_step_aside_until_they_are_too_many() {
    for (labels, fits) in [(3, true), (30, false)] {
        let mut gl = Offscreen::new(300, 200);
        let mut runner = Runner::start(Box::new(Crowd(labels)), &mut gl);
        runner.display(&mut gl);
        assert_eq!(
            (runner.text_boxes().len(), faults(runner.text_boxes(), gl.size()).is_empty()),
            (1 + labels, fits)
        );
    }
}

struct Letter(&'static str);

impl Program for Letter {
    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        gl.clear(ClearMask::COLOR);
        glut.text(gl, Place::Center, self.0, Vec3::ONE);
        gl.swap_buffers();
    }
}

#[test]
fn a_capital_i_has_serifs_and_a_small_l_has_none() {
    let [capital, small] = ["I", "l"].map(|letter| {
        let mut gl = Offscreen::new(32, 32);
        Runner::start(Box::new(Letter(letter)), &mut gl).display(&mut gl);
        let picture = gl.image();
        (0..32).filter(|&x| (0..32).any(|y| picture[(x, y)][0] > 100)).count()
    });
    assert!(capital >= small + 2, "{capital} columns against {small}");
}
